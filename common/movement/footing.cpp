#include "common/movement/footing.h"

#include "common/math/geometry.h"

namespace hli {
namespace {

// Stock's: how near ground must be, and how fast a body must leave it to be free of it.
constexpr double kContactDistance = 2;
constexpr double kLeavingSpeed = 180;

bool Keeps(const Trace& hit, const Body& body) {
    return Hit(hit) && glm::dot(body.velocity, hit.normal) <= kLeavingSpeed;
}

std::optional<Trace> Beside(const Body& body, const Vec3& direction, const Collider& collider) {
    const Trace hit = collider.Cast(body.origin, direction * kContactDistance);
    return Keeps(hit, body) && Bears(hit, collider) ? std::optional(hit) : std::nullopt;
}

// A client's origin has been rounded on the wire, which can leave it just inside a slope or a train.
Trace ClaimedFace(const Body& body, const Vec3& claim, const Collider& collider) {
    const Trace hit = collider.CastDown(body.origin, claim, kContactDistance);
    if (!hit.startSolid || claim == kUp)
        return hit;
    if (hit.entity > kWorldEntity) {
        const Trace clear = collider.CastDown(body.origin + claim * kEntityRounding, claim, kContactDistance);
        if (Hit(clear) && IsGentle(clear.normal, claim))
            return clear;
    }
    const auto spot = collider.FreeSpotNear(body.origin);
    return spot ? collider.CastDown(*spot, claim, kContactDistance) : hit;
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

}  // namespace

bool Bears(const Trace& hit, const Collider& collider) {
    return collider.IsFloor(hit.normal) || (hit.climbable && !collider.IsSky(hit));
}

std::optional<Trace> Grab(const Body& body, const Vec3& direction, double stepSize, const Collider& collider) {
    const auto face = Beside(body, direction, collider);
    if (!face || WaitsAt(*face) || glm::dot(direction, face->normal) > -kHeadOn ||
        glm::dot(body.velocity, face->normal) > 1 || StepOnto(*face, collider.up, stepSize, collider))
        return std::nullopt;
    return face;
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
    const Trace hit = collider.CastDown(body.origin, collider.up, kContactDistance);
    return Keeps(hit, body) && collider.IsFloor(hit.normal) ? std::optional(hit) : std::nullopt;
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

std::optional<Trace> FindFooting(const Body& body, const Vec3& claim, bool isRound, const Collider& collider) {
    const Trace claimed = ClaimedFace(body, claim, collider);
    // Sky is looked for where a step ends, so no walker starts on it.
    const bool holds = Keeps(claimed, body) && (claimed.climbable || collider.IsFloor(claimed.normal));
    if (holds && (MovesAlong(body, claimed) || (isRound && collider.IsFloor(claimed.normal))))
        return claimed;
    const auto found = SurfaceMovedAlong(body, collider);
    return found || !holds ? found : claimed;
}

}  // namespace hli
