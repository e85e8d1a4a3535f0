#include "common/craft/craft.h"

#include <algorithm>
#include <cassert>
#include <glm/common.hpp>

#include "common/craft/plane.h"
#include "common/craft/slip.h"
#include "common/math/geometry.h"
#include "common/movement/footing.h"
#include "common/movement/gravity.h"

namespace hli {
namespace {

Thrust ThrustOf(const Body& body, const MoveCommand& command, const Physics& physics) {
    // Stock's cl_forwardspeed. A key must reach a craft's own top speed, however fast the server lets players run.
    constexpr double kKeyMove = 400;
    constexpr double kSlowed = 1.0 / 3;
    const Rules& rules = physics.rules;
    const bool hasOwnSpeed = rules.IsOn(Rule::Speed);
    const double fullMove = hasOwnSpeed ? std::min(physics.maxSpeed, kKeyMove) : physics.maxSpeed;
    const bool isPlane = rules.Flies() == Craft::Plane;
    const bool pulls = body.onGround && !isPlane && (command.buttons & kUseButton) != 0;
    // A hull that has shrunk by itself keeps its speed.
    const bool creeps =
        body.ducked && !isPlane && (rules.Size() == CraftSize::Player || (command.buttons & kDuckButton) != 0);
    const Moves& moves = command.moves;
    const Vec3 asked = isPlane ? kForward * moves.forward : Vec3{moves.forward, -moves.side, moves.up};

    Thrust thrust;
    thrust.attitude = FromAngles(command.angles);
    if (fullMove > 0)
        thrust.throttle = NoLongerThan(asked / fullMove, pulls ? kSlowed : 1) * (creeps ? kSlowed : 1);
    thrust.topSpeed = (hasOwnSpeed ? rules[Rule::Speed] : std::max(physics.maxSpeed, 0.0)) *
                      (command.intent.boosts ? rules[Rule::Boost] : 1);
    thrust.response = rules[Rule::Response];
    thrust.seconds = command.msec / 1000.0;
    return thrust;
}

// Drag takes the velocity toward the one asked for. This is the exact solution.
Motion ShipMotion(const Vec3& before, const Thrust& thrust) {
    constexpr double kRestSpeed = 1;
    const Vec3 target = thrust.attitude * thrust.throttle * thrust.topSpeed;
    if (target == Vec3{0} && glm::length(before) < kRestSpeed)
        return {};
    if (thrust.seconds == 0)
        return {before, before};
    const double kept = std::exp(-thrust.seconds / thrust.response);
    const Vec3 excess = before - target;
    return {target + excess * kept, target + excess * ((1 - kept) * thrust.response / thrust.seconds)};
}

// Speed beyond the top speed, from a boost or a blast, dies away, and thrust cannot keep it up.
Motion DriftMotion(const Vec3& before, const Thrust& thrust) {
    const Vec3 acceleration = thrust.attitude * thrust.throttle * (thrust.topSpeed / thrust.response);
    return InShortSteps(before, thrust.seconds, [&](const Vec3& velocity, double seconds) {
        const double excess = glm::length(velocity) - thrust.topSpeed;
        const double limit = thrust.topSpeed + (excess > 0 ? excess * std::exp(-seconds / thrust.response) : 0);
        return NoLongerThan(velocity + acceleration * seconds, limit);
    });
}

// Returns the speed that was lost against faces.
double Travel(Body& body, Motion motion, const Thrust& thrust, const Physics& physics, Collider& collider,
              WayPast* way = nullptr) {
    if (physics.ownFlight) {
        const Vec3 own = physics.ownFlight->Velocity(thrust, body.velocity, motion.velocity);
        if (IsFinite(own))
            motion = {own, motion.mean + (own - motion.velocity) / 2.0};
    }
    assert(IsFinite(motion.velocity) && IsFinite(motion.mean));
    body.velocity = motion.velocity;
    const Vec3 travel = glm::min(glm::max(motion.mean, -physics.maxVelocity), physics.maxVelocity);
    collider.Slide(body, travel + physics.baseVelocity, thrust.seconds, way);
    return glm::distance(motion.velocity, body.velocity);
}

struct Flown {
    PlaneState plane = PlaneState::None;
    std::optional<Trace> runway;  // what the craft has landed on
    double crash = 0;
    Vec3 slip{0};
};

Flown FlyPlane(Body& body, const Thrust& thrust, const Physics& physics, Collider& collider) {
    const Plane plane(thrust, physics.rules[Rule::Stall], physics.gravity, collider.up);
    const auto start = plane.FindRunway(body, collider);
    const double crash = Travel(body, start ? plane.Roll(body.velocity, start->normal) : plane.Fly(body.velocity),
                                thrust, physics, collider);

    const auto runway = plane.FindRunway(body, collider);
    body.onGround = runway.has_value();
    if (!runway)
        return {plane.IsStalled(body.velocity) ? PlaneState::Stalled : PlaneState::Flying, std::nullopt, crash};
    body.origin = runway->end;
    body.velocity = AlongPlane(body.velocity, runway->normal);
    collider.NoteTouch(*runway, body.velocity);
    return {PlaneState::Rolling, runway, crash};
}

Flown Fly(Body& body, const MoveCommand& command, const Physics& physics, const Tracer& world, Collider& collider) {
    const Thrust thrust = ThrustOf(body, command, physics);
    const Craft craft = physics.rules.Flies();
    if (craft == Craft::Plane)
        return FlyPlane(body, thrust, physics, collider);
    const bool wasOnGround = body.onGround;
    Slip slip(world, physics, thrust);
    const double crash =
        Travel(body, craft == Craft::Ship ? ShipMotion(body.velocity, thrust) : DriftMotion(body.velocity, thrust),
               thrust, physics, collider, &slip);
    return {PlaneState::None, Land(body, wasOnGround, collider), crash, slip.Shift()};
}

}  // namespace

MoveResult StepCraft(const Body& body, const MoveCommand& command, const Physics& physics, const Tracer& world) {
    MoveResult result;
    result.body = body;
    result.body.velocity = ClampedEachAxis(body.velocity, physics.maxVelocity);
    result.body.ducked = body.ducked || physics.rules.Size() == CraftSize::Small;
    // A flier has left no surface to fall back to.
    result.surface = GravitysUp(physics.rules, body.origin, kUp);
    Collider collider(world, HullOf(result.body), result.touches, result.surface);
    Flown flown;
    result.stuck =
        !collider.MoveFreely(result.body, [&] { flown = Fly(result.body, command, physics, world, collider); });
    if (result.stuck)
        return result;
    result.body.velocity = ClampedEachAxis(result.body.velocity, physics.maxVelocity);
    result.plane = flown.plane;
    result.crash = flown.crash;
    result.slip = flown.slip;
    result.groundEntity = flown.runway ? flown.runway->entity : kNoEntity;
    return result;
}

}  // namespace hli
