#pragma once

#include <SDL.h>

#include <optional>

namespace hli::play {

// The engine's number for a key. Keys go by their place, as on a US keyboard, so WASD is one shape in every layout.
std::optional<int> EngineKey(SDL_Scancode scancode);
std::optional<int> EngineMouseKey(int sdlButton);

}  // namespace hli::play
