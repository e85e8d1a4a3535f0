#include "client/system/folder_lock.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace hli {

#ifdef _WIN32

// One for all folders, since a folder can have many names.
FolderLock::FolderLock(const std::string&, int longestWaitMilliseconds)
    : mutex_(CreateMutexW(nullptr, FALSE, L"Global\\hlinput-install")) {
    isHeld_ = !mutex_ || WaitForSingleObject(mutex_, static_cast<DWORD>(longestWaitMilliseconds)) != WAIT_TIMEOUT;
}

FolderLock::~FolderLock() {
    if (!mutex_)
        return;
    if (isHeld_)
        ReleaseMutex(mutex_);
    CloseHandle(mutex_);
}

#else

FolderLock::FolderLock(const std::string& folder, int longestWaitMilliseconds)
    : folder_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    for (int waited = 0; isHeld_ && flock(folder_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; ++waited) {
        poll(nullptr, 0, 1);
        isHeld_ = waited + 1 < longestWaitMilliseconds;
    }
}

FolderLock::~FolderLock() {
    if (folder_ >= 0)
        close(folder_);
}

#endif

}  // namespace hli
