// The engines' key numbers that input code needs.
#pragma once

#include <array>
#include <string_view>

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

inline constexpr int kKeyEnter = 13;
inline constexpr int kKeyEscape = 27;
inline constexpr int kKeyBackspace = 127;
inline constexpr int kKeyUp = 128;  // and then the down, left and right arrows
inline constexpr int kKeyShift = 134;
inline constexpr int kKeyF1 = 135;
inline constexpr int kKeyPadEnter = 169;
inline constexpr int kKeyWheelDown = 239;
inline constexpr int kKeyWheelUp = 240;

constexpr bool IsJoyOrAuxKey(int key) { return key >= kKeyJoy1 && key < kKeyAux1 + kAuxKeys; }

struct KeyBind {
    int key;
    std::string_view command;
};

// What Xash3D binds for a gamepad, until the player says otherwise.
inline constexpr KeyBind kXashDefaultBinds[] = {
    {kKeyJoy1, "+speed"},           {kKeyJoy1 + 1, "+attack2"},  {kKeyAux1, "+jump"},
    {kKeyAux1 + 1, "+use"},         {kKeyAux1 + 2, "+reload"},   {kKeyAux1 + 3, "impulse 100"},
    {kKeyAux1 + 4, "+duck"},        {kKeyAux1 + 5, "+attack"},   {kKeyAux1 + 6, "pause"},
    {kKeyAux1 + 8, "cancelselect"}, {kKeyAux1 + 9, "+speed"},    {kKeyAux1 + 10, "+duck"},
    {kKeyAux1 + 11, "+speed"},      {kKeyAux1 + 12, "+attack2"}, {kKeyAux1 + 15, "impulse 201"},
    {kKeyAux1 + 16, "lastinv"},     {kKeyAux1 + 17, "invprev"},  {kKeyAux1 + 18, "invnext"}};

}  // namespace hli
