#include "common/movement/footing.h"

#include "common/math/geometry.h"

namespace hli {
namespace {

// Stock's: how near ground must be, and how fast a body must leave it to be free of it.
constexpr double kContactDistance = 2;
constexpr double kLeavingSpeed = 180;

std::optional<Trace> IfItHolds(const Trace& hit, const Body& body, Mode mode, const Collider& collider) {
    if (Hit(hit) && glm::dot(body.velocity, hit.normal) <= kLeavingSpeed && Bears(hit, mode, collider))
        return hit;
    return std::nullopt;
}

std::optional<Trace> Underfoot(const Body& body, const Vec3& up, Mode mode, const Collider& collider) {
    return IfItHolds(collider.CastDown(body.origin, up, kContactDistance), body, mode, collider);
}

std::optional<Trace> Beside(const Body& body, const Vec3& direction, const Collider& collider) {
    return IfItHolds(collider.Cast(body.origin, direction * kContactDistance), body, Mode::Wall, collider);
}

bool MovesAlong(const Body& body, const Trace& surface) {
    constexpr double kSlack = 2;
    return std::abs(glm::dot(body.velocity, surface.normal)) < kSlack;
}

// The client's claim is early or late by a command when prediction was off at an edge, and later still without
// prediction. A walker's velocity lies in its surface, which tells the true one from its neighbour.
std::optional<Trace> SurfaceMovedAlong(const Body& body, const Collider& collider) {
    constexpr Vec3 kDirections[] = {{0, 0, -1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}};
    for (const Vec3& direction : kDirections) {
        const auto contact = Beside(body, direction, collider);
        if (contact && MovesAlong(body, *contact))
            return contact;
    }
    return std::nullopt;
}

// A body in the air takes hold of what it is steered at, unless that is only a stair.
std::optional<Trace> Grab(const Body& body, const Wish& wish, double stepSize, const Collider& collider) {
    const Vec3 direction = DirectionOf(wish.InFlight());
    const auto face = Beside(body, direction, collider);
    if (!face || WaitsAt(*face) || glm::dot(direction, face->normal) > -kHeadOn ||
        glm::dot(body.velocity, face->normal) > 1 || StepOnto(*face, kUp, stepSize, collider))
        return std::nullopt;
    return face;
}

}  // namespace

bool Bears(const Trace& hit, Mode mode, const Collider& collider) {
    return IsFloor(hit.normal) || (mode == Mode::Wall && hit.climbable && !collider.IsSky(hit));
}

std::optional<Trace> StepOnto(const Trace& face, const Vec3& up, double height, const Collider& collider) {
    constexpr double kToehold = 0.125;
    const Vec3 inward = -DirectionOf(AlongPlane(face.normal, up));
    if (inward == Vec3{0})
        return std::nullopt;
    const Trace lifted = collider.Cast(face.end, up * height);
    const Trace over = collider.Cast(lifted.end, inward * kToehold);
    if (over.fraction < 1)
        return std::nullopt;
    const Trace tread = collider.Cast(over.end, -up * (height + kToehold));
    if (Hit(tread) && IsGentle(tread.normal, up))
        return tread;
    return std::nullopt;
}

std::optional<Trace> FindFloor(const Body& body, const Collider& collider) {
    return Underfoot(body, kUp, Mode::Standard, collider);
}

std::optional<Trace> Land(Body& body, bool wasOnGround, Collider& collider) {
    constexpr double kRisingSpeed = 1;
    const auto floor = wasOnGround || collider.HasMetFloor() ? FindFloor(body, collider) : std::nullopt;
    body.onGround = floor && glm::dot(body.velocity, floor->normal) < kRisingSpeed;
    if (!body.onGround)
        return std::nullopt;
    collider.NoteTouch(*floor, body.velocity);
    return floor;
}

std::optional<Trace> FindFooting(const Body& body, const MoveCommand& command, const Wish& wish, double stepSize,
                                 const Collider& collider) {
    if (command.intent.mode != Mode::Wall)
        return FindFloor(body, collider);
    if (!body.onGround) {
        const auto floor = FindFloor(body, collider);
        return floor || (command.buttons & kUseButton) != 0 ? floor : Grab(body, wish, stepSize, collider);
    }
    const auto claimed = Underfoot(body, command.intent.surface, Mode::Wall, collider);
    if (claimed && MovesAlong(body, *claimed))
        return claimed;
    const auto found = SurfaceMovedAlong(body, collider);
    return found ? found : claimed;
}

}  // namespace hli
