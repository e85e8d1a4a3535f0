#include "tools/host/sdl_mouse.h"

#include <SDL.h>

#include <utility>

#include "client/system/shared_library.h"

#ifdef _WIN32
#include "tools/host/redirect_export.h"
#endif

namespace hli {

HostMouse hostMouse;

namespace {

Uint32 TakeMotion(int* x, int* y) {
    const HostMouse motion = std::exchange(hostMouse, {0, 0, hostMouse.isRelative});
    if (x)
        *x = motion.x;
    if (y)
        *y = motion.y;
    return 0;
}

SDL_bool IsRelative() { return hostMouse.isRelative ? SDL_TRUE : SDL_FALSE; }

int SetRelative(SDL_bool enabled) {
    hostMouse.isRelative = enabled != SDL_FALSE;
    return 0;
}

}  // namespace

#ifdef _WIN32

// A DLL names the library that it wants a function from, so SDL2.dll itself must give ours.
void ConnectHostMouse() {
    hostMouse = {};
    RedirectExport("SDL2.dll", "SDL_GetRelativeMouseState", reinterpret_cast<void*>(TakeMotion));
    RedirectExport("SDL2.dll", "SDL_GetRelativeMouseMode", reinterpret_cast<void*>(IsRelative));
    RedirectExport("SDL2.dll", "SDL_SetRelativeMouseMode", reinterpret_cast<void*>(SetRelative));
}

// The program's own imports were bound before that.
void SetRealRelativeMouseMode(bool isRelative) { SDL_SetRelativeMouseMode(isRelative ? SDL_TRUE : SDL_FALSE); }

#else

void ConnectHostMouse() { hostMouse = {}; }

void SetRealRelativeMouseMode(bool isRelative) {
    const SharedLibrary sdl(SharedLibrary::PathHolding(reinterpret_cast<const void*>(&SDL_InitSubSystem)));
    if (decltype(&SDL_SetRelativeMouseMode) set = nullptr; sdl.Find("SDL_SetRelativeMouseMode", set))
        set(isRelative ? SDL_TRUE : SDL_FALSE);
}

#endif

}  // namespace hli

#ifndef _WIN32
// The dynamic linker looks in the program before any library. SDL's header has declared these as exports.
Uint32 SDL_GetRelativeMouseState(int* x, int* y) { return hli::TakeMotion(x, y); }
SDL_bool SDL_GetRelativeMouseMode() { return hli::IsRelative(); }
int SDL_SetRelativeMouseMode(SDL_bool enabled) { return hli::SetRelative(enabled); }
#endif
