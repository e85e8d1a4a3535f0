#include "common/look/flight_look.h"

#include <algorithm>

#include "common/math/geometry.h"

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

double Held(double degrees, double mostRate, double seconds) {
    return mostRate > 0 ? std::clamp(degrees, -mostRate * seconds, mostRate * seconds) : degrees;
}

Angles Held(const Angles& turn, const Angles& mostRate, double seconds) {
    return {Held(turn.pitch, mostRate.pitch, seconds), Held(turn.yaw, mostRate.yaw, seconds),
            Held(turn.roll, mostRate.roll, seconds)};
}

double DegreesBelowHorizon(const Quat& view) { return 90 - DegreesBetween(view * kForward, -kUp); }

// Toward the ground, whichever way up the wings are.
Quat NoseLowered(const Quat& view, double degrees) {
    const Vec3 axis = DirectionOf(glm::cross(kUp, view * kForward));
    return glm::normalize(FromRotationVector((axis == Vec3{0} ? view * kLeft : axis) * degrees) * view);
}

}  // namespace

void FlightLook::Turn(const Angles& steered, const Angles& direct, double seconds, const FlightFeel& feel) {
    const Angles& mostRate = feel.rules.mostRate;
    const bool isLimited = mostRate.pitch > 0 || mostRate.yaw > 0 || mostRate.roll > 0;
    // A mouse reports less often than a fast game draws, so a limit on each frame alone would slow it too much.
    constexpr double kSecondsOwed = 0.02;
    Angles turn = isLimited ? Held(steered, mostRate, seconds) : steered;
    if (feel.inertiaSeconds > 0)
        turn = Coast(rate, turn, seconds, feel.inertiaSeconds);
    else
        rate = {};
    const Angles wanted = turn + direct + owed;
    turn = isLimited ? Held(wanted, mostRate, seconds) : wanted;
    owed = isLimited ? Held(wanted - turn, mostRate, kSecondsOwed) : Angles{};

    const Quat before = view;
    view = TurnedBy(view, turn);
    if (feel.levellingRate > 0 && steered.roll == 0 && direct.roll == 0)
        view = Levelled(view, Held(feel.levellingRate * seconds, mostRate.roll, seconds));
    if (feel.rules.plane != PlaneState::None || dropsNose)
        TurnAsPlane(before, steered + direct, seconds, feel.rules.plane);
}

void FlightLook::TurnUnder(const Quat& tilt, const Angles& steered, const Angles& direct, double seconds,
                           const FlightFeel& feel) {
    view = glm::conjugate(tilt) * view;
    Turn(steered, direct, seconds, feel);
    view = glm::normalize(tilt * view);
}

void FlightLook::TurnAsPlane(const Quat& before, const Angles& asked, double seconds, PlaneState plane) {
    constexpr double kRateOnWingTip = 40;
    constexpr double kNoseDropRate = 90;
    constexpr double kDiveDegrees = 30;
    constexpr double kSettlingRate = 45;

    if (plane == PlaneState::Flying) {
        const double leftWingHeight = ((before * kLeft).z + (view * kLeft).z) / 2;
        view = FromRotationVector(kUp * (-kRateOnWingTip * leftWingHeight * seconds)) * view;
    } else if (plane == PlaneState::Rolling) {
        if (asked.roll == 0)
            view = Levelled(view, kSettlingRate * seconds);
        if (asked.pitch == 0)
            view = NoseLowered(view, -std::clamp(DegreesBelowHorizon(view), 0.0, kSettlingRate * seconds));
    }

    // Were the nose to stop as soon as the wings bore again, the dive would depend on the frame rate.
    dropsNose = plane == PlaneState::Stalled || (dropsNose && plane == PlaneState::Flying && asked.pitch == 0);
    if (dropsNose) {
        const double left = kDiveDegrees - DegreesBelowHorizon(view);
        view = NoseLowered(view, std::clamp(left, 0.0, kNoseDropRate * seconds));
        dropsNose = left > kNoseDropRate * seconds;
    }
}

void FlightLook::AimAlong(const Vec3& direction) {
    view = glm::normalize(ShortestArc(view * kForward, direction, view * kUp) * view);
    rate = owed = {};
}

}  // namespace hli
