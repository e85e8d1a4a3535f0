#include "client/system/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace hli {
namespace {

#ifdef _WIN32
int Open(const char* path, int flags) { return _open(path, flags | _O_BINARY, _S_IREAD | _S_IWRITE); }
int WriteSome(int file, std::string_view bytes) {
    return _write(file, bytes.data(), static_cast<unsigned>(bytes.size()));
}
bool Sync(int file) { return _commit(file) == 0; }
void Close(int file) { _close(file); }
bool Rename(const char* from, const char* to) {
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
}
#else
int Open(const char* path, int flags) { return open(path, flags | O_CLOEXEC, 0666); }
ssize_t WriteSome(int file, std::string_view bytes) { return write(file, bytes.data(), bytes.size()); }
bool Sync(int file) { return fsync(file) == 0; }
void Close(int file) { close(file); }
bool Rename(const char* from, const char* to) { return std::rename(from, to) == 0; }
#endif

}  // namespace

OutputFile::OutputFile(const std::string& path, Opening opening)
    : descriptor_(Open(path.c_str(), O_WRONLY | O_CREAT | (opening == Opening::NewOnly ? O_EXCL : O_APPEND))) {}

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

bool ReplaceFileAtomically(const std::string& path, std::string_view bytes) {
    const std::string draft = path + ".new";
    std::remove(draft.c_str());
    const auto writeDraft = [&] {
        OutputFile file(draft, OutputFile::Opening::NewOnly);
        return file.IsOpen() && file.Write(bytes) && file.FlushToDisk();
    };
    if (writeDraft() && Rename(draft.c_str(), path.c_str()))
        return true;
    const int error = errno;
    std::remove(draft.c_str());
    errno = error;
    return false;
}

}  // namespace hli
