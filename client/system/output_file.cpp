#include "client/system/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include "client/system/system_text.h"

namespace hli {
namespace {

#ifdef _WIN32

int Open(const std::string& path, int flags) {
    return _wopen(ToWide(path).c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}
int WriteSome(int file, std::string_view bytes) {
    return _write(file, bytes.data(), static_cast<unsigned>(bytes.size()));
}
bool Sync(int file) { return _commit(file) == 0; }
void Close(int file) { _close(file); }
void Unlink(const std::string& path) { _wunlink(ToWide(path).c_str()); }
// A new file takes its rights from its folder.
void CopyRights(const std::string&, const std::string&) {}

bool Rename(const std::string& from, const std::string& to, ReadOnlyTarget readOnly) {
    const std::wstring target = ToWide(to);
    const DWORD attributes = GetFileAttributesW(target.c_str());
    const bool unprotects = readOnly == ReadOnlyTarget::Replace && attributes != INVALID_FILE_ATTRIBUTES &&
                            (attributes & FILE_ATTRIBUTE_READONLY) != 0;
    if (unprotects)
        SetFileAttributesW(target.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
    if (MoveFileExW(ToWide(from).c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return true;
    const DWORD error = GetLastError();
    if (unprotects)
        SetFileAttributesW(target.c_str(), attributes);
    errno = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ? ENOENT
            : error == ERROR_SHARING_VIOLATION                             ? EBUSY
                                                                           : EACCES;
    return false;
}

#else

int Open(const std::string& path, int flags) { return open(path.c_str(), flags | O_CLOEXEC, 0666); }
ssize_t WriteSome(int file, std::string_view bytes) { return write(file, bytes.data(), bytes.size()); }
bool Sync(int file) { return fsync(file) == 0; }
void Close(int file) { close(file); }
void Unlink(const std::string& path) { unlink(path.c_str()); }

// Only root may give a file away, and others own the new file rightly.
void CopyRights(const std::string& from, const std::string& to) {
    if (struct stat old{}; stat(from.c_str(), &old) == 0) {
        [[maybe_unused]] const int refused = chown(to.c_str(), old.st_uid, old.st_gid);
        chmod(to.c_str(), old.st_mode & 0777);
    }
}

bool SyncFolderOf(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    const int folder = Open(slash == std::string::npos ? "." : path.substr(0, slash + 1), O_RDONLY | O_DIRECTORY);
    if (folder < 0)
        return false;
    // EINVAL is from a file system that has no such thing as flushing a folder.
    const int error = Sync(folder) || errno == EINVAL ? 0 : errno;
    Close(folder);
    errno = error;
    return error == 0;
}

bool Rename(const std::string& from, const std::string& to, ReadOnlyTarget) {
    return std::rename(from.c_str(), to.c_str()) == 0 && SyncFolderOf(to);
}

#endif

void RemoveKeepingErrno(const std::string& path) {
    const int error = errno;
    Unlink(path);
    errno = error;
}

}  // namespace

OutputFile::OutputFile(const std::string& path, Opening opening)
    : descriptor_(Open(path, O_WRONLY | O_CREAT | (opening == Opening::NewOnly ? O_EXCL : O_APPEND))) {}

OutputFile::~OutputFile() {
    const int error = errno;
    if (IsOpen())
        Close(descriptor_);
    errno = error;
}

bool OutputFile::Write(std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = WriteSome(descriptor_, bytes);
        if (written < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(written > 0 ? static_cast<std::size_t>(written) : 0);
    }
    return true;
}

bool OutputFile::FlushToDisk() { return Sync(descriptor_); }

bool CreateFileDurably(const std::string& path, std::string_view bytes) {
    {
        OutputFile file(path, OutputFile::Opening::NewOnly);
        if (!file.IsOpen())
            return false;
        if (file.Write(bytes) && file.FlushToDisk())
            return true;
    }
    RemoveKeepingErrno(path);
    return false;
}

bool MoveFileDurably(const std::string& from, const std::string& to, ReadOnlyTarget readOnly) {
    return Rename(from, to, readOnly);
}

bool ReplaceFileAtomically(const std::string& path, std::string_view bytes) {
    std::error_code error;
    const std::filesystem::path named = std::filesystem::u8path(path);
    const std::string linked = is_symlink(named, error) ? canonical(named, error).u8string() : "";
    const std::string& target = linked.empty() ? path : linked;
    const std::string draft = target + ".new";
    Unlink(draft);
    if (CreateFileDurably(draft, bytes)) {
        CopyRights(target, draft);
        if (Rename(draft, target, ReadOnlyTarget::AsTheSystemDoes))
            return true;
    }
    RemoveKeepingErrno(draft);
    return false;
}

}  // namespace hli
