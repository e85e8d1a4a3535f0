// This file does without SDL's header, so that its functions have the types that a client calls them by.
#include "tools/host/sdl_mouse.h"

#include <cstdint>
#include <utility>

#include "client/drop_in/exports.h"
#include "tools/host/redirect_export.h"

namespace hli {

HostMouse hostMouse;

namespace {

std::uint32_t TakeMotion(int* x, int* y) {
    const HostMouse motion = std::exchange(hostMouse, {0, 0, hostMouse.isRelative});
    if (x)
        *x = motion.x;
    if (y)
        *y = motion.y;
    return 0;
}

int IsRelative() { return hostMouse.isRelative ? 1 : 0; }

int SetRelative(int enabled) {
    hostMouse.isRelative = enabled != 0;
    return 0;
}

}  // namespace

void ConnectHostMouse() {
    hostMouse = {};
#ifdef _WIN32
    // A DLL names the library that it wants a function from, so SDL2.dll itself must give ours.
    RedirectExport("SDL2.dll", "SDL_GetRelativeMouseState", reinterpret_cast<void*>(TakeMotion));
    RedirectExport("SDL2.dll", "SDL_GetRelativeMouseMode", reinterpret_cast<void*>(IsRelative));
    RedirectExport("SDL2.dll", "SDL_SetRelativeMouseMode", reinterpret_cast<void*>(SetRelative));
#endif
}

}  // namespace hli

#ifndef _WIN32
// The dynamic linker looks in the program before any library.
HLI_EXPORT std::uint32_t SDL_GetRelativeMouseState(int* x, int* y) { return hli::TakeMotion(x, y); }
HLI_EXPORT int SDL_GetRelativeMouseMode() { return hli::IsRelative(); }
HLI_EXPORT int SDL_SetRelativeMouseMode(int enabled) { return hli::SetRelative(enabled); }
#endif
