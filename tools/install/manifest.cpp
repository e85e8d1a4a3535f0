#include "tools/install/manifest.h"

#include <algorithm>
#include <charconv>
#include <set>
#include <sstream>

#include "common/binary/drop_in.h"
#include "common/text/decoder.h"
#include "common/text/numbers.h"
#include "common/text/version_line.h"
#include "tools/errors.h"
#include "tools/files.h"
#include "tools/install/mod_folder.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

std::optional<std::uint64_t> ParseUnsigned(const std::string& word) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

// A line is KIND SIZE CHECKSUM PATH, and then what its kind needs. Version 2 has only KIND CHECKSUM PATH, and
// earlier_layouts.cpp finds out the rest.
bool AddLine(Manifest& manifest, const fs::path& modFolder, Words words) {
    const bool isOfVersion2 = words.size() == 3;
    if (isOfVersion2)
        words.insert(words.begin() + 1, "-");
    if (words.size() < 4)
        return false;
    const std::string kind = LowerCase(words[0]);
    const auto size = ParseUnsigned(words[1]), checksum = ParseUnsigned(words[2]);
    const auto digest = checksum ? std::optional(Digest{size, *checksum}) : std::nullopt;
    // A mod may come with any file, and uninstalling removes what this one names.
    const fs::path relative = PathFromText(words[3]).lexically_normal();
    if (relative.empty() || words[3].find('\0') != std::string::npos || LeavesItsFolder(relative) || relative == "." ||
        (!size && words[1] != "-") || (!checksum && words[2] != "-"))
        return false;
    const fs::path path = ResolveInAnyCase(modFolder, relative);

    if (kind == "folder" && words.size() == 4) {
        manifest.folders.push_back(path);
    } else if (kind == "written" && digest && words.size() == 4) {
        manifest.files.push_back({path, *digest});
    } else if (kind == "edited" && digest && isOfVersion2) {
        manifest.edits.push_back({path, "", "", digest});
    } else if (kind == "edited" && words.size() == 6 && WithinOtherGame(words[5])) {
        manifest.edits.push_back({path, LowerCase(words[4]), words[5], std::nullopt});
    } else if (kind == "borrowed" && isOfVersion2) {
        const Side side = StartsWithIgnoringCase(Name(path), "client") ? Side::Client : Side::Server;
        manifest.libraries.push_back({path, PossibleOriginals(path).front(), side, std::nullopt, true, ""});
    } else if ((kind == "wrapped" && words.size() == 6) || (kind == "borrowed" && words.size() == 6) ||
               (kind == "linked" && words.size() == 7)) {
        const int side = FindChoice("client|server", words[4]);
        const std::vector<fs::path> originals = PossibleOriginals(path);
        const auto original = std::find_if(originals.begin(), originals.end(),
                                           [&](const fs::path& one) { return SameIgnoringCase(Name(one), words[5]); });
        if (side < 0 || original == originals.end())
            return false;
        manifest.libraries.push_back(
            {path, *original, static_cast<Side>(side), digest, kind != "wrapped", kind == "linked" ? words[6] : ""});
    } else {
        return false;
    }
    return true;
}

std::string InQuotes(const std::string& text) {
    if (text.find_first_of("\"\r\n") != text.npos)
        throw Failure(text + ": a name with a quote or a line break cannot be installed");
    return " \"" + text + '"';
}

}  // namespace

// FNV-1a, because std::hash differs between the platforms that may install and uninstall.
Digest Digest::Of(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return {bytes.size(), hash};
}

bool Digest::Describes(std::string_view bytes) const {
    return size.value_or(bytes.size()) == bytes.size() && Of(bytes).checksum == checksum;
}

Manifest Manifest::Read(const fs::path& modFolder) {
    Manifest manifest;
    const fs::path file = modFolder / kFileName;
    std::istringstream lines(fs::exists(file) ? DecodeText(ReadFile(file, kMaxTextBytes)) : "");
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (const auto version = VersionInLine(line, "installed");
            version && ParseInteger(*version).value_or(kVersion + 1) > kVersion)
            throw Failure(file.u8string() + ": is of version " + *version + ", from a newer hlinput. Use that one.");
        const Words words = SplitWords(line);
        if (!words.empty() && !StartsWith(words[0], "//") && !AddLine(manifest, modFolder, words))
            throw Failure(file.u8string() + ':' + std::to_string(number) +
                          ": does not name something that hlinput has put in the mod's folder. Mend or delete that "
                          "line, and try again.");
    }
    return manifest;
}

std::string Manifest::Text(const fs::path& modFolder) const {
    std::set<std::string> lines;
    const auto add = [&](const std::string& kind, const std::optional<Digest>& digest, const fs::path& path,
                         const std::string& rest) {
        lines.insert(kind + ' ' + (digest && digest->size ? std::to_string(*digest->size) : "-") + ' ' +
                     (digest ? std::to_string(digest->checksum) : "-") +
                     InQuotes(path.lexically_relative(modFolder).generic_u8string()) + rest + '\n');
    };
    for (const Library& library : libraries) {
        const std::string rest = std::string(" ") + NameOf(library.side) + InQuotes(Name(library.original));
        if (library.link.empty())
            add(library.isBorrowed ? "borrowed" : "wrapped", library.digest, library.path, rest);
        else
            add("linked", library.digest, library.path, rest + InQuotes(library.link));
    }
    for (const File& file : files)
        add("written", file.digest, file.path, "");
    for (const Edit& edit : edits)
        add("edited", std::nullopt, edit.path, ' ' + edit.key + InQuotes(edit.was));
    for (const fs::path& folder : folders)
        add("folder", std::nullopt, folder, "");

    std::string text = "// hlinput installed " + std::to_string(kVersion) +
                       "\n// What hlinput install has changed. hlinput uninstall undoes it, and removes this file.\n";
    for (const std::string& line : lines)
        text += line;
    return lines.empty() ? "" : text;
}

void Manifest::Include(const Manifest& other) {
    libraries.insert(libraries.end(), other.libraries.begin(), other.libraries.end());
    files.insert(files.end(), other.files.begin(), other.files.end());
    edits.insert(edits.end(), other.edits.begin(), other.edits.end());
    folders.insert(folders.end(), other.folders.begin(), other.folders.end());
}

bool Manifest::IsAsWritten(const fs::path& path) const {
    return std::any_of(files.begin(), files.end(), [&](const File& file) {
        if (file.path != path || !fs::is_regular_file(fs::symlink_status(path)))
            return false;
        const std::uint64_t size = fs::file_size(path);
        return size <= file.digest.size.value_or(kMaxTextBytes) &&
               file.digest.Describes(ReadFile(path, static_cast<std::size_t>(size)));
    });
}

fs::path BackupOf(const fs::path& description) { return OriginalPath(description.native()); }

}  // namespace hli
