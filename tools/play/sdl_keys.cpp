#include "tools/play/sdl_keys.h"

#include <utility>

#include "common/abi/key_names.h"
#include "common/abi/keys.h"

namespace hli::play {
namespace {

// Those that SDL calls something else.
// clang-format off
constexpr std::pair<SDL_Scancode, std::string_view> kRenamed[] = {
    {SDL_SCANCODE_RETURN, "enter"}, {SDL_SCANCODE_UP, "uparrow"}, {SDL_SCANCODE_DOWN, "downarrow"},
    {SDL_SCANCODE_LEFT, "leftarrow"}, {SDL_SCANCODE_RIGHT, "rightarrow"}, {SDL_SCANCODE_LALT, "alt"},
    {SDL_SCANCODE_RALT, "alt"}, {SDL_SCANCODE_LCTRL, "ctrl"}, {SDL_SCANCODE_RCTRL, "ctrl"},
    {SDL_SCANCODE_LSHIFT, "shift"}, {SDL_SCANCODE_RSHIFT, "shift"}, {SDL_SCANCODE_INSERT, "ins"},
    {SDL_SCANCODE_DELETE, "del"}, {SDL_SCANCODE_PAGEDOWN, "pgdn"}, {SDL_SCANCODE_PAGEUP, "pgup"},
    {SDL_SCANCODE_KP_0, "kp_ins"}, {SDL_SCANCODE_KP_1, "kp_end"}, {SDL_SCANCODE_KP_2, "kp_downarrow"},
    {SDL_SCANCODE_KP_3, "kp_pgdn"}, {SDL_SCANCODE_KP_4, "kp_leftarrow"}, {SDL_SCANCODE_KP_5, "kp_5"},
    {SDL_SCANCODE_KP_6, "kp_rightarrow"}, {SDL_SCANCODE_KP_7, "kp_home"}, {SDL_SCANCODE_KP_8, "kp_uparrow"},
    {SDL_SCANCODE_KP_9, "kp_pgup"}, {SDL_SCANCODE_KP_ENTER, "kp_enter"}, {SDL_SCANCODE_KP_PERIOD, "kp_del"},
    {SDL_SCANCODE_KP_DIVIDE, "kp_slash"}, {SDL_SCANCODE_KP_MULTIPLY, "kp_mul"}, {SDL_SCANCODE_KP_MINUS, "kp_minus"},
    {SDL_SCANCODE_KP_PLUS, "kp_plus"},
};
// clang-format on

}  // namespace

std::optional<int> EngineKey(SDL_Scancode scancode) {
    for (const auto& [renamed, name] : kRenamed) {
        if (renamed == scancode)
            return KeyNumberOf(name);
    }
    return KeyNumberOf(SDL_GetScancodeName(scancode));
}

std::optional<int> EngineMouseKey(int sdlButton) {
    int key = kKeyMouse1;
    for (const int button : {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE, SDL_BUTTON_X1, SDL_BUTTON_X2}) {
        if (button == sdlButton)
            return key;
        ++key;
    }
    return std::nullopt;
}

}  // namespace hli::play
