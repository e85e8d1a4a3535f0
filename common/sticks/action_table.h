// How each action is put to a player.
#pragma once

#include "common/sticks/bindings.h"

namespace hli {

struct ActionInfo {
    const char* word;
    const char* label;
    const char* movement;  // what learning asks for
    int sign;              // of the position that this movement gives an axis which is not inverted
    const char* opposite;
};

inline constexpr ActionInfo kActions[kActionCount] = {
    {"pitch", "Pitch", "pull back, for nose up", 1, "push forward, for nose down"},
    {"yaw", "Yaw", "twist or push right, to turn right", 1, "twist or push left, to turn left"},
    {"roll", "Roll", "push right, to roll right", 1, "push left, to roll left"},
    {"forward", "Forward", "push forward, to move forward", -1, "pull back, to move back"},
    {"side", "Sideways", "push right, to slide right", 1, "push left, to slide left"},
    {"up", "Up", "push up, to rise", 1, "push down, to sink"},
    {"throttle", "Throttle", "push the lever from idle to full", -1, "pull the lever from full to idle"},
    {"headyaw", "Head yaw", "look right", 1, "look left"},
    {"headpitch", "Head pitch", "look up", 1, "look down"},
    {"headroll", "Head roll", "tilt your head right", 1, "tilt your head left"},
};

constexpr const ActionInfo& InfoOf(Action action) { return kActions[static_cast<std::size_t>(action)]; }

}  // namespace hli
