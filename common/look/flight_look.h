// Free flight: no clamp and no preferred direction.
#pragma once

#include "common/math/rotation.h"

namespace hli {

struct FlightFeel {
    double inertiaSeconds = 0;
    double levellingRate = 0;  // degrees a second
};

struct FlightLook {
    Quat view = kNoRotation;
    Angles rate;  // degrees a second about the body's axes; kept only while there is inertia

    // Keys and sticks steer, and have inertia. The mouse turns directly.
    void Turn(const Angles& steered, const Angles& direct, double seconds, const FlightFeel& feel);

    void AimAlong(const Vec3& direction);
};

}  // namespace hli
