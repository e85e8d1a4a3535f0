#pragma once

#include <cmath>

namespace hli {

// How an axis's position becomes a deflection.
struct Shape {
    float deadZone = 0.05F;
    float curve = 1;
    float scale = 1;

    // The position is from -1 to 1.
    double Apply(double position) const {
        const double travel = (std::abs(position) - deadZone) / (1.0 - deadZone);
        if (travel <= 0)
            return 0;
        return std::copysign(curve == 1 ? travel : std::pow(travel, curve), position) * scale;
    }
};

// A thumbstick centres less well than a big one.
inline constexpr Shape kThumbstick{0.15F};

}  // namespace hli
