// For declaring an engine's tables of functions, of which we use a few.
#pragma once

#include <array>
#include <cstddef>

namespace hli::abi {

// Entries for which we have no use. Each is named for the index that it starts at.
template <std::size_t Count>
using Others = std::array<void (*)(), Count>;

constexpr std::size_t Entries(std::size_t count) { return count * sizeof(void*); }

}  // namespace hli::abi
