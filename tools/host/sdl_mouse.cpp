#include "tools/host/sdl_mouse.h"

#include <cstdint>
#include <utility>

#include "client/drop_in/exports.h"

hli::HostMouse hli::hostMouse;

HLI_EXPORT std::uint32_t SDL_GetRelativeMouseState(int* x, int* y) {
    const hli::HostMouse motion = std::exchange(hli::hostMouse, {0, 0, hli::hostMouse.isRelative});
    if (x)
        *x = motion.x;
    if (y)
        *y = motion.y;
    return 0;
}

HLI_EXPORT int SDL_GetRelativeMouseMode() { return hli::hostMouse.isRelative ? 1 : 0; }

HLI_EXPORT int SDL_SetRelativeMouseMode(int enabled) {
    hli::hostMouse.isRelative = enabled != 0;
    return 0;
}
