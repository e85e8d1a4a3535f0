// Sizes and offsets of the engine's structures, measured from Xash3D's headers for i386 and x86-64. Our declarations
// and a mod's are both checked against them, so this is C++11.
#pragma once

#include <cstddef>

// NOLINTNEXTLINE(modernize-concat-nested-namespaces)
namespace hli {
namespace layout {

constexpr std::size_t BySize(std::size_t on32Bits, std::size_t on64Bits) {
    return sizeof(void*) == 4 ? on32Bits : on64Bits;
}

constexpr std::size_t kButtonSize = 12, kButtonState = 8;
constexpr std::size_t kCvarSize = BySize(20, 32), kCvarValue = BySize(12, 20);
constexpr std::size_t kCommandSize = 52, kCommandAngles = 4, kCommandButtons = 30;
constexpr std::size_t kViewSize = BySize(232, 240), kViewAim = 128, kViewCommand = 200;
constexpr std::size_t kEntityLatchedOrigin = 2844, kEntityOrigin = 2888;
constexpr std::size_t kEngineGetViewAngles = 34 * sizeof(void*), kEngineFindCvar = 72 * sizeof(void*);

}  // namespace layout
}  // namespace hli
