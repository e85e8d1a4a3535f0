#include "common/movement/plain_walk.h"

#include <algorithm>
#include <glm/common.hpp>

#include "common/movement/footing.h"
#include "common/movement/stance.h"
#include "common/movement/stride.h"

namespace hli {
namespace {

// Stock's: enough to rise 45 units under normal gravity, and the most that steering adds in the air.
constexpr double kJumpSpeed = 268.3281573;
constexpr double kAirSteeringSpeed = 30;

// With stock's caps and slowdowns.
Vec3 LevelWish(const MoveCommand& command, const Body& body, double maxSpeed) {
    constexpr double kSlowed = 1.0 / 3;
    const bool pulling = body.onGround && (command.buttons & kUseButton) != 0;
    const Vec3 asked{command.moves.forward, command.moves.side, command.moves.up};
    const Vec3 moves = NoLongerThan(asked, maxSpeed * (pulling ? kSlowed : 1)) * (body.ducked ? kSlowed : 1);
    const SinCos yaw = SinCosOf(command.angles.yaw);
    return {moves.x * yaw.cos + moves.y * yaw.sin, moves.x * yaw.sin - moves.y * yaw.cos, 0};
}

Vec3 AfterFriction(const Vec3& velocity, const Physics& physics, double seconds) {
    const double speed = glm::length(velocity);
    const double lost = std::max(speed, physics.stopSpeed) * physics.friction * seconds;
    return speed > lost ? velocity * (1 - lost / speed) : Vec3{0};
}

// Unlike stock's, this cannot be steered past the top speed.
Vec3 Accelerated(const Vec3& velocity, const Vec3& wish, double goalSpeed, double gain, double maxSpeed) {
    const Vec3 direction = DirectionOf(wish);
    const double added = std::max(std::min(goalSpeed - glm::dot(velocity, direction), gain * glm::length(wish)), 0.0);
    return NoLongerThan(velocity + direction * added, std::max(glm::length(velocity), maxSpeed));
}

// With Half-Life's long jump module, a jump on the move just after starting to duck goes far.
void Jump(Body& body, const MoveCommand& command, const Physics& physics) {
    constexpr double kLeastSpeed = 50;
    constexpr double kFarAlong = 560;
    constexpr double kFarUp = 299.33;
    const Vec3 level = AlongPlane(body.velocity, kUp);
    const bool leapsFar =
        physics.longJump && (command.buttons & kDuckButton) != 0 && !body.ducked && glm::length(level) > kLeastSpeed;
    body.velocity = leapsFar ? DirectionOf(level) * kFarAlong + kUp * kFarUp : level + kUp * kJumpSpeed;
}

std::optional<Trace> Run(Body& body, const Trace& floor, const Vec3& wish, const Physics& physics, double seconds,
                         Collider& collider, float steered[3]) {
    const Vec3 wanted = floor.normal == kUp ? wish : ShortestArc(kUp, floor.normal) * wish;
    const Vec3 slowed = AfterFriction(AlongPlane(body.velocity, floor.normal), physics, seconds);
    body.origin = floor.end;
    body.velocity = Accelerated(slowed, wanted, glm::length(wanted), physics.accelerate * seconds, physics.maxSpeed);
    StoreVector(body.velocity + AlongPlane(physics.baseVelocity, kUp), steered);
    return Stride(body, floor, nullptr, physics, collider).Take(seconds);
}

std::optional<Trace> Fall(Body& body, const Vec3& wish, const Physics& physics, double seconds, Collider& collider,
                          float steered[3]) {
    const double goalSpeed = std::min(glm::length(wish), kAirSteeringSpeed);
    const Vec3 level =
        Accelerated(AlongPlane(body.velocity, kUp), wish, goalSpeed, physics.airAccelerate * seconds, physics.maxSpeed);
    const double gained = (physics.baseVelocity.z - physics.gravity) * seconds;
    body.velocity = level + kUp * (body.velocity.z + gained);
    const Vec3 travel = body.velocity - kUp * (gained / 2) + AlongPlane(physics.baseVelocity, kUp);
    StoreVector(travel, steered);
    collider.Slide(body, travel, seconds);

    const auto floor = FindFloor(body, collider);
    if (floor) {
        body.origin = floor->end;
        body.velocity = AlongPlane(body.velocity, floor->normal);
    }
    return floor;
}

class TurnedWorld final : public Tracer {
public:
    TurnedWorld(const Tracer& world, const UpFrame& frame) : world_(world), frame_(frame) {}

