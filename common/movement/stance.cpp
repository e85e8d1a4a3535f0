#include "common/movement/stance.h"

#include <algorithm>
#include <glm/common.hpp>

#include "common/movement/collider.h"

namespace hli {
namespace {

constexpr int kMsecToDuck = 400;
constexpr int kRiseSpeedUp = 3;

bool TakeHull(Body& body, Hull hull, double rise, const Tracer& world) {
    const Vec3 origin = RoundedToFloat(body.origin + kUp * rise);
    if (world.Move(origin, origin, hull).startSolid)
        return false;
    body.origin = origin;
    body.ducked = hull == Hull::Ducked;
    return true;
}

double LegLength(const Tracer& world) { return world.HalfSizeOf(Hull::Standing).z - world.HalfSizeOf(Hull::Ducked).z; }

void Sink(Body& body, int msec, const Tracer& world) {
    body.duckMsec = std::min(body.duckMsec + msec, kMsecToDuck);
    // As in stock, the legs are pulled up at once in the air, which is what clears a ledge.
    if (body.onGround && body.duckMsec < kMsecToDuck)
        return;
    if ((body.onGround && TakeHull(body, Hull::Ducked, -LegLength(world), world)) ||
        TakeHull(body, Hull::Ducked, 0, world))
        body.duckMsec = 0;
}

void StandUp(Body& body, const Tracer& world) {
    const double legs = LegLength(world);
    if (body.onGround && TakeHull(body, Hull::Standing, legs, world))
        body.duckMsec = kMsecToDuck;
    // A flier may hover too near a floor or a ceiling for the hull to grow evenly.
    else if (!body.onGround && !TakeHull(body, Hull::Standing, 0, world) && body.velocity.z == 0 &&
             !TakeHull(body, Hull::Standing, legs, world))
        TakeHull(body, Hull::Standing, -legs, world);
}

}  // namespace

void ChangeStance(Body& body, const MoveCommand& command, const Tracer& world) {
    const bool wantsToDuck = (command.buttons & kDuckButton) != 0;
    if (wantsToDuck && !body.ducked)
        Sink(body, command.msec, world);
    else if (!wantsToDuck && body.ducked)
        StandUp(body, world);
    else
        body.duckMsec = std::max(body.duckMsec - kRiseSpeedUp * command.msec, 0);
}

double EyeHeight(const Body& body) {
    constexpr double kStanding = 28;
    constexpr double kDucked = 12;
    if (body.ducked || body.duckMsec <= 0)
        return body.ducked ? kDucked : kStanding;
    // A sinking eye arrives where the ducked one will be once the origin has moved.
    const double sunk = glm::smoothstep(0.0, double{kMsecToDuck}, static_cast<double>(body.duckMsec));
    return glm::mix(kStanding, kDucked - (HalfSize(Hull::Standing).z - HalfSize(Hull::Ducked).z), sunk);
}

}  // namespace hli
