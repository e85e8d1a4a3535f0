#include "common/craft/slip.h"

#include <algorithm>
#include <glm/common.hpp>
#include <utility>

#include "common/movement/footing.h"

namespace hli {
namespace {

// A way must lead this far past the face, or a ship would dodge every piece of trim on a wall that stops it anyway.
constexpr double kLeastDepth = 12;
// The ship is left this far in, where a hull that does not fit cannot come back.
constexpr double kJustInside = 0.125;

double Extent(const Vec3& halfSize, const Vec3& direction) { return glm::dot(halfSize, glm::abs(direction)); }

// A ship that slides along a face looks for a way through only as it crosses a grid, which is finer than any opening.
bool IsBetweenLooks(const Trace& face, const Vec3& travel, double seconds) {
    constexpr double kGrid = 24;
    constexpr double kGrazing = 0.1;
    // At a high frame rate it does not touch the face in every command.
    constexpr double kLeastRun = 4;
    const double speed = glm::length(travel);
    const Vec3 run = DirectionOf(travel) * std::max(speed * seconds, kLeastRun);
    return -glm::dot(travel, face.normal) < kGrazing * speed &&
           glm::floor(face.end / kGrid) == glm::floor((face.end - run) / kGrid);
}

// A ship is never moved against its heading. Along a floor it slides to any edge ahead by itself.
bool SuitsHeading(const Vec3& shift, const Vec3& heading, const Vec3& normal) {
    constexpr double kAcross = 0.5;
    const double ahead = glm::dot(DirectionOf(shift), heading);
    return ahead > -kAcross && (ahead < kAcross || !IsLevel(normal));
}

}  // namespace

Slip::Slip(const Tracer& world, const Physics& physics, const Thrust& thrust)
    : world_(world),
      stepSize_(physics.stepSize),
      mayShrink_(physics.rules.Size() != CraftSize::Player),
      thrust_(thrust) {}

bool Slip::Take(Body& body, const Trace& face, const Vec3& travel) {
    const Vec3& normal = face.normal;
    if (IsBetweenLooks(face, travel, thrust_.seconds))
        return false;
    const Vec3 thrust = thrust_.attitude * thrust_.throttle;
    const Vec3 first = DirectionOf(AlongPlane(IsLevel(normal) ? kForward : kUp, normal));
    const Obstacle obstacle{
        face, {first, glm::cross(normal, first)}, DirectionOf(glm::dot(thrust, normal) < 0 ? thrust : travel)};
    // A step is taken at any angle, as a walker takes it.
    const bool isHeadOn = glm::dot(obstacle.heading, normal) < -kHeadOn;
    const Hull hull = HullOf(body);
    if (mayShrink_ && !body.ducked && PassesUnderDucked(obstacle)) {
        body.ducked = true;
        return true;
    }
    const Gaps gaps = isHeadOn || !IsLevel(normal) ? GapsIn(obstacle, hull) : Gaps{};
    if (!gaps[0] && !gaps[1])
        return false;

    const auto moveTo = [&](const Vec3& place, Hull fitting) {
        shift_ += place - body.origin;
        body.origin = place;
        body.ducked = fitting == Hull::Ducked;
        return true;
    };
    if (const auto tread = IsLevel(normal) ? std::nullopt : StepOnto(face, kUp, stepSize_, {world_, hull, unused_}))
        return moveTo(tread->end, hull);
    // A ship that has landed pushes a crate.
    if (!isHeadOn || (face.crate && body.onGround) || std::exchange(hasSearched_, true))
        return false;
    if (const auto place = WayThrough(obstacle, gaps, hull))
        return moveTo(*place, hull);
    const auto place = mayShrink_ && !body.ducked ? WayThrough(obstacle, gaps, Hull::Ducked) : std::nullopt;
    return place && moveTo(*place, Hull::Ducked);
}

// A roof that slopes down has no edge, but would slow a ship and press it to the floor.
bool Slip::PassesUnderDucked(const Obstacle& obstacle) const {
    constexpr double kSloping = 0.99;
    constexpr double kUpright = 0.1;
    constexpr double kRun = 2 * kLeastDepth;
    const Trace& face = obstacle.face;
    if (face.normal.z < -kSloping || face.normal.z > -kUpright || obstacle.heading.z > kHeadOn)
        return false;
    const Trace way = world_.Move(face.end, face.end + obstacle.heading * kRun, Hull::Ducked);
    return way.fraction >= 1 && !way.startSolid;
}

// Points just beyond the face that are in the open. Any opening within reach holds one of these.
Slip::Gaps Slip::GapsIn(const Obstacle& obstacle, Hull hull) const {
    const Trace& face = obstacle.face;
    const Vec3 inward = -face.normal * (Extent(world_.HalfSizeOf(hull), face.normal) + 1);
    const auto gapAt = [&](double height) {
        const Vec3 start = face.end + kUp * height;
        const Trace line = world_.Move(start, start + inward, Hull::Point);
        return line.fraction < 1 || line.startSolid ? std::nullopt : std::optional(start + inward);
    };
    const double spread = world_.HalfSizeOf(Hull::Ducked).z - kJustInside;
    return IsLevel(face.normal) ? Gaps{gapAt(0), std::nullopt} : Gaps{gapAt(spread), gapAt(-spread)};
}

std::optional<Vec3> Slip::WayThrough(const Obstacle& obstacle, const Gaps& gaps, Hull hull) {
    const Trace& face = obstacle.face;
    const Collider collider(world_, hull, unused_);
    const auto isClear = [](const Trace& trace) { return trace.fraction >= 1; };
    // The two gaps are mostly in one opening.
    const Vec3 gap = gaps[0] ? *gaps[0] : gaps[1].value_or(face.end);
    if (const auto shift = ShiftInto(obstacle, gap, hull);
        shift && SuitsHeading(*shift, obstacle.heading, face.normal)) {
        const Trace beside = collider.Cast(face.end, *shift + Collider::Clearance(face));
        if (isClear(beside) && isClear(collider.Cast(beside.end, -face.normal * kLeastDepth)))
            return beside.end - face.normal * kJustInside;
    }

    // A point does not see clip brushes, or an edge that only a corner of the hull has caught.
    std::optional<Vec3> nearest;
    for (const Vec3& axis : obstacle.axes) {
        for (const Vec3& way : {axis, -axis}) {
            const auto place = SuitsHeading(way, obstacle.heading, face.normal)
                                   ? ShiftAlong(obstacle, way * Reach(axis, hull), collider)
                                   : std::nullopt;
            if (place && (!nearest || glm::distance(*place, face.end) < glm::distance(*nearest, face.end)))
                nearest = place;
        }
    }
    return nearest;
}

// Measures the opening round the gap, and gives the least shift that puts the hull inside it.
std::optional<Vec3> Slip::ShiftInto(const Obstacle& obstacle, const Vec3& gap, Hull hull) const {
    Vec3 shift{0};
    for (const Vec3& axis : obstacle.axes) {
        const double half = Extent(world_.HalfSizeOf(hull), axis) + kJustInside;
        const double reach = Reach(axis, hull);
        const double start = glm::dot(gap - obstacle.face.end, axis);
        const double range = half + reach + std::abs(start);
        const double least = std::max(start - Room(gap, -axis * range) + half, -reach);
        const double most = std::min(start + Room(gap, axis * range) - half, reach);
        if (!(least <= most))
            return std::nullopt;
        shift += axis * std::clamp(0.0, least, most);
    }
    return shift;
}

// Moves aside as far as it may, then in, and then back as far as it can.
std::optional<Vec3> Slip::ShiftAlong(const Obstacle& obstacle, const Vec3& reach, const Collider& collider) const {
    const Trace& face = obstacle.face;
    const Trace aside = collider.Cast(face.end, reach + Collider::Clearance(face));
    if (collider.Cast(aside.end, -face.normal * kLeastDepth).fraction < 1)
        return std::nullopt;
    const Trace back = collider.Cast(aside.end - face.normal * kJustInside, face.end - aside.end);
    return back.startSolid ? std::nullopt : std::optional(back.end);
}

// A ducked hull can also be anywhere that the standing one would have covered.
double Slip::Reach(const Vec3& axis, Hull hull) const {
    return stepSize_ + std::max(Extent(world_.HalfSizeOf(Hull::Standing) - world_.HalfSizeOf(hull), axis), 0.0);
}

double Slip::Room(const Vec3& point, const Vec3& way) const {
    return world_.Move(point, point + way, Hull::Point).fraction * glm::length(way);
}

}  // namespace hli
