#include "tools/install/manifest.h"

#include <sstream>

#include "common/text/decoder.h"
#include "common/text/numbers.h"
#include "common/text/version_line.h"
#include "tools/errors.h"
#include "tools/files.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxBytes = 1 << 20;
constexpr std::string_view kKindNames = "borrowed|written|edited|folder";

}  // namespace

Manifest::Manifest(const fs::path& modFolder) : modFolder_(modFolder) {
    const fs::path file = modFolder / kFileName;
    std::istringstream lines(fs::exists(file) ? DecodeText(ReadFile(file, kMaxBytes)) : "");
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (const auto version = VersionInLine(line, "installed");
            version && ParseInteger(*version).value_or(kVersion + 1) > kVersion)
            throw Failure(file.u8string() + ": is of version " + *version + ", from a newer hlinput. Use that one.");
        const Words words = SplitWords(line);
        if (words.empty() || StartsWith(words[0], "//"))
            continue;
        const int kind = words.size() == 3 ? FindChoice(kKindNames, words[0]) : -1;
        // A mod may come with any file, and uninstalling removes what this one names.
        const fs::path path = kind < 0 ? fs::path() : PathFromText(words[2]).lexically_normal();
        if (path.empty() || path.has_root_path() || *path.begin() == ".." || path == ".")
            throw Failure(file.u8string() + ':' + std::to_string(number) +
                          ": does not name something that hlinput has put in the mod's folder");
        entries_.insert({static_cast<Kind>(kind), path.generic_u8string(), words[1]});
    }
}

const Manifest::Entry* Manifest::Find(Kind kind, const fs::path& path) const {
    const auto found = entries_.find({kind, path.lexically_relative(modFolder_).generic_u8string(), ""});
    return found == entries_.end() ? nullptr : &*found;
}

void Manifest::Add(Kind kind, const fs::path& path, std::string_view bytes) {
    const Entry entry{kind, path.lexically_relative(modFolder_).generic_u8string(),
                      bytes.empty() ? "-" : Checksum(bytes)};
    if (entry.path.find_first_of("\"\r\n") != std::string::npos)
        throw Failure(path.u8string() + ": a name with a quote or a line break cannot be installed");
    entries_.erase(entry);
    entries_.insert(entry);
}

void Manifest::Remove(Kind kind, const fs::path& path) {
    if (const Entry* entry = Find(kind, path))
        entries_.erase(Entry(*entry));
}

bool Manifest::Entry::Describes(const fs::path& file) const {
    return fs::is_regular_file(file) && fs::file_size(file) <= kMaxBytes &&
           Checksum(ReadFile(file, kMaxBytes)) == checksum;
}

std::string Manifest::Text() const {
    std::string text =
        "// hlinput installed " + std::to_string(kVersion) + "\n// hlinput uninstall removes these, and this file.\n";
    for (const Entry& entry : entries_)
        text += std::string(ChoiceName(kKindNames, static_cast<int>(entry.kind))) + ' ' + entry.checksum + " \"" +
                entry.path + "\"\n";
    return text;
}

// FNV-1a, because std::hash differs between the platforms that may install and uninstall.
std::string Manifest::Checksum(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return std::to_string(hash);
}

}  // namespace hli
