// What ReadMap accepts. Together these bound its time and memory, and the time and stack of a trace.
#pragma once

#include <cstddef>

namespace hli::bsp {

inline constexpr std::size_t kMaxFileBytes = std::size_t{128} << 20;
inline constexpr std::size_t kMaxEntityBytes = std::size_t{4} << 20;
inline constexpr std::size_t kMaxRecords = std::size_t{1} << 20;  // in each lump
inline constexpr std::size_t kMaxCorners = std::size_t{1} << 22;  // of all faces together
inline constexpr std::size_t kMaxTextures = std::size_t{1} << 14;
inline constexpr int kMaxTextureSide = 4096;
inline constexpr std::size_t kMaxTreeDepth = 1024;

// In one hull of the world and all brush entities. A shared node counts once for each way of reaching it.
inline constexpr std::size_t kMaxReachableNodes = std::size_t{1} << 20;

}  // namespace hli::bsp
