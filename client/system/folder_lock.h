#pragma once

#include <limits>
#include <string>

namespace hli {

// Keeps other hlinput processes from changing a folder's files, for as long as it lives. A crash releases it.
class FolderLock {
public:
    static constexpr int kUntilFree = std::numeric_limits<int>::max();

    // The path is in UTF-8.
    explicit FolderLock(const std::string& folder, int longestWaitMilliseconds = 5000);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    // False if another process did not let go in time. A folder that has no locks cannot be held by anyone else.
    bool IsHeld() const { return isHeld_; }

private:
#ifdef _WIN32
    void* mutex_;
#else
    int folder_;
#endif
    bool isHeld_ = true;
};

}  // namespace hli
