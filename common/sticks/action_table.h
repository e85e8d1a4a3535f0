// How each action is put to a player.
#pragma once

#include "common/sticks/bindings.h"

namespace hli {

struct ActionInfo {
    const char* word;
    const char* label;
    const char* movement;  // what learning asks for
    int sign;              // of the position that this movement gives an axis which is not inverted
};

inline constexpr ActionInfo kActions[kActionCount] = {
    {"pitch", "Pitch", "pull back, for nose up", 1},
    {"yaw", "Yaw", "twist or push right, to turn right", 1},
    {"roll", "Roll", "push right, to roll right", 1},
    {"forward", "Forward", "push forward, to move forward", -1},
    {"side", "Sideways", "push right, to slide right", 1},
    {"up", "Up", "push up, to rise", 1},
    {"throttle", "Throttle", "push the lever from idle to full", -1},
    {"headyaw", "Head yaw", "look right", 1},
    {"headpitch", "Head pitch", "look up", 1},
    {"headroll", "Head roll", "tilt your head right", 1},
};

constexpr const ActionInfo& InfoOf(Action action) { return kActions[static_cast<std::size_t>(action)]; }

}  // namespace hli