    Vec3 PointOut(const Vec3& point) const { return RoundedToFloat(frame_.PointOut(point)); }

    Trace Move(const Vec3& start, const Vec3& end, Hull hull) const override {
        Trace trace = world_.Move(PointOut(start), PointOut(end), hull);
        trace.end = glm::mix(start, end, trace.fraction);
        trace.normal = frame_.In(trace.normal);
        isBlocked |= Hit(trace) && Blocks(end - start, trace.normal);
        return trace;
    }

    bool HitsSky(const Vec3& start, const Vec3& end) const override {
        return world_.HitsSky(PointOut(start), PointOut(end));
    }

    Vec3 HalfSizeOf(Hull hull) const override {
        const Vec3 half = world_.HalfSizeOf(hull);
        return {half.x, half.y, glm::dot(glm::abs(frame_.Up()), half)};
    }

    mutable bool isBlocked = false;

private:
    const Tracer& world_;
    const UpFrame& frame_;
};

}  // namespace

MoveResult WalkPlainly(const Body& before, const MoveCommand& command, const Physics& physics, const Tracer& world,
                       float steered[3]) {
    MoveResult result;
    Body& body = result.body = before;
    Collider collider(world, HullOf(body), result.touches);
    const double seconds = command.msec / 1000.0;
    const Vec3 wish = LevelWish(command, body, physics.maxSpeed);
    const bool jumpPressed = (command.buttons & kJumpButton) != 0;
    std::optional<Trace> floor;
    result.stuck = !collider.MoveFreely(body, [&] {
        floor = FindFloor(body, collider);
        if (floor && jumpPressed && !body.jumpHeld) {
            Jump(body, command, physics);
            floor.reset();
        }
        floor = floor ? Run(body, *floor, wish, physics, seconds, collider, steered)
                      : Fall(body, wish, physics, seconds, collider, steered);
    });
    if (result.stuck)
        return result;

    body.jumpHeld = jumpPressed;
    body.onGround = floor.has_value();
    if (floor) {
        result.groundEntity = floor->entity;
        collider.NoteTouch(*floor, body.velocity);
    }
    ChangeStance(body, command, world);
    return result;
}

Vec3 FreeWish(const MoveCommand& command, double topSpeed) {
    const Vec3 moves = NoLongerThan({command.moves.forward, -command.moves.side, command.moves.up}, topSpeed);
    if (moves == Vec3{0})
        return moves;
    return FromAngles({command.angles.pitch, command.angles.yaw, 0}) * Vec3{moves.x, moves.y, 0} + kUp * moves.z;
}

Walked PlainLegs::Walk(const Body& body, const MoveCommand& command, const UpFrame& frame,
                       const std::optional<Trace>& /*footing*/) {
    const TurnedWorld turned(world_, frame);
    Body local = body;
    local.velocity = frame.In(body.velocity);
    Physics physics = physics_;
    physics.baseVelocity = frame.In(physics.baseVelocity);
    float steered[3]{};
    const MoveResult result = WalkPlainly(local, command, physics, turned, steered);

    isStuck = result.stuck;
    touches = result.touches;
    for (std::size_t i = 0; i < touches.count; ++i) {
        Touch& touch = touches.list[i];
        touch.trace.end = frame.PointOut(touch.trace.end);
        touch.trace.normal = frame.Out(touch.trace.normal);
        touch.velocity = frame.Out(touch.velocity);
    }
    Walked walked{result.body, result.groundEntity, !result.stuck, std::nullopt, std::nullopt};
    walked.body.origin = turned.PointOut(result.body.origin);
    walked.body.velocity = frame.Out(result.body.velocity);
    if (turned.isBlocked)
        walked.blockedAt = frame.Out(LoadVector(steered) - AlongPlane(physics.baseVelocity, kUp));
    return walked;
}

}  // namespace hli
