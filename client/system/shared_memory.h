// Memory that another program shares under a name, to be read only. Only Windows has any.
#pragma once

#include <cstddef>

namespace hli {

class SharedMemory {
public:
    SharedMemory() = default;
    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;

#ifdef _WIN32
    ~SharedMemory();
    static constexpr bool kExists = true;
#else
    ~SharedMemory() = default;
    static constexpr bool kExists = false;
#endif

    // It never makes the memory, and never waits.
    void Open(const char* name, std::size_t size);
    // Null until it has been found.
    const void* Bytes() const { return bytes_; }

private:
#ifdef _WIN32
    void* mapping_ = nullptr;
#endif
    const void* bytes_ = nullptr;
};

}  // namespace hli
