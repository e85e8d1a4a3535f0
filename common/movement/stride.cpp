#include "common/movement/stride.h"

#include <algorithm>

#include "common/math/geometry.h"
#include "common/movement/footing.h"

namespace hli {
namespace {

// How squarely a wish on the surface `normal` leads away from the plane `other`: from -1 to 1.
double Departure(const Vec3& wish, const Vec3& normal, const Vec3& other) {
    return glm::dot(DirectionOf(wish), DirectionOf(AlongPlane(other, normal)));
}

}  // namespace

Stride::Stride(Body& body, const Trace& ground, const Wish* wish, const Physics& physics, Collider& collider)
    : body_(body),
      wish_(wish),
      collider_(collider),
      climbs_(wish && !(collider.IsFloor(ground.normal) && wish->KeepsToFloor())),
      stepSize_(physics.stepSize),
      carried_(AlongPlane(physics.baseVelocity, collider.up)),
      ground_(ground) {}

std::optional<Trace> Stride::Take(double seconds) {
    Advance(seconds);
    return Settle();
}

void Stride::Advance(double seconds) {
    ClipPlanes walls;
    Trace lastWall;
    Vec3 clearance{0};
    for (int bump = 0; bump < kMaxBumps; ++bump) {
        const Vec3 travel = walls.Clip(AlongPlane(body_.velocity + carried_, ground_.normal));
        if (travel == Vec3{0})
            break;
        const Trace trace = collider_.Cast(body_.origin, travel * seconds + clearance);
        body_.origin = trace.end;
        if (!Hit(trace))
            break;
        collider_.NoteTouch(trace, body_.velocity);
        seconds *= 1 - trace.fraction;
        clearance += Collider::Clearance(trace);
        if (StepUp(trace))
            continue;
        walls.Add(DirectionOf(AlongPlane(trace.normal, ground_.normal)));
        const bool isWedged =
            bump > 0 && climbs_ && DirectionOf(walls.Clip(wish_->OnSurface(ground_.normal))) == Vec3{0};
        // The wall that the walker pushes at may be the one that has led them into this one.
        lastWall.end = trace.end;
        if (TurnInside(trace, isWedged) || (isWedged && Hit(lastWall) && TurnInside(lastWall, true)))
            walls.Clear();
        lastWall = trace;
    }
    body_.velocity = walls.Clip(body_.velocity);
}

// Seen from a wall, a staircase is a staircase too. Where the riser is a floor, only trim is stepped over, so that
// the walker comes upright on stairs.
double Stride::StepHeight(const Vec3& riser) const {
    return collider_.IsFloor(riser) && !collider_.IsFloor(ground_.normal) ? stepSize_ / 3 : stepSize_;
}

bool Stride::CanStandOn(const Trace& face) const {
    return wish_ ? Bears(face, collider_) : collider_.IsFloor(face.normal);
}

bool Stride::StepUp(const Trace& face) {
    if (IsGentle(face.normal, Up()))
        return false;
    const auto tread = StepOnto(face, Up(), StepHeight(face.normal), collider_);
    if (tread)
        body_.origin = tread->end;
    return tread.has_value();
}

// One turn a command: the view must hear of each surface, or it could not tell which way round the walker went.
bool Stride::TurnInside(const Trace& face, bool isWedged) {
    if (turned_ || WaitsAt(face) || !WantsInsideTurn(face.normal, isWedged) || StopsToUse(face) || !CanStandOn(face))
        return false;
    turned_ = !IsGentle(face.normal, ground_.normal);
    StandOn(face);
    return true;
}

// From a floor, a crate is pushed and a control is used. A jump still takes hold of either.
bool Stride::StopsToUse(const Trace& face) {
    if (!collider_.IsFloor(ground_.normal) || IsGentle(face.normal, ground_.normal))
        return false;
    hasMetControl_ = hasMetControl_ || (!face.crate && collider_.FacesControl(face));
    return face.crate || hasMetControl_;
}

// To an upright view, the keys mean something else on a ceiling than on the wall that it leans out of.
bool Stride::KeysMeanTheSameOn(const Vec3& normal) const {
    return !wish_ || wish_->ViewFollows() || IsFloor(-normal) == IsFloor(-ground_.normal);
}

// A corner does not flicker because no face is taken on which the same keys would lead straight back.
bool Stride::WantsInsideTurn(const Vec3& normal, bool isWedged) const {
    const Vec3& current = ground_.normal;
    if (IsGentle(normal, Up()) && KeysMeanTheSameOn(normal))
        return DirectionOf(AlongPlane(normal, current)) != Vec3{0};
    // Two faces that are each only grazed can still close in on a walker.
    const double headOn = isWedged ? kHeadOn / 8 : kHeadOn;
    if (!climbs_ || Departure(wish_->OnSurface(current), current, normal) > -headOn)
        return false;
    // An upright view faces the wall that it climbs, and must still be able to leave it at either end.
    const bool leavesWall = !wish_->ViewFollows() && IsLevel(normal) && !IsLevel(current);
    return leavesWall || Departure(wish_->OnSurface(normal), normal, current) > headOn / 2;
}

std::optional<Trace> Stride::Settle() {
    const Vec3 moved = AlongPlane(body_.origin - ground_.end, Up());
    const double reach = StepHeight(DirectionOf(moved)) + glm::length(moved) / 2;
    const Trace below = collider_.CastDown(body_.origin, Up(), reach);
    if (below.startSolid)
        return HoldBack();
    if (Hit(below) && IsGentle(below.normal, Up())) {
        const bool leadsBack = !KeysMeanTheSameOn(below.normal) &&
                               glm::dot(wish_->OnSurface(below.normal), wish_->OnSurface(ground_.normal)) < 0;
        if (!leadsBack && CanStandOn(below))
            return StandOn(below);
        // The side of a step may bear a walker whom its foot does not.
        const bool isStep = glm::distance(below.end, body_.origin) > glm::length(moved) + 1;
        const auto side = !leadsBack && isStep && climbs_ ? TurnOutside(below) : std::nullopt;
        return side ? side : SlideAlongBorder();
    }
    // A conveyor throws its rider off the end.
    return climbs_ && carried_ == Vec3{0} ? TurnOutside(below) : std::nullopt;
}

std::optional<Trace> Stride::TurnOutside(const Trace& below) {
    const Trace face = FaceBeyondEdge(below);
    if (!Hit(face) || !CanStandOn(face))
        return std::nullopt;
    // Where the ground ends beside a wall that the walker was sliding along, that wall is the way on.
    const bool isAhead = glm::dot(wish_->OnSurface(ground_.normal), face.normal) < 0;
    return !isAhead && LeadsBackOverEdge(face) ? HoldBack() : StandOn(face);
}

// Drops a little past the edge and looks back for its other face.
Trace Stride::FaceBeyondEdge(const Trace& below) const {
    constexpr double kLeastDrop = 0.25;
    const Vec3 moved = AlongPlane(body_.origin - ground_.end, ground_.normal);
    const double drop = std::max(glm::length(moved) / 2, kLeastDrop);
    if (Hit(below) && glm::distance(below.end, body_.origin) <= drop)
        return below;

    const Vec3 back = -moved - DirectionOf(moved) * drop;
    const Trace first = collider_.Cast(body_.origin - ground_.normal * drop, back);
    if (!Hit(first) || glm::dot(first.normal, DirectionOf(moved)) > kHeadOn)
        return first;
    // So glancing a face may be only a wall that the walker was sliding along.
    const Trace second = collider_.Glance(first, back);
    return Hit(second) ? second : first;
}

bool Stride::LeadsBackOverEdge(const Trace& face) const {
    constexpr double kAlongEdge = 0.02;
    return Departure(wish_->OnSurface(face.normal), face.normal, ground_.normal) > kAlongEdge;
}

Trace Stride::StandOn(const Trace& surface) {
    body_.origin = surface.end;
    if (surface.normal != ground_.normal)
        body_.velocity = ShortestArc(ground_.normal, surface.normal) * body_.velocity;
    ground_ = surface;
    return ground_;
}

// Where a surface goes on as one that cannot be taken, no trace shows which way the border runs, so two directions on
// it are tried.
Trace Stride::SlideAlongBorder() {
    constexpr double kReach = 1;
    const Vec3 moved = body_.origin - ground_.end;
    const Vec3 first = DirectionOf(AlongPlane(std::abs(ground_.normal.x) < 0.7 ? kForward : kLeft, ground_.normal));
    std::array axes{first, glm::cross(ground_.normal, first)};
    if (std::abs(glm::dot(moved, axes[0])) < std::abs(glm::dot(moved, axes[1])))
        std::swap(axes[0], axes[1]);

    for (const Vec3& axis : axes) {
        const Trace along = collider_.Cast(ground_.end, axis * glm::dot(moved, axis));
        const Trace below = collider_.Cast(along.end, -Up() * kReach);
        if (Hit(below) && IsGentle(below.normal, Up()) && KeysMeanTheSameOn(below.normal) && CanStandOn(below)) {
            body_.velocity = axis * glm::dot(body_.velocity, axis);
            return StandOn(below);
        }
    }
    return HoldBack();
}

Trace Stride::HoldBack() {
    body_.origin = ground_.end;
    body_.velocity = Vec3{0};
    return ground_;
}

}  // namespace hli
