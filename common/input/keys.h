// The engines' key numbers that input code needs.
#pragma once

#include <array>

namespace hli {

inline constexpr int kKeyJoy1 = 203;  // JOY1 to JOY4
inline constexpr int kKeyAux1 = 207;  // AUX1 to AUX32
inline constexpr int kKeyMouse1 = 241;
inline constexpr int kJoyKeys = 4;
inline constexpr int kAuxKeys = 32;
inline constexpr int kMouseKeys = 5;
inline constexpr int kKeyCount = 256;

// The number of Xash3D's AUX key for each of SDL's gamepad buttons. Its triggers are JOY1 and JOY2.
inline constexpr std::array kXashGamepadAux{1, 2, 3, 4, 7, 8, 9, 10, 11, 5, 6, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25};

}  // namespace hli
