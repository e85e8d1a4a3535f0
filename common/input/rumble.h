// What a gamepad's two motors are to do.
#pragma once

#include <algorithm>

namespace hli {

// Each is from 0 to 1.
struct Motors {
    double heavy = 0;
    double light = 0;

    double Stronger() const { return std::max(heavy, light); }
};

// A jolt keeps one level, because each change is a message to the device.
struct Rumble {
    double jolt = 0;
    double secondsLeft = 0;

    // The health that was lost, and the speed that was lost in a crash.
    void Hit(double damage, double crash) {
        constexpr double kHeavyDamage = 50;
        constexpr double kMereTouch = 100;
        constexpr double kHeavyCrash = 600;
        const double share =
            std::min(std::max(damage / kHeavyDamage, crash > kMereTouch ? crash / kHeavyCrash : 0), 1.0);
        if (share <= 0)
            return;
        // A weaker motor does not start.
        jolt = std::max(jolt, 0.3 + 0.7 * share);
        secondsLeft = std::max(secondsLeft, 0.15 + 0.25 * share);
    }

    Motors Run(bool boosts, bool isStalled, double seconds, double strength) {
        const Motors motors{std::max(jolt, isStalled ? 0.5 : 0) * strength,
                            std::max(jolt, boosts ? 0.35 : 0) * strength};
        secondsLeft -= seconds;
        if (secondsLeft <= 0)
            *this = {};
        return motors;
    }
};

}  // namespace hli
