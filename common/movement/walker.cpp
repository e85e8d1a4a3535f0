#include "common/movement/walker.h"

#include "common/movement/footing.h"
#include "common/movement/gravity.h"
#include "common/movement/stride.h"

namespace hli {
namespace {

// Within a quarter of a degree, which is more than the wire's rounding.
bool IsSameWay(const Vec3& a, const Vec3& b) { return glm::dot(a, b) > 0.99999; }

class WalkerStep {
public:
    WalkerStep(const Body& body, const MoveCommand& command, const Physics& physics, const Tracer& world,
               MoveResult& result)
        : before_(body),
          command_(command),
          physics_(physics),
          world_(world),
          result_(result),
          climbs_(physics.rules.IsOn(Rule::Climb) && !command.intent.letsGo),
          isRound_(IsRound(physics.rules)),
          keepsSurface_(physics.rules.Falls() == Gravity::Surface && !command.intent.letsGo),
          collider_(world, HullOf(body), result.touches,
                    GravitysUp(physics.rules, body.origin,
                               keepsSurface_ ? physics.lastSurface.value_or(command.intent.surface) : kUp)) {}

    void Take(Legs& legs);

private:
    const Wish& TheWish() { return wish_ ? *wish_ : wish_.emplace(command_); }
    Vec3 UpOn(const Trace& face) const;
    MoveCommand CommandIn(const UpFrame& frame, bool hasFooting);
    Collider ColliderOf(const Body& body) const { return {world_, HullOf(body), result_.touches, collider_.up}; }

    void EndOffSurface(const Walked& walked);
    void EndOnSurface(const Walked& walked, const Trace& footing);
    bool KeepToCurve(const Collider& collider);
    bool SetDown(const Vec3& above, double depth, const Vec3& velocity, const Collider& collider);
    bool CrossRidge(const Walked& walked, const Collider& collider);
    void GoRound(const Walked& walked, const Trace& footing, bool legsHold);
    void RefitHull(const Walked& walked, const Trace& footing);
    void StandOn(const Trace& face);

