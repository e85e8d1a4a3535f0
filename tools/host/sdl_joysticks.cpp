#include "tools/host/sdl_joysticks.h"

#include <SDL.h>

#include <string>

#include "tools/errors.h"

namespace hli {

SdlJoysticks::SdlJoysticks(Hardware hardware) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
#ifdef _WIN32
    // SDL unloads XInput when its joysticks stop, and Wine 8's XInput leaves a thread running in the unloaded code.
    [[maybe_unused]] static void* const keptLoaded = SDL_LoadObject("xinput1_4.dll");
#endif
    if (hardware == Hardware::Hidden) {
        // Despite its name the list applies to every kind of joystick, but not to virtual ones.
        SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0xffff/0xffff", SDL_HINT_OVERRIDE);
        SDL_SetHintWithPriority(SDL_HINT_JOYSTICK_HIDAPI, "0", SDL_HINT_OVERRIDE);
        // A replay that is shown in a window goes on when the window is behind another.
        SDL_SetHintWithPriority(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", SDL_HINT_OVERRIDE);
    }
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        throw Failure(std::string("SDL cannot start its joysticks: ") + SDL_GetError());
}

SdlJoysticks::~SdlJoysticks() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

}  // namespace hli
