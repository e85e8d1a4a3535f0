#include "common/look/look.h"

namespace hli {

void Look::ChangeMode(Mode next, bool follow, const PitchLimits& limits) {
    const Mode previous = mode;
    const Vec3 previousUp = WantedUp();
    const Quat view = View();
    const Vec3 up = Up();
    mode = next;
    followsSurface = follow;

    if (mode == Mode::Flight) {
        if (previous != Mode::Flight)
            flight = {view, {}};
    } else if (previous == Mode::Flight || (previousUp != kUp && WantedUp() == kUp)) {
        surface = SurfaceLook::Keeping(view, WantedUp(), limits);
    } else if (WantedUp() != previousUp) {
        surface.CarryTo(WantedUp());
    }
    upLag = ToRotationVector(ShortestArc(ModeUp(), up));
}

void Look::EaseUp(double seconds) {
    constexpr double kDegreesPerSecond = 300;
    const double degrees = glm::length(upLag);
    const double left = degrees - kDegreesPerSecond * seconds;
    upLag = left > 0 ? upLag * (left / degrees) : Vec3{0};
}

bool Look::IsSmallTurn(const Quat& view) const {
    constexpr double kLargestNudge = 20;
    return DegreesBetween(View(), view) < kLargestNudge;
}

void Look::Adopt(const Angles& angles, const PitchLimits& limits, bool isTeleport) {
    const Quat view = FromAngles(angles);
    if (isTeleport)
        normal = kUp;
    upLag = Vec3{0};

    if (mode == Mode::Flight)
        flight = {view, {}};
    else if (mode == Mode::Wall && !isTeleport && IsEasing() && IsSmallTurn(view))
        surface.NudgeTo(view, limits);
    else
        surface = SurfaceLook::Settled(angles, WantedUp(), limits);
}

void Look::SetSurface(const Vec3& reported) {
    // A mod reports the same surface in every frame, give or take its rounding. That must not restart the ease.
    constexpr double kSameSurface = 1e-6;
    if (reported == normal)
        return;
    const auto unit = Normalized(reported);
    if (!unit || glm::distance(*unit, normal) < kSameSurface)
        return;
    normal = *unit;
    if (mode == Mode::Wall && followsSurface)
        surface.CarryTo(normal);
}

void Look::AimAlong(const Vec3& direction, const PitchLimits& limits) {
    if (mode == Mode::Flight)
        flight.AimAlong(direction);
    else
        surface.AimAlong(direction, limits);
}

void Look::CentrePitch() {
    if (mode == Mode::Flight) {
        const Angles angles = ToAngles(flight.view);
        flight = {FromAngles({0, angles.yaw, angles.roll}), {}};
    } else {
        surface.pitch = 0;
    }
}

void Look::AddTurn(const Angles& turn, const PitchLimits& limits) {
    if (turn.pitch == 0 && turn.yaw == 0 && turn.roll == 0)
        return;
    if (mode == Mode::Flight)
        flight.view = TurnedBy(flight.view, turn);
    else
        surface.Turn(turn.pitch, turn.yaw, limits);
}

}  // namespace hli
