// This file does without SDL's header, so that its functions have the types that a client calls them by.
#include "tools/host/sdl_mouse.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "client/drop_in/exports.h"
#include "tools/host/redirect_export.h"

namespace hli {

HostMouse hostMouse;

namespace {

std::uint32_t TakeMotion(int* x, int* y) {
    const HostMouse motion = std::exchange(hostMouse, {0, 0, hostMouse.isRelative, true});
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

// A screen has edges.
int OnScreen(int pixels) {
    constexpr int kFarthest = 1 << 20;
    return std::clamp(pixels, -kFarthest, kFarthest);
}

#ifdef _WIN32
BOOL WINAPI GetPointer(POINT* point) {
    int x = 0;
    int y = 0;
    GetHostPointer(&x, &y);
    *point = {x, y};
    return TRUE;
}

BOOL WINAPI SetPointer(int x, int y) {
    SetHostPointer(x, y);
    return TRUE;
}
#endif

}  // namespace

void GetHostPointer(int* x, int* y) {
    hostMouse.wasRead = true;
    *x = kWindowCentreX + OnScreen(hostMouse.x);
    *y = kWindowCentreY + OnScreen(hostMouse.y);
}

void SetHostPointer(int x, int y) {
    hostMouse.x = OnScreen(x) - kWindowCentreX;
    hostMouse.y = OnScreen(y) - kWindowCentreY;
}

void ConnectHostMouse() {
    hostMouse = {};
#ifdef _WIN32
    // A DLL names the library that it wants a function from, so SDL2.dll itself must give ours.
    RedirectExport("SDL2.dll", "SDL_GetRelativeMouseState", reinterpret_cast<void*>(TakeMotion));
    RedirectExport("SDL2.dll", "SDL_GetRelativeMouseMode", reinterpret_cast<void*>(IsRelative));
    RedirectExport("SDL2.dll", "SDL_SetRelativeMouseMode", reinterpret_cast<void*>(SetRelative));
    RedirectExport("user32.dll", "GetCursorPos", reinterpret_cast<void*>(GetPointer));
    RedirectExport("user32.dll", "SetCursorPos", reinterpret_cast<void*>(SetPointer));
#elif defined(__GLIBC__)
    // hlsdk-portable's client opens SDL itself, and asks that library alone.
    RedirectExport("SDL_GetRelativeMouseState", reinterpret_cast<void*>(TakeMotion));
#endif
}

}  // namespace hli

#ifndef _WIN32
// The dynamic linker looks in the program before any library.
HLI_EXPORT std::uint32_t SDL_GetRelativeMouseState(int* x, int* y) { return hli::TakeMotion(x, y); }
HLI_EXPORT int SDL_GetRelativeMouseMode() { return hli::IsRelative(); }
HLI_EXPORT int SDL_SetRelativeMouseMode(int enabled) { return hli::SetRelative(enabled); }
#endif
