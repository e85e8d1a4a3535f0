// Free flight: no clamp and no preferred direction.
#pragma once

#include "common/math/rotation.h"
#include "common/rules/plane_state.h"

namespace hli {

// What the server's rules and craft do to the view.
struct FlightRules {
    Angles mostRate;  // degrees a second; 0 is no limit
    PlaneState plane = PlaneState::None;
};

struct FlightFeel {
    double inertiaSeconds = 0;
    double levellingRate = 0;  // degrees a second
    FlightRules rules{};
};

struct FlightLook {
    Quat view = kNoRotation;
    Angles rate;             // degrees a second about the body's axes; kept only while there is inertia
    Angles owed{};           // the mouse's turn that a limit has put off to the next frames
    bool dropsNose = false;  // a plane has stalled, and is not yet in its dive

    // Keys and sticks steer, and have inertia. The mouse turns directly.
    void Turn(const Angles& steered, const Angles& direct, double seconds, const FlightFeel& feel);
    // The same in a world whose up is tilted.
    void TurnUnder(const Quat& tilt, const Angles& steered, const Angles& direct, double seconds,
                   const FlightFeel& feel);

    void AimAlong(const Vec3& direction);

private:
    void TurnAsPlane(const Quat& before, const Angles& asked, double seconds, PlaneState plane);
};

}  // namespace hli
