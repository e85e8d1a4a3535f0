#pragma once

#include <cstddef>

namespace hli::test {

// How often this thread has asked for heap memory, in the program or in any library that it has loaded.
// Add allocation_count.cpp to the program's sources.
std::size_t AllocationCount();

}  // namespace hli::test
