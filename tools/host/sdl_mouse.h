// SDL has no virtual mouse, so the program stands in for its three relative-mouse functions. Any client that asks
// for them, a stock one too, gets these.
#pragma once

namespace hli {

struct HostMouse {
    int x = 0;  // motion that the client has not read yet
    int y = 0;
    bool isRelative = false;  // as the client has asked
};

extern HostMouse hostMouse;

// Puts the mouse at rest. Clients that are loaded after this read it.
void ConnectHostMouse();

}  // namespace hli
