#include "common/movement/wish.h"

#include "common/math/geometry.h"

namespace hli {
namespace {

// Stock's caps and slowdowns.
Moves Limited(const MoveCommand& command, const Body& body, double maxSpeed) {
    constexpr double kSlowed = 1.0 / 3;
    const bool pulling = body.onGround && (command.buttons & kUseButton) != 0;
    const Vec3 asked{command.moves.forward, command.moves.side, command.moves.up};
    const Vec3 moves = NoLongerThan(asked, maxSpeed * (pulling ? kSlowed : 1)) * (body.ducked ? kSlowed : 1);
    return {moves.x, moves.y, moves.z};
}

}  // namespace

Wish::Wish(const MoveCommand& command, const Body& body, double maxSpeed)
    : angles_(command.angles),
      view_(FromAngles(command.angles)),
      follows_(command.intent.mode == Mode::Wall && command.intent.viewFollows),
      viewUp_(follows_ ? command.intent.viewUp : kUp),
      claimed_(command.intent.keepsHeading ? command.intent.surface : viewUp_),
      moves_(Limited(command, body, maxSpeed)) {
    // The left vector is level at any pitch, whereas the forward one vanishes at the poles.
    const Quat unrolled = follows_ ? view_ : FromAngles({0, angles_.yaw, 0});
    const Vec3 left = DirectionOf(AlongPlane(unrolled * kLeft, viewUp_));
    heading_ = glm::cross(left, viewUp_);
    level_ = heading_ * moves_.forward - left * moves_.side;
}

Vec3 Wish::InFlight() const { return view_ * Vec3{moves_.forward, -moves_.side, moves_.up}; }

Vec3 Wish::InNoclip() const {
    return FromAngles({angles_.pitch, angles_.yaw, 0}) * Vec3{moves_.forward, -moves_.side, 0} + kUp * moves_.up;
}

Vec3 Wish::InAir() const { return AlongPlane(level_, kUp); }

// The view lags the surface, so the wish is carried along the arc that the view has yet to turn through, and from there
// round any edge that the client has not heard of.
Vec3 Wish::OnSurface(const Vec3& normal) const {
    if (!follows_)
        return OnSurfaceSeenUpright(normal);
    const Quat toClaimed = ShortestArc(viewUp_, claimed_, heading_);
    return ShortestArc(claimed_, normal, toClaimed * heading_) * (toClaimed * level_);
}

// Floors and ceilings are crossed the way the player faces. On a wall, toward it is up, and pitch steers too.
Vec3 Wish::OnSurfaceSeenUpright(const Vec3& normal) const {
    if (IsLevel(normal))
        return ShortestArc(normal.z > 0 ? kUp : -kUp, normal) * level_;
    const Vec3 seen = FromAngles({angles_.pitch, angles_.yaw, 0}) * Vec3{moves_.forward, -moves_.side, 0};
    const Vec3 uphill = DirectionOf(AlongPlane(kUp, normal));
    return NoLongerThan(ShortestArc(kUp, normal) * AlongPlane(seen, kUp) + uphill * seen.z, glm::length(level_));
}

Moves MovesAlong(const Vec3& heading, const MoveCommand& command) {
    MoveCommand ahead = Quantized(command);
    ahead.moves = {1, 0, 0};
    const Vec3& normal = ahead.intent.surface;
    const Vec3 taken = Wish(ahead, {}, 1).OnSurface(normal);
    const double cos = glm::dot(heading, taken);
    const double sin = glm::dot(heading, glm::cross(taken, normal));
    // Less than this is the wire's rounding.
    constexpr double kStraight = 0.99999;
    const Moves& moves = command.moves;
    return cos > kStraight
               ? moves
               : Moves{moves.forward * cos - moves.side * sin, moves.forward * sin + moves.side * cos, moves.up};
}

}  // namespace hli
