// Files, descriptions and the manifest itself. changes_to_libraries.cpp has the rest.
#include "tools/install/changes.h"

#include <algorithm>

#include "tools/files.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

fs::path ThroughLink(const fs::path& path) { return fs::exists(path) ? RealPath(path) : path; }

bool HasBytes(const fs::path& path, const std::string& bytes) {
    return fs::is_regular_file(path) && fs::file_size(path) == bytes.size() && ReadFile(path, bytes.size()) == bytes;
}

}  // namespace

void Changes::Describe(const GameInfo& authored, const Words& keys) {
    GameInfo info = authored;
    for (const std::string& key : keys) {
        const std::string was = authored.Value(key);
        if (info.Replace(key, was, WithinOtherGame(was).value_or(was)))
            next_.edits.push_back({info.file, key, was, std::nullopt});
    }
    // Xash3D would write gameinfo.txt afresh if liblist.gam seemed newer, so the time stays.
    FileTraits traits = FileTraits::Of(info.file);
    const bool hasItsTime = traits.time == survey_.authoredAt.at(info.file);
    traits.time = survey_.authoredAt.at(info.file);
    const bool isEdited = info.bytes != authored.bytes;
    if (isEdited)
        AddFile(BackupOf(info.file), authored.bytes, traits);
    if (hasItsTime && HasBytes(info.file, info.bytes))
        return;
    Rewrite(info.file, info.bytes, traits);
    Note(info.file, isEdited ? "now names the server in the mod's folder" : "names the other game's server again");
}

void Changes::LeaveDescriptions() {
    next_.edits = survey_.manifest.edits;
    for (const Manifest::Edit& edit : next_.edits)
        LeaveFile(BackupOf(edit.path));
}

void Changes::AddFile(const fs::path& path, const std::string& bytes, const FileTraits& traits) {
    if (IsTaken(path) && !survey_.manifest.IsAsWritten(path))
        return;
    next_.files.push_back({path, Digest::Of(bytes)});
    if (!HasBytes(path, bytes))
        plan_.Write(path, bytes, traits);
}

void Changes::LeaveFile(const fs::path& path) {
    std::copy_if(survey_.manifest.files.begin(), survey_.manifest.files.end(), std::back_inserter(next_.files),
                 [&](const Manifest::File& file) { return file.path == path; });
}

void Changes::Rewrite(const fs::path& path, const std::string& bytes, const FileTraits& traits) {
    plan_.Write(ThroughLink(path), bytes, traits);
}

void Changes::MakeFolder(const fs::path& folder) {
    if (fs::exists(folder) || std::count(next_.folders.begin(), next_.folders.end(), folder) != 0)
        return;
    MakeFolder(folder.parent_path());
    next_.folders.push_back(folder);
    plan_.MakeFolder(folder, owner_);
}

Plan Changes::Finish() {
    const Manifest& before = survey_.manifest;
    std::vector<fs::path> kept;
    for (const Manifest::File& file : next_.files)
        kept.push_back(file.path);
    for (const Manifest::Library& library : next_.libraries)
        kept.push_back(library.path);
    for (const Manifest::File& file : before.files) {
        if (std::count(kept.begin(), kept.end(), file.path) == 0 && before.IsAsWritten(file.path))
            plan_.Remove(file.path);
    }
    // A folder goes before the one that holds it.
    for (const fs::path& folder : std::set<fs::path, std::greater<>>(before.folders.begin(), before.folders.end())) {
        const auto isWithin = [&](const fs::path& path) { return !LeavesItsFolder(path.lexically_relative(folder)); };
        if (std::any_of(kept.begin(), kept.end(), isWithin))
            next_.folders.push_back(folder);
        else
            plan_.RemoveIfEmpty(folder);
    }

    Plan whole;
    const fs::path file = survey_.folder / Manifest::kFileName;
    whole.RemoveTemporaryOf(ThroughLink(file));
    for (const Manifest::Library& library : before.libraries) {
        whole.RemoveTemporaryOf(library.path);
        whole.RemoveTemporaryOf(library.original);
    }
    for (const Manifest::File& written : before.files)
        whole.RemoveTemporaryOf(written.path);
    for (const GameInfo& info : survey_.asTheyStand)
        whole.RemoveTemporaryOf(ThroughLink(info.file));

    // What is to come is listed first, so that a run which is cut short leaves nothing unknown.
    Manifest meanwhile = before;
    meanwhile.Include(next_);
    const std::string first = meanwhile.Text(survey_.folder), last = next_.Text(survey_.folder);
    const bool addsEntries = first != before.Text(survey_.folder);
    if (addsEntries)
        whole.Write(ThroughLink(file), first, owner_);
    whole.Append(plan_);
    if (last.empty())
        whole.Remove(file);
    else if (addsEntries ? last != first : !HasBytes(file, last))
        whole.Write(ThroughLink(file), last, owner_);

    if (!lost_.empty()) {
        whole.outcome.result = Outcome::Result::Incomplete;
        whole.outcome.cause = lost_;
    }
    return whole;
}

}  // namespace hli
