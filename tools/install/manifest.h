// hlinput-installed.txt: each change that installing has made to a mod's folder.
// While a run is under way a file may have two entries, as it was and as it will be.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/install/installer.h"

namespace hli {

struct Digest {
    static Digest Of(std::string_view bytes);
    bool Describes(std::string_view bytes) const;

    std::optional<std::uint64_t> size;  // version 2 has none
    std::uint64_t checksum = 0;
};

struct Manifest {
    static constexpr char kFileName[] = "hlinput-installed.txt";
    static constexpr int kVersion = 3;

    // Our wrapper is at `path`.
    struct Library {
        std::filesystem::path path, original;
        Side side = Side::Client;
        std::optional<Digest> digest;  // of the original; a link has none, since what it leads to is not ours
        bool isBorrowed = false;       // the original is our copy of another game's library
        std::string link;              // where `path` led, if it was a link to that library
    };
    // It is removed, unless the player has changed it.
    struct File {
        std::filesystem::path path;
        Digest digest;
    };
    // The line of `key` gave `was`, and now gives the same within the mod's own folder.
    struct Edit {
        std::filesystem::path path;
        std::string key, was;
        std::optional<Digest> asLeft;  // version 2 has only this, of the whole file
    };

    // Empty if there is no such file. Throws a Failure for one that is damaged or from a newer release.
    static Manifest Read(const std::filesystem::path& modFolder);
    // Empty if there is nothing to list.
    std::string Text(const std::filesystem::path& modFolder) const;

    void Include(const Manifest& other);
    // Whether the file is there, and is as we wrote it.
    bool IsAsWritten(const std::filesystem::path& path) const;

    std::vector<Library> libraries;
    std::vector<File> files;
    std::vector<Edit> edits;
    std::vector<std::filesystem::path> folders;  // each is removed if it is empty
};

// Where a description that we have edited is kept as its author wrote it.
std::filesystem::path BackupOf(const std::filesystem::path& description);

}  // namespace hli
