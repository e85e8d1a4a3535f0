// What a file has besides its bytes.
#pragma once

#include <filesystem>
#include <optional>

namespace hli {

struct FileTraits {
    // Of what the path leads to.
    static FileTraits Of(const std::filesystem::path& path);
    // For a new file: only the owner, so that a run as root leaves nothing that the player cannot change.
    static FileTraits OwnerOf(const std::filesystem::path& path);

    // A link is not followed, and takes only the owner.
    void GiveTo(const std::filesystem::path& path) const;

    std::optional<std::filesystem::perms> permissions;
    std::optional<std::filesystem::file_time_type> time;
    unsigned user = 0, group = 0;
};

// Windows cannot replace a DLL that a program has loaded. Elsewhere this is never so.
bool IsInUse(const std::filesystem::path& path);

// Throws a Failure if the folder that is to hold this file is known to be closed to us.
void RequireWritableFolderFor(const std::filesystem::path& path);

}  // namespace hli
