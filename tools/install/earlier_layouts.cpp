// Version 1 has no manifest. That of version 2 leaves out the wrappers round the mod's own libraries, and does not say
// which lines it has edited. The rest of the installer knows only the present one.
#include <algorithm>
#include <utility>

#include "tools/files.h"
#include "tools/install/survey.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

void AdoptWrapper(Manifest& manifest, const fs::path& path, Side side) {
    const auto isIt = [&](const Manifest::Library& entry) { return IsSameEntry(entry.path, path); };
    if (std::any_of(manifest.libraries.begin(), manifest.libraries.end(), isIt))
        return;
    for (const fs::path& original : PossibleOriginals(path)) {
        if (IsTaken(original))
            manifest.libraries.push_back({path, original, side, std::nullopt, false, ""});
    }
}

// A description may since have been pointed elsewhere, so a wrapper can be in any folder.
void AdoptWrappersUnder(Manifest& manifest, const fs::path& folder, int depth) {
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        if (const fs::path path = LibraryOfOriginal(entry);
            !path.empty() && fs::is_regular_file(symlink_status(path))) {
            if (const Binary binary = ReadBinary(path); binary.IsOurs())
                AdoptWrapper(manifest, path, binary.kind == Binary::Kind::DropIn ? Side::Client : Side::Server);
        } else if (depth > 0 && !entry.is_symlink(unreadable) && entry.is_directory(unreadable) &&
                   !fs::exists(entry.path() / Manifest::kFileName, unreadable)) {
            AdoptWrappersUnder(manifest, entry, depth - 1);
        }
    }
}

void AdoptEdits(Survey& survey, GameInfo& info, const Digest& asLeft) {
    const fs::path file = BackupOf(info.file);
    if (!fs::is_regular_file(file))
        return;
    const GameInfo backup(info.kind, info.file, ReadFile(file, kMaxTextBytes));
    survey.manifest.files.push_back({file, Digest::Of(backup.bytes)});
    for (const char* key : kServerKeys) {
        if (WithinOtherGame(backup.Value(key)))
            survey.manifest.edits.push_back({info.file, key, backup.Value(key), std::nullopt});
    }
    // Version 2 also changed comments, and the file's time.
    if (asLeft.Describes(info.bytes)) {
        info = backup;
        survey.authoredAt[info.file] = fs::last_write_time(file);
    }
}

}  // namespace

void AdoptUnlistedChanges(Survey& survey) {
    for (const Manifest::Edit& edit : std::exchange(survey.manifest.edits, {})) {
        if (!edit.asLeft)
            survey.manifest.edits.push_back(edit);
        for (GameInfo& info : survey.asAuthored) {
            if (edit.asLeft && info.file == edit.path)
                AdoptEdits(survey, info, *edit.asLeft);
        }
    }

    for (const Side side : {Side::Client, Side::Server}) {
        for (const LibraryPlace& place : PlacesOf(survey.folder, survey.asTheyStand, side)) {
            for (const fs::path& path : LibrariesAt(survey.folder, place))
                AdoptWrapper(survey.manifest, path, side);
        }
    }
    constexpr int kDeepestFolder = 4;  // such as addons/metamod/dlls
    AdoptWrappersUnder(survey.manifest, survey.folder, kDeepestFolder);
}

}  // namespace hli
