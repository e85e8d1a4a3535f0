// Preloaded into an engine or the sandbox, this plugs an SDL virtual device into it, from inside its own event loop.
// The file that HLINPUT_VIRTUAL_STICK names is read in each frame. It holds "stick", "gamepad" or "unknown",
// then four axes, and then the buttons as a sum of bits, if any are down.
#include <SDL.h>
#include <dlfcn.h>

#include <array>
#include <cstdio>
#include <cstdlib>

namespace {

constexpr int kButtons = 12;
constexpr int kButtonsOfGamepad = 15;  // with the d-pad

SDL_Joystick* Attach(bool isGamepad, bool isKnown) {
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = isGamepad ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_UNKNOWN;
    description.naxes = isGamepad ? 6 : 4;
    description.nbuttons = isGamepad ? kButtonsOfGamepad : kButtons;
    description.vendor_id = isKnown ? 0x046d : 0;
    description.product_id = isKnown ? 0xc215 : 0;
    return SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
}

void FollowFile() {
    static SDL_Joystick* device = nullptr;
    std::FILE* file =
        SDL_WasInit(SDL_INIT_JOYSTICK) != 0 ? std::fopen(std::getenv("HLINPUT_VIRTUAL_STICK"), "r") : nullptr;
    if (!file)
        return;
    std::array<char, 16> kind{};
    std::array<Sint16, 4> axes{};
    int buttons = 0;
    if (std::fscanf(file, "%15s %hd %hd %hd %hd %d", kind.data(), axes.data(), &axes[1], &axes[2], &axes[3],
                    &buttons) >= 5) {
        device = device ? device : Attach(kind[0] == 'g', kind[0] == 's');
        for (int button = 0; button < SDL_JoystickNumButtons(device); ++button)
            SDL_JoystickSetVirtualButton(device, button, (buttons >> button & 1) != 0 ? SDL_PRESSED : SDL_RELEASED);
        for (int axis = 0; axis < 4; ++axis)
            SDL_JoystickSetVirtualAxis(device, axis, axes.at(static_cast<std::size_t>(axis)));
    }
    std::fclose(file);
}

}  // namespace

int SDL_PollEvent(SDL_Event* event) {
    static const auto real = reinterpret_cast<int (*)(SDL_Event*)>(dlsym(RTLD_NEXT, "SDL_PollEvent"));
    const int hasEvent = real(event);
    if (!hasEvent)
        FollowFile();
    return hasEvent;
}
