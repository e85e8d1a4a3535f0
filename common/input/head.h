// Looking round. The head turns the picture, and never the aim, the moves or the command.
#pragma once

#include "common/math/rotation.h"

namespace hli {

// All are turns from the aim, with the engine's signs: pitch is down, yaw is left and roll is right.
struct Head {
    Angles freeLook;  // the mouse's part
    Angles glance;    // the keys' part
    Angles angles;    // those two and the axes. The picture is the view times FromAngles of this.

    bool IsTurned() const { return angles.pitch != 0 || angles.yaw != 0 || angles.roll != 0; }
};

}  // namespace hli
