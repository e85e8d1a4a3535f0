#pragma once

#include <optional>

#include "common/movement/trace.h"

namespace hli {

// A walker's body takes a step up or down at once, on any surface. This lets the eye in the picture follow gently.
class StepSmoother {
public:
    // Where the picture's eye is, from the true one. Call it once a frame, with the surface underfoot.
    Vec3 Lag(const Vec3& eye, const Vec3& footing, bool isOnGround, double seconds, const LineTracer& world);

private:
    struct Stand {
        Vec3 eye;
        Vec3 footing;
    };

    std::optional<Stand> last_;  // nothing in the air
    Vec3 lag_{0};
};

// The same for the eye's other jumps: a ship's slip past an edge, its change of hull, and the start and end of flight.
class JumpSmoother {
public:
    // `jump` is how far the true eye has jumped in this frame.
    Vec3 Lag(const Vec3& eye, const Vec3& jump, double seconds, const LineTracer& world);

private:
    Vec3 lag_{0};
};

}  // namespace hli
