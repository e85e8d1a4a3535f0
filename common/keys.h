// The engines' key numbers that input code needs.
#pragma once

namespace hli {

inline constexpr int kKeyJoy1 = 203;  // JOY1 to JOY4
inline constexpr int kKeyAux1 = 207;  // AUX1 to AUX32
inline constexpr int kKeyMouse1 = 241;
inline constexpr int kJoyKeys = 4;
inline constexpr int kAuxKeys = 32;
inline constexpr int kMouseKeys = 5;
inline constexpr int kKeyCount = 256;

}  // namespace hli
