#include "common/movement/stance.h"

#include <algorithm>
#include <glm/common.hpp>

#include "common/movement/collider.h"

namespace hli {
namespace {

constexpr int kMsecToDuck = 400;
constexpr int kRiseSpeedUp = 3;
constexpr double kHullShrink = 18;  // at each end
constexpr Vec3 kStandingEyeReach{10, 10, 28};
constexpr Vec3 kDuckedEyeReach{10, 10, 12};

// Toward the end of the hull that rests on the surface: -1 on a floor, 1 on a ceiling, 0 on a wall or in the air.
double RestingEnd(const Body& body, const Vec3& surface) {
    constexpr double kUpright = 0.01;
    return body.onGround && std::abs(surface.z) > kUpright ? -std::copysign(1.0, surface.z) : 0;
}

bool TakeHull(Body& body, Hull hull, double shift, const Tracer& world) {
    const Vec3 origin = RoundedToFloat(body.origin + kUp * shift);
    if (world.Move(origin, origin, hull).startSolid)
        return false;
    body.origin = origin;
    body.ducked = hull == Hull::Ducked;
    return true;
}

void Sink(Body& body, int msec, double restingEnd, const Tracer& world) {
    body.duckMsec = std::min(body.duckMsec + msec, kMsecToDuck);
    // As in stock, the legs are pulled up at once in the air, which is what clears a ledge.
    if (body.onGround && body.duckMsec < kMsecToDuck)
        return;
    if (TakeHull(body, Hull::Ducked, restingEnd * kHullShrink, world) || TakeHull(body, Hull::Ducked, 0, world))
        body.duckMsec = 0;
}

void StandUp(Body& body, double restingEnd, const Tracer& world) {
    // With neither end resting, a floor or a ceiling may still be too near for the hull to grow evenly.
    const bool stood =
        TakeHull(body, Hull::Standing, -restingEnd * kHullShrink, world) ||
        (restingEnd == 0 && body.velocity.z == 0 &&
         (TakeHull(body, Hull::Standing, kHullShrink, world) || TakeHull(body, Hull::Standing, -kHullShrink, world)));
    if (stood && body.onGround)
        body.duckMsec = kMsecToDuck;
}

}  // namespace

void ChangeStance(Body& body, const MoveCommand& command, const Vec3& surface, const Tracer& world) {
    const bool wantsToDuck = (command.buttons & kDuckButton) != 0;
    if (wantsToDuck && !body.ducked)
        Sink(body, command.msec, RestingEnd(body, surface), world);
    else if (!wantsToDuck && body.ducked)
        StandUp(body, RestingEnd(body, surface), world);
    else
        body.duckMsec = std::max(body.duckMsec - kRiseSpeedUp * command.msec, 0);
}

Vec3 EyeOffset(const Body& body, const Vec3& viewUp) {
    const Vec3 ducked = viewUp * kDuckedEyeReach;
    if (body.ducked)
        return ducked;
    // A sinking eye arrives where the ducked one will be once the origin has moved.
    const double sunk = glm::smoothstep(0.0, double{kMsecToDuck}, static_cast<double>(body.duckMsec));
    return glm::mix(viewUp * kStandingEyeReach, ducked - kUp * (viewUp.z * kHullShrink), sunk);
}

}  // namespace hli
