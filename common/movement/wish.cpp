#include "common/movement/wish.h"

namespace hli {

Wish::Wish(const MoveCommand& command)
    : command_(WithMovesQuantized(command)),
      view_(FromAngles(command_.angles)),
      follows_(command.intent.viewFollows),
      viewUp_(follows_ ? command.intent.viewUp : kUp),
      claimed_(command.intent.keepsHeading ? command.intent.surface : viewUp_) {
    // The left vector is level at any pitch, whereas the forward one vanishes at the poles.
    const Quat unrolled = follows_ ? view_ : FromAngles({0, command_.angles.yaw, 0});
    const Vec3 left = DirectionOf(AlongPlane(unrolled * kLeft, viewUp_));
    heading_ = glm::cross(left, viewUp_);
    level_ = heading_ * command_.moves.forward - left * command_.moves.side;
}

Vec3 Wish::AlongView() const { return view_ * Vec3{command_.moves.forward, -command_.moves.side, command_.moves.up}; }

Vec3 Wish::OnSurface(const Vec3& normal) const {
    return follows_ ? Carried(level_, normal) : SeenUpright(command_.moves, normal);
}

// Along the arc that the view has yet to turn through, and from there round any edge that the client has not heard of.
Vec3 Wish::Carried(const Vec3& level, const Vec3& normal) const {
    if (claimed_ == viewUp_)
        return normal == viewUp_ ? level : ShortestArc(viewUp_, normal, heading_) * level;
    const Quat toClaimed = ShortestArc(viewUp_, claimed_, heading_);
    return ShortestArc(claimed_, normal, toClaimed * heading_) * (toClaimed * level);
}

// Floors and ceilings are crossed the way the player faces. On a wall, toward it is up, and pitch steers too.
Vec3 Wish::SeenUpright(const Moves& moves, const Vec3& normal) const {
    const Vec3 level = heading_ * moves.forward + glm::cross(heading_, kUp) * moves.side;
    if (IsLevel(normal))
        return ShortestArc(normal.z > 0 ? kUp : -kUp, normal) * level;
    const Vec3 seen = FromAngles({command_.angles.pitch, command_.angles.yaw, 0}) * Vec3{moves.forward, -moves.side, 0};
    const Vec3 uphill = DirectionOf(AlongPlane(kUp, normal));
    return NoLongerThan(ShortestArc(kUp, normal) * AlongPlane(seen, kUp) + uphill * seen.z, glm::length(level));
}

MoveCommand Wish::Facing(const Vec3& heading, const UpFrame& frame) const {
    const Vec3 aim = view_ * kForward;
    const Vec3 turned = frame.In(heading);
    MoveCommand local = command_;
    local.angles = {Atan2Degrees(-glm::dot(aim, viewUp_), std::abs(glm::dot(aim, heading_))),
                    Atan2Degrees(turned.y, turned.x), 0};
    return local;
}

MoveCommand Wish::Seeking(const Vec3& wish, const Vec3& heading, const UpFrame& frame) const {
    const Vec3 level = DirectionOf(AlongPlane(heading, frame.Up()));
    const Vec3 ahead = level != Vec3{0} ? level : frame.Out(kForward);
    MoveCommand local = Facing(ahead, frame);
    local.moves = {glm::dot(wish, ahead), glm::dot(wish, glm::cross(ahead, frame.Up())), command_.moves.up};
    return local;
}

MoveCommand Wish::OnFoot(const UpFrame& frame) const {
    if (follows_)
        return Facing(Carried(heading_, frame.Up()), frame);
    return Seeking(SeenUpright(command_.moves, frame.Up()), SeenUpright({1, 0, 0}, frame.Up()), frame);
}

// Not carried as on foot, or the key that led up a wall would steer a jump from it straight back.
MoveCommand Wish::InAir(const UpFrame& frame) const { return Seeking(level_, heading_, frame); }

MoveCommand Wish::Afloat(const UpFrame& frame, bool swims) const {
    MoveCommand local = command_;
    if (!frame.IsWorlds())
        local.angles = ToAngles(glm::conjugate(ShortestArc(kUp, frame.Up())) * view_);
    local.moves = MovesForStockMovement(command_.moves, local.angles, swims);
    return local;
}

Moves MovesAlong(const Vec3& heading, const MoveCommand& command) {
    MoveCommand ahead = Quantized(command);
    ahead.moves = {1, 0, 0};
    const Vec3& normal = ahead.intent.surface;
    const Vec3 taken = Wish(ahead).OnSurface(normal);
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
