#include "tools/install/folder_lock.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <cstring>

#include "tools/errors.h"

namespace hli {

#ifdef _WIN32

// One for all folders, since a folder can have many names.
FolderLock::FolderLock(const std::filesystem::path& folder)
    : mutex_(CreateMutexW(nullptr, FALSE, L"Global\\hlinput-install")) {
    if (!mutex_ || WaitForSingleObject(mutex_, INFINITE) == WAIT_FAILED)
        throw Failure(folder.u8string() + ": cannot be locked (Windows error " + std::to_string(GetLastError()) + ')');
}

FolderLock::~FolderLock() {
    ReleaseMutex(mutex_);
    CloseHandle(mutex_);
}

#else

FolderLock::FolderLock(const std::filesystem::path& folder)
    : folder_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (folder_ < 0 || flock(folder_, LOCK_EX) != 0)
        throw Failure(folder.u8string() + ": cannot be locked: " + std::strerror(errno));
}

FolderLock::~FolderLock() { close(folder_); }

#endif

}  // namespace hli
