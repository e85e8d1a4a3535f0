#include "tools/install/durable_files.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

#include "tools/errors.h"

namespace hli {
namespace {

namespace fs = std::filesystem;

std::error_code LastError() { return {errno, std::generic_category()}; }

#ifdef _WIN32

// The C runtime that MinGW uses has no "x" mode.
std::FILE* Create(const fs::path& path) { return _wfopen(path.c_str(), L"wb"); }

bool FlushToDisk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

std::error_code Rename(const fs::path& from, const fs::path& to) {
    // Windows does not replace a read-only file.
    const DWORD attributes = GetFileAttributesW(to.c_str());
    const bool readOnly = attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0;
    if (readOnly)
        SetFileAttributesW(to.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return {};
    const std::error_code error(static_cast<int>(GetLastError()), std::system_category());
    if (readOnly)
        SetFileAttributesW(to.c_str(), attributes);
    return error;
}

#else

std::FILE* Create(const fs::path& path) { return std::fopen(path.c_str(), "wbx"); }

bool FlushToDisk(std::FILE* file) { return fsync(fileno(file)) == 0; }

std::error_code FlushFolder(const fs::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY);
    if (descriptor < 0)
        return LastError();
    // EINVAL is from a file system that has no such thing as flushing a folder.
    const std::error_code error = fsync(descriptor) == 0 || errno == EINVAL ? std::error_code{} : LastError();
    close(descriptor);
    return error;
}

std::error_code Rename(const fs::path& from, const fs::path& to) {
    return std::rename(from.c_str(), to.c_str()) == 0 ? FlushFolder(fs::absolute(to).parent_path()) : LastError();
}

#endif

std::error_code WriteAndClose(std::FILE* file, std::string_view bytes) {
    const bool written =
        std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 && FlushToDisk(file);
    const std::error_code error = written ? std::error_code{} : LastError();
    return std::fclose(file) == 0 || error ? error : LastError();
}

}  // namespace

void WriteDurably(const fs::path& path, std::string_view bytes) {
    std::FILE* file = Create(path);
    const std::error_code error = file ? WriteAndClose(file, bytes) : LastError();
    if (!error)
        return;
    std::error_code ignored;
    if (file)
        fs::remove(path, ignored);
    throw Failure(path.u8string() + ": cannot be written: " + error.message());
}

void RenameDurably(const fs::path& from, const fs::path& to) {
    if (const std::error_code error = Rename(from, to))
        throw Failure(to.u8string() + ": cannot be replaced: " + error.message());
}

}  // namespace hli
