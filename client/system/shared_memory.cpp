#include "client/system/shared_memory.h"

#ifdef _WIN32
#include <windows.h>
#endif

namespace hli {

#ifdef _WIN32

SharedMemory::~SharedMemory() {
    if (bytes_)
        UnmapViewOfFile(bytes_);
    if (mapping_)
        CloseHandle(mapping_);
}

// The handle keeps the name alive, so a writer that is started again gets the same memory.
void SharedMemory::Open(const char* name, std::size_t size) {
    if (!mapping_)
        mapping_ = OpenFileMappingA(FILE_MAP_READ, FALSE, name);
    if (mapping_ && !bytes_)
        bytes_ = MapViewOfFile(mapping_, FILE_MAP_READ, 0, 0, size);
}

#else

void SharedMemory::Open(const char*, std::size_t) {}

#endif

}  // namespace hli
