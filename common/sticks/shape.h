#pragma once

#include <algorithm>
#include <cmath>

namespace hli {

// How an axis's position becomes a deflection.
struct Shape {
    float deadZone = 0.05F;
    float curve = 1;
    float scale = 1;
    float saturation = 1;  // above the dead zone

    // The position is from -1 to 1.
    double Apply(double position) const {
        const double travel = std::min((std::abs(position) - deadZone) / (double{saturation} - deadZone), 1.0);
        if (travel <= 0)
            return 0;
        return std::copysign(curve == 1 ? travel : std::pow(travel, curve), position) * scale;
    }
};

// A thumbstick centres less well than a big one.
inline constexpr Shape kThumbstick{0.15F};

// The raw values that become -1, 0 and 1. A pedal has its centre at one end.
struct Calibration {
    int min = -32767;
    int centre = 0;
    int max = 32767;

    bool IsDefault() const { return min == -32767 && centre == 0 && max == 32767; }
    bool IsOneSided() const { return centre == min || centre == max; }
    double Apply(int raw) const {
        const int travel = raw < centre ? centre - min : max - centre;
        return travel == 0 ? 0 : std::clamp(static_cast<double>(raw - centre) / travel, -1.0, 1.0);
    }
};

}  // namespace hli
