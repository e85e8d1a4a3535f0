// The throttle that stays where it is put, by a lever or by commands.
#pragma once

#include <algorithm>
#include <cmath>

namespace hli {

struct Throttle {
    double setting = 0;         // by the commands, from 0 to 1
    double lever = 0;           // where the lever was when it last counted as moved
    bool commandsHold = false;  // they moved last

    double Value() const { return commandsHold ? setting : lever; }

    void Set(double value) {
        setting = std::clamp(value, 0.0, 1.0);
        commandsHold = true;
    }

    // A lever's jitter must not take the throttle back from the commands.
    void FollowLever(double now) {
        constexpr double kJitter = 0.03;
        commandsHold = commandsHold && std::abs(now - lever) < kJitter;
        lever = commandsHold ? lever : now;
    }
};

}  // namespace hli
