#include "common/pose/pose.h"

#include <cassert>
#include <glm/common.hpp>

#include "common/math/geometry.h"
#include "common/movement/eye.h"

namespace hli {
namespace {

constexpr double kHalfWidth = 16;

Vec3 HalfHull(bool isDucked) { return {kHalfWidth, kHalfWidth, isDucked ? kCrouchedLegs : kStandingLegs}; }

// From the centre of a box to a surface with this normal, on which the box rests.
double Reach(const Vec3& halfSize, const Vec3& normal) { return glm::dot(halfSize, glm::abs(normal)); }

bool IsLow(const Attitude& attitude) { return attitude.ducked || attitude.crouches; }

// The view's direction along the surface. That vanishes where the view is along the normal, and its side takes over.
Vec3 Heading(const Attitude& attitude) {
    const Vec3 forward = attitude.view * kForward;
    const double steepness = glm::dot(forward, attitude.up);
    const bool hangsBelowView = attitude.eyeIsUpright && IsFloor(-attitude.up);
    const Vec3 bySide = glm::cross(attitude.view * kLeft, attitude.up) * (hangsBelowView ? -1.0 : 1.0);
    return DirectionOf(AlongPlane(forward, attitude.up) + bySide * (steepness * steepness));
}

}  // namespace

bool NeedsToCrouch(const Vec3& up, bool isDucked) {
    return !isDucked && Reach(HalfHull(false), up) < (kStandingLegs + kCrouchedLegs) / 2;
}

BodyPose PoseOf(const Attitude& attitude) {
    if (attitude.flies)
        return {attitude.view, Vec3{0}, 0};

    const Vec3& up = attitude.up;
    assert(std::abs(glm::length(up) - 1) < 1e-3);
    const Quat tilt = ShortestArc(kUp, up);
    const Vec3 heading = glm::conjugate(tilt) * Heading(attitude);
    const double lift = HalfHull(IsLow(attitude)).z - Reach(HalfHull(attitude.ducked), up);
    return {tilt * FromAngles({0, Atan2Degrees(heading.y, heading.x), 0}), up * lift,
            DegreesBetween(attitude.view * kForward, up) - 90};
}

Vec3 EyeOf(const Attitude& attitude) {
    return TiltedEye(kUp * StockEyeHeight(attitude.ducked),
                     attitude.flies || attitude.eyeIsUpright ? kUp : attitude.up);
}

Bounds Enclosing(const Bounds& a, const Bounds& b) { return {glm::min(a.mins, b.mins), glm::max(a.maxs, b.maxs)}; }

Bounds BoundsOf(const Attitude& attitude) {
    const BodyPose pose = PoseOf(attitude);
    const Vec3 half = HalfHull(IsLow(attitude));
    const Vec3 extent = glm::abs(pose.body * kForward) * half.x + glm::abs(pose.body * kLeft) * half.y +
                        glm::abs(pose.body * kUp) * half.z;
    return {pose.offset - extent, pose.offset + extent};
}

}  // namespace hli
