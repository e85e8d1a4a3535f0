// hlinput-installed.txt: what installing has added to a mod's folder, besides wrappers round the mod's own libraries.
// A folder of layout version 1 has none.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <tuple>

namespace hli {

class Manifest {
public:
    static constexpr char kFileName[] = "hlinput-installed.txt";
    static constexpr int kVersion = 2;

    enum class Kind {
        Borrowed,  // a library and its original, both to be removed
        Written,   // a file to be removed, unless the player has changed it
        Edited,    // a file whose original is to be put back, likewise
        Folder,    // to be removed if it is empty
    };

    struct Entry {
        Kind kind;
        std::string path;  // within the mod's folder
        std::string checksum;

        // Whether the file is as it was written.
        bool Describes(const std::filesystem::path& file) const;
        bool operator<(const Entry& other) const { return std::tie(kind, other.path) < std::tie(other.kind, path); }
    };

    // Throws a Failure for a file that is damaged or from a newer release.
    explicit Manifest(const std::filesystem::path& modFolder);

    // Files come before folders, and a folder before the one that holds it.
    const std::set<Entry>& Entries() const { return entries_; }
    const Entry* Find(Kind kind, const std::filesystem::path& path) const;
    void Add(Kind kind, const std::filesystem::path& path, std::string_view bytes = {});
    void Remove(Kind kind, const std::filesystem::path& path);
    std::string Text() const;

    static std::string Checksum(std::string_view bytes);

private:
    std::filesystem::path modFolder_;
    std::set<Entry> entries_;
};

}  // namespace hli
