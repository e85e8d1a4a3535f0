#include "common/movement/walker.h"

#include <algorithm>

#include "common/math/geometry.h"
#include "common/movement/footing.h"
#include "common/movement/stride.h"

namespace hli {
namespace {

// Stock's: enough to rise 45 units under normal gravity, and the most that steering adds in the air.
constexpr double kJumpSpeed = 268.3281573;
constexpr double kAirSteeringSpeed = 30;

Vec3 AfterFriction(const Vec3& velocity, const Physics& physics, double seconds) {
    const double speed = glm::length(velocity);
    const double lost = std::max(speed, physics.stopSpeed) * physics.friction * seconds;
    return DirectionOf(velocity) * std::max(speed - lost, 0.0);
}

// Unlike stock's, this cannot be steered past the top speed.
Vec3 Accelerated(const Vec3& velocity, const Vec3& wish, double goalSpeed, double gain, double maxSpeed) {
    const Vec3 direction = DirectionOf(wish);
    const double added = std::max(std::min(goalSpeed - glm::dot(velocity, direction), gain * glm::length(wish)), 0.0);
    return NoLongerThan(velocity + direction * added, std::max(glm::length(velocity), maxSpeed));
}

void Run(Body& body, const Vec3& normal, const Wish& wish, const Physics& physics, double seconds) {
    const Vec3 wanted = wish.OnSurface(normal);
    const Vec3 slowed = AfterFriction(AlongPlane(body.velocity, normal), physics, seconds);
    body.velocity = Accelerated(slowed, wanted, glm::length(wanted), physics.accelerate * seconds, physics.maxSpeed);
}

// A jump off a wall must not be a faster way to cross a room.
void Jump(Body& body, const Vec3& up, double maxSpeed) {
    const double limit = std::max(glm::length(body.velocity), maxSpeed);
    const Vec3 leap = AlongPlane(body.velocity, up) + up * kJumpSpeed;
    body.velocity = NoLongerThan(AlongPlane(leap, kUp), limit) + kUp * leap.z;
}

// Half-Life's long jump module: a jump on the move, just after starting to duck.
bool LeapsFar(const Body& body, const MoveCommand& command, const Physics& physics) {
    constexpr double kLeastSpeed = 50;
    return physics.longJump && (command.buttons & kDuckButton) != 0 && !body.ducked &&
           glm::length(body.velocity) > kLeastSpeed;
}

void LongJump(Body& body, const Vec3& up) {
    constexpr double kAlong = 560;
    constexpr double kAway = 299.33;
    body.velocity = DirectionOf(AlongPlane(body.velocity, up)) * kAlong + up * kAway;
}

std::optional<Trace> Fall(Body& body, const Wish& wish, const Physics& physics, double seconds, Collider& collider) {
    const Vec3 wanted = wish.InAir();
    const double goalSpeed = std::min(glm::length(wanted), kAirSteeringSpeed);
    const Vec3 level = Accelerated(AlongPlane(body.velocity, kUp), wanted, goalSpeed, physics.airAccelerate * seconds,
                                   physics.maxSpeed);
    const double gained = (physics.baseVelocity.z - physics.gravity) * seconds;
    body.velocity = level + kUp * (body.velocity.z + gained);
    collider.Slide(body, body.velocity - kUp * (gained / 2) + AlongPlane(physics.baseVelocity, kUp), seconds);

    const auto floor = FindFloor(body, collider);
    if (floor) {
        body.origin = floor->end;
        body.velocity = AlongPlane(body.velocity, floor->normal);
    }
    return floor;
}

}  // namespace

std::optional<Trace> Walk(Body& body, const MoveCommand& command, const Wish& wish, const Physics& physics,
                          Collider& collider) {
    const double seconds = command.msec / 1000.0;
    auto ground = FindFooting(body, command, wish, physics.stepSize, collider);
    // Taking hold of a wall breaks a fall, whose speed could otherwise be steered sideways.
    if (ground && !body.onGround && !IsFloor(ground->normal))
        body.velocity = NoLongerThan(AlongPlane(body.velocity, ground->normal), physics.maxSpeed);

    const bool jumpPressed = (command.buttons & kJumpButton) != 0;
    if (ground && jumpPressed && !body.jumpHeld) {
        if (LeapsFar(body, command, physics))
            LongJump(body, ground->normal);
        else
            Jump(body, command.intent.mode == Mode::Wall ? ground->normal : kUp, physics.maxSpeed);
        ground.reset();
    }
    body.jumpHeld = jumpPressed;

    if (ground) {
        body.origin = ground->end;
        Run(body, ground->normal, wish, physics, seconds);
        ground = Stride(body, *ground, command, wish, physics, collider).Take(seconds);
    } else {
        ground = Fall(body, wish, physics, seconds, collider);
    }

    body.onGround = ground.has_value();
    if (ground)
        collider.NoteTouch(*ground, body.velocity);
    return ground;
}

}  // namespace hli
