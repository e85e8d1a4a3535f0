#include "common/look/flight_look.h"

#include <algorithm>

namespace hli {
namespace {

// The exact integral of rate(t) = wanted + gap * exp(-t / inertia) over the frame. Moves the rate on to the frame's
// end.
Angles Coast(Angles& rate, const Angles& steered, double seconds, double inertia) {
    if (seconds == 0)
        return {};
    const Angles wanted = steered * (1 / seconds);
    const Angles gap = rate - wanted;
    const double closed = -std::expm1(-seconds / inertia);
    rate = wanted + gap * (1 - closed);

    // An axis that swings within the frame adds a turn across itself, without which the path depends on the frame rate.
    const double swing = glm::radians(inertia * (inertia * closed - seconds * (1 - closed / 2)));
    const Vec3 across = glm::cross(Vec3{wanted.roll, wanted.pitch, wanted.yaw}, Vec3{gap.roll, gap.pitch, gap.yaw});
    return steered + gap * (inertia * closed) + Angles{across.y, across.z, across.x} * swing;
}

Quat Levelled(const Quat& view, double mostDegrees) {
    constexpr double kNearVertical = 80;
    const Angles angles = ToAngles(view);
    if (std::abs(angles.pitch) > kNearVertical)
        return view;
    return TurnedBy(view, {0, 0, std::clamp(-angles.roll, -mostDegrees, mostDegrees)});
}

}  // namespace

void FlightLook::Turn(const Angles& steered, const Angles& direct, double seconds, const FlightFeel& feel) {
    if (feel.inertiaSeconds > 0) {
        view = TurnedBy(view, Coast(rate, steered, seconds, feel.inertiaSeconds) + direct);
    } else {
        rate = {};
        view = TurnedBy(view, steered + direct);
    }
    if (feel.levellingRate > 0 && steered.roll == 0 && direct.roll == 0)
        view = Levelled(view, feel.levellingRate * seconds);
}

void FlightLook::AimAlong(const Vec3& direction) {
    view = glm::normalize(ShortestArc(view * kForward, direction, view * kUp) * view);
    rate = {};
}

}  // namespace hli
