#pragma once

#include <cstddef>

namespace hli::test {

// How often this program has called operator new. Add allocation_count.cpp to its sources.
std::size_t AllocationCount();

}  // namespace hli::test
