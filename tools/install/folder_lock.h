#pragma once

#include <filesystem>

namespace hli {

// Waits until no other hlinput is changing the folder, and keeps the others out for as long as it lives. It leaves
// nothing in the folder, even after a crash.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
#ifdef _WIN32
    void* mutex_;
#else
    int folder_;
#endif
};

}  // namespace hli
