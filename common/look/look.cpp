#include "common/look/look.h"

namespace hli {

void Look::ChangeMode(Mode next, bool follow, const PitchLimits& limits) {
    const Mode previous = mode;
    const Vec3 previousUp = WantedUp();
    const Quat view = View();
    const Vec3 up = Up();
    mode = next;
    followsSurface = follow;
    framesOfDoubt = 0;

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

// A mod's recoil or a turning platform leaves the player on the wall. A spawn or teleport, which always has a roll of
// 0, stands them upright.
void Look::Adopt(const Angles& angles, const PitchLimits& limits) {
    constexpr double kLargestNudge = 20;
    constexpr double kWireRounding = 0.01;
    const Quat view = FromAngles(angles);
    const bool isLevel = WrapSigned(angles.roll) == 0;
    const bool isEasing = mode != Mode::Flight && surface.IsEasing();
    const bool isNudge = DegreesBetween(View(), view) < kLargestNudge &&
                         !(isLevel && (isEasing || std::abs(ViewAngles().roll) > kWireRounding));
    if (isLevel && !isNudge)
        normal = kUp;
    framesOfDoubt = isLevel && WantedUp() != kUp ? 2 : 0;
    doubted = {WrapSigned(angles.pitch), WrapSigned(angles.yaw), 0};
    upLag = Vec3{0};

    if (mode == Mode::Flight)
        flight = {view, {}};
    else if (mode == Mode::Wall && isNudge && isEasing)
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
    if (mode != Mode::Wall || !followsSurface)
        return;
    if (framesOfDoubt > 0 && normal == kUp)
        surface = SurfaceLook::Upright(doubted);
    else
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

}  // namespace hli
