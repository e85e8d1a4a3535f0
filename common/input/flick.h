// Flick stick: the right stick is a compass, and the player turns to face the way that it points.
#pragma once

#include "common/sticks/device_set.h"

namespace hli {

struct Flick {
    bool isOut = false;  // the stick is at its rim
    double angle = 0;    // where it was last, to the left of straight ahead
    double owed = 0;     // what is left of the flick
    double secondsLeft = 0;

    // Returns the frame's yaw. The stick's way round its rim turns the view at once.
    double Turn(const DeviceSet& devices, double seconds, double secondsOfFlick);
};

}  // namespace hli
