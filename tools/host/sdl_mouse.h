// SDL has no virtual mouse, so the program stands in for its three relative-mouse functions. Any client that asks
// for them, a stock one too, gets these. Older clients read the same motion as the pointer's place.
#pragma once

namespace hli {

struct HostMouse {
    int x = 0;  // motion that the client has not read yet
    int y = 0;
    bool isRelative = false;  // as the client has asked
    bool wasRead = false;
};

// Of the window. The pointer is this far from it: by the motion that has not been read.
inline constexpr int kWindowCentreX = 320;
inline constexpr int kWindowCentreY = 240;

extern HostMouse hostMouse;

// Puts the mouse at rest. Clients that are loaded after this read it.
void ConnectHostMouse();

void GetHostPointer(int* x, int* y);
void SetHostPointer(int x, int y);

}  // namespace hli
