#include "common/movement/stance.h"

#include <algorithm>
#include <glm/common.hpp>

#include "common/math/geometry.h"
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

// On a wall's edge, or where a map's two hulls differ, only one place for the other hull may still touch the surface.
bool TakeHullOnSurface(Body& body, Hull hull, const Vec3& surface, const Tracer& world) {
    constexpr double kReach = 1.5;
    const double usual = RestingEnd(body, surface) * (hull == Hull::Ducked ? 1 : -1);
    for (const double end : {usual, usual == 0 ? -1.0 : 0.0, usual == 0 ? 1.0 : -usual}) {
        const Vec3 origin = RoundedToFloat(body.origin + kUp * (end * kHullShrink));
        const Trace contact = world.Move(origin, RoundedToFloat(origin - surface * kReach), hull);
        if (Hit(contact) && IsGentle(contact.normal, surface)) {
            body.origin = origin;
            body.ducked = hull == Hull::Ducked;
            return true;
        }
    }
    return false;
}

bool HangsOn(const Body& body, const Vec3& surface) { return body.onGround && !IsFloor(surface); }

void Sink(Body& body, int msec, const Vec3& surface, const Tracer& world) {
    body.duckMsec = std::min(body.duckMsec + msec, kMsecToDuck);
    // As in stock, the legs are pulled up at once in the air, which is what clears a ledge.
    if (body.onGround && body.duckMsec < kMsecToDuck)
        return;
    if (HangsOn(body, surface) ? TakeHullOnSurface(body, Hull::Ducked, surface, world)
                               : TakeHull(body, Hull::Ducked, RestingEnd(body, surface) * kHullShrink, world) ||
                                     TakeHull(body, Hull::Ducked, 0, world))
        body.duckMsec = 0;
}

void StandUp(Body& body, const Vec3& surface, const Tracer& world) {
    const double restingEnd = RestingEnd(body, surface);
    // With neither end resting, a floor or a ceiling may still be too near for the hull to grow evenly.
    const bool stood = HangsOn(body, surface) ? TakeHullOnSurface(body, Hull::Standing, surface, world)
                                              : TakeHull(body, Hull::Standing, -restingEnd * kHullShrink, world) ||
                                                    (restingEnd == 0 && body.velocity.z == 0 &&
                                                     (TakeHull(body, Hull::Standing, kHullShrink, world) ||
                                                      TakeHull(body, Hull::Standing, -kHullShrink, world)));
    if (stood && body.onGround)
        body.duckMsec = kMsecToDuck;
}

}  // namespace

void ChangeStance(Body& body, const MoveCommand& command, const Vec3& surface, const Tracer& world) {
    const bool wantsToDuck = (command.buttons & kDuckButton) != 0;
    if (wantsToDuck && !body.ducked)
        Sink(body, command.msec, surface, world);
    else if (!wantsToDuck && body.ducked)
        StandUp(body, surface, world);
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