    Body before_;
    const MoveCommand& command_;
    const Physics& physics_;
    const Tracer& world_;
    MoveResult& result_;
    bool climbs_;
    bool isRound_;
    bool keepsSurface_;
    Collider collider_;
    std::optional<Wish> wish_;  // an upright walker on open floor never needs it
};

void WalkerStep::Take(Legs& legs) {
    const auto footing = climbs_ && before_.onGround && physics_.medium == Medium::Air
                             ? FindFooting(before_, command_.intent.surface, isRound_, collider_)
                             : std::nullopt;
    if (footing && keepsSurface_)
        collider_.up = footing->normal;

    // The legs must not start inside a train, where prediction may have put them.
    if (footing && footing->entity > kWorldEntity && footing->normal != kUp)
        before_.origin = RoundedToFloat(footing->end);

    const UpFrame frame(footing ? UpOn(*footing) : collider_.up, before_.origin);
    const Walked walked = legs.Walk(before_, CommandIn(frame, footing.has_value()), frame, footing);
    result_.body = walked.body;
    result_.groundEntity = walked.groundEntity;
    result_.surface = collider_.up;

    constexpr double kLeaping = 1;
    // A face that leans can turn level travel upward, and that is no jump.
    const bool leaps =
        !walked.body.onGround && glm::dot(walked.blockedAt.value_or(walked.body.velocity), frame.Up()) > kLeaping;
    if (!walked.isOnFoot || !IsFinite(walked.body.origin + walked.body.velocity) || (footing && leaps))
        return;
    if (footing)
        EndOnSurface(walked, *footing);
    else
        EndOffSurface(walked);
}

// A planet is made of flat faces, and a walker who took each one's normal would feel every edge.
Vec3 WalkerStep::UpOn(const Trace& face) const {
    const bool isGravitys = (isRound_ || !climbs_) && !keepsSurface_ && collider_.IsFloor(face.normal);
    return isGravitys ? collider_.up : face.normal;
}

MoveCommand WalkerStep::CommandIn(const UpFrame& frame, bool hasFooting) {
    // Untouched, so that the path is exactly that of standard mode.
    if (frame.IsWorlds() && (command_.intent.viewUp == kUp || !command_.intent.viewFollows) &&
        command_.angles.roll == 0)
        return command_;
    if (physics_.medium != Medium::Air)
        return TheWish().Afloat(frame, physics_.medium == Medium::Water);
    return hasFooting ? TheWish().OnFoot(frame) : TheWish().InAir(frame);
}

void WalkerStep::EndOffSurface(const Walked& walked) {
    Body& body = result_.body;
    const Collider collider = ColliderOf(body);
    if (body.onGround && (climbs_ || keepsSurface_)) {
        const auto floor = walked.ground ? walked.ground : FindFloor(body, collider);
        result_.surface = floor ? UpOn(*floor) : collider.up;
        if (result_.surface != collider.up)
            body.velocity = AlongPlane(body.velocity, result_.surface);
    } else if (!body.onGround && climbs_ && walked.blockedAt && !TheWish().KeepsToFloor()) {
        const auto face = Grab(body, DirectionOf(TheWish().AlongView()), physics_.stepSize, collider);
        if (!face)
            return;
        // Taking hold breaks a fall, whose speed could otherwise be steered sideways.
        body.velocity = NoLongerThan(AlongPlane(body.velocity, face->normal), physics_.maxSpeed);
        StandOn(*face);
    }
}

void WalkerStep::EndOnSurface(const Walked& walked, const Trace& footing) {
    const Vec3 up = UpOn(footing);
    const Collider collider = ColliderOf(walked.body);
    // The legs may have changed their hull since they last looked.
    std::optional<Trace> ground = walked.body.ducked == before_.ducked ? walked.ground : std::nullopt;
    if (walked.body.onGround && !ground)
        ground = collider.CastDown(walked.body.origin, up, 2);
    const bool legsHold = ground && Hit(*ground) && IsSameWay(UpOn(*ground), up) && Bears(*ground, collider);
    if (legsHold)
        result_.surface = UpOn(*ground);

    if (isRound_ && up == collider_.up &&
        (CrossRidge(walked, collider) || (!walked.body.onGround && KeepToCurve(collider))))
        return;

    constexpr double kLeastStep = 0.5;
    if (walked.body.ducked != before_.ducked) {
        if (!legsHold)
            RefitHull(walked, footing);
    } else if (!legsHold || walked.blockedAt ||
               std::abs(glm::dot(walked.body.origin - footing.end, footing.normal)) > kLeastStep) {
        GoRound(walked, footing, legsHold);
    }
}

// A planet falls away under a long stride. This sets the walker down as the legs do after a short one, so that the path
// does not depend on which of the two it was.
bool WalkerStep::KeepToCurve(const Collider& collider) {
    return SetDown(result_.body.origin, physics_.stepSize, AlongPlane(result_.body.velocity, collider.up), collider);
}

bool WalkerStep::SetDown(const Vec3& above, double depth, const Vec3& velocity, const Collider& collider) {
    const Trace floor = collider.CastDown(above, collider.up, depth);
    if (!Hit(floor) || !collider.IsFloor(floor.normal))
        return false;
    result_.body.origin = floor.end;
    result_.body.velocity = velocity;
    StandOn(floor);
    return true;
}

// Stock legs step over a ridge between two of a planet's faces only if they land no lower than they began. Otherwise
// they lose speed on it, and the wire's rounding is enough to decide which.
bool WalkerStep::CrossRidge(const Walked& walked, const Collider& collider) {
    constexpr double kRounding = 0.01;
    if (!walked.blockedAt || walked.body.ducked != before_.ducked)
        return false;
    const Vec3 velocity = ClampedEachAxis(AlongPlane(*walked.blockedAt, collider.up), physics_.maxVelocity);
    if (glm::distance(velocity, AlongPlane(walked.body.velocity, collider.up)) < kRounding)
        return false;
    const Trace lifted = collider.Cast(before_.origin, collider.up * physics_.stepSize);
    const Vec3 travel = (velocity + AlongPlane(physics_.baseVelocity, collider.up)) * (command_.msec / 1000.0);
    const Trace over = collider.Cast(lifted.end, travel);
    return over.fraction >= 1 && SetDown(over.end, 2 * physics_.stepSize, velocity, collider);
}

// The legs have met a wall, a step or an edge. The same travel is tried as a climber's, and counts if it ends
// otherwise.
void WalkerStep::GoRound(const Walked& walked, const Trace& footing, bool legsHold) {
    const Vec3 up = UpOn(footing);
    Body body = walked.body;
    body.origin = footing.end;
    const Vec3 velocity = ClampedEachAxis(walked.blockedAt.value_or(walked.body.velocity), physics_.maxVelocity);
    body.velocity = ShortestArc(up, footing.normal) * AlongPlane(velocity, up);
    Stride stride(body, footing, &TheWish(), physics_, collider_);
    const auto face = stride.Take(command_.msec / 1000.0);
    result_.uses = stride.HasMetControl() && command_.moves.forward > 0;

    const bool goesOn = face && !stride.HasTurned() && IsSameWay(UpOn(*face), up);
    // On a level floor the legs' way is standard mode's, and gravity takes them down its stairs.
    const bool isLevel = !isRound_ && IsSameWay(up, collider_.up);
    const bool stepsDown = goesOn && isLevel && !walked.body.onGround && glm::dot(face->end - footing.end, up) < -1;
    // Elsewhere they meet creases that floors do not have, and may stall there.
    const bool hasStalled =
        goesOn && !isLevel &&
        2 * glm::distance(walked.body.origin, footing.end) < glm::distance(body.origin, footing.end);
    if (stepsDown || (legsHold && (goesOn || !face) && !hasStalled))
        return;
    const auto spot = face ? collider_.FreeSpotNear(body.origin) : std::nullopt;
    if (!spot)
        return EndOffSurface(walked);
    body.origin = *spot;
    body.velocity = ShortestArc(face->normal, UpOn(*face)) * body.velocity;
    result_.body = body;
    StandOn(*face);
}

// The hull changes along the world's z, whatever the frame's up. On a wall's edge, or where a map's two hulls differ,
// only one place for the new one may still touch the surface.
void WalkerStep::RefitHull(const Walked& walked, const Trace& footing) {
    if (IsSameWay(UpOn(footing), collider_.up))
        return EndOffSurface(walked);
    constexpr double kReach = 1.5;
    const Collider collider = ColliderOf(walked.body);
    const double change = std::abs(world_.HalfSizeOf(Hull::Standing).z - world_.HalfSizeOf(Hull::Ducked).z);
    Body& body = result_.body;
    body.velocity = AlongPlane(body.velocity, footing.normal);
    for (const double shift : {0.0, -change, change}) {
        const Vec3 origin = RoundedToFloat(footing.end + kUp * shift);
        const Trace contact = collider.Cast(origin, -footing.normal * kReach);
        if (Hit(contact) && IsGentle(contact.normal, footing.normal)) {
            body.origin = collider.FreeSpotNear(contact.end).value_or(origin);
            return StandOn(contact);
        }
    }
    body = before_;
    body.velocity = AlongPlane(walked.body.velocity, footing.normal);
    StandOn(footing);
}

void WalkerStep::StandOn(const Trace& face) {
    result_.body.onGround = true;
    result_.groundEntity = face.entity;
    result_.surface = UpOn(face);
    collider_.NoteTouch(face, result_.body.velocity);
}

}  // namespace

MoveResult StepWalker(const Body& body, const MoveCommand& command, const Physics& physics, const Tracer& world,
                      Legs& legs) {
    MoveResult result;
    WalkerStep(body, command, physics, world, result).Take(legs);
    return result;
}

}  // namespace hli
