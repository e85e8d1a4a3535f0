#include "tools/install/file_traits.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <cstring>

#include "tools/errors.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

// A file system such as FAT has no owners or permissions, and only root may give a file away.
void CheckTraitWasSet(const fs::path& path, const std::error_code& error) {
    if (error && error != std::errc::operation_not_permitted && error != std::errc::operation_not_supported &&
        error != std::errc::function_not_supported && error != std::errc::invalid_argument)
        throw Failure(path.u8string() + ": its owner, time and permissions cannot be set: " + error.message());
}

}  // namespace

FileTraits FileTraits::Of(const fs::path& path) {
    FileTraits traits = OwnerOf(path);
    traits.permissions = fs::status(path).permissions();
    traits.time = fs::last_write_time(path);
    return traits;
}

FileTraits FileTraits::OwnerOf([[maybe_unused]] const fs::path& path) {
    FileTraits traits;
#ifndef _WIN32
    struct stat status {};
    if (stat(path.c_str(), &status) != 0)
        throw Failure(path.u8string() + ": cannot be read: " + std::strerror(errno));
    traits.user = status.st_uid;
    traits.group = status.st_gid;
#endif
    return traits;
}

void FileTraits::GiveTo(const fs::path& path) const {
    std::error_code error;
#ifndef _WIN32
    if (lchown(path.c_str(), user, group) != 0)
        CheckTraitWasSet(path, {errno, std::generic_category()});
#endif
    if (fs::is_symlink(path))
        return;
    if (time)
        fs::last_write_time(path, *time, error);
    CheckTraitWasSet(path, error);
    if (permissions)
        fs::permissions(path, *permissions, error);
    CheckTraitWasSet(path, error);
}

#ifdef _WIN32

bool IsInUse(const fs::path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return false;
    // A read-only file is refused before Windows looks whether it is in use.
    const bool isReadOnly = (attributes & FILE_ATTRIBUTE_READONLY) != 0;
    if (isReadOnly)
        SetFileAttributesW(path.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
    const HANDLE file =
        CreateFileW(path.c_str(), GENERIC_WRITE | DELETE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, 0, nullptr);
    const bool isInUse = file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION;
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    if (isReadOnly)
        SetFileAttributesW(path.c_str(), attributes);
    return isInUse;
}

void RequireWritableFolderFor(const fs::path&) {}

#else

bool IsInUse(const fs::path&) { return false; }

void RequireWritableFolderFor(const fs::path& path) {
    const fs::path folder = path.parent_path();
    if (access(folder.c_str(), W_OK) != 0 && errno != ENOENT)
        throw Failure(folder.u8string() + ": cannot be written: " + std::strerror(errno) + ". Nothing was changed.");
}

#endif

}  // namespace hli
