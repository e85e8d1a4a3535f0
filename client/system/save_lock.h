#pragma once

#include <string>

namespace hli {

// Keeps other hlinput processes from changing a folder's files, for as long as it lives. A crash releases it.
class SaveLock {
public:
    static constexpr int kLongestWaitMilliseconds = 5000;

    // The path is in UTF-8.
    explicit SaveLock(const std::string& folder);
    SaveLock(const SaveLock&) = delete;
    SaveLock& operator=(const SaveLock&) = delete;
    ~SaveLock();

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
