#include "common/pose/launch.h"

#include "common/math/geometry.h"

namespace hli {

std::optional<Vec3> LoftedOnOwnAxes(const Vec3& velocity, const Vec3& throwersVelocity, const Angles& view) {
    constexpr double kLeastLoft = 1, kWidestMiss = 5;  // degrees
    const Quat unrolled = FromAngles({view.pitch, view.yaw, 0});
    const Vec3 aim = unrolled * kForward;
    const Vec3 inherited[] = {Vec3{0}, throwersVelocity};
    for (const Vec3& carried : inherited) {
        if (DirectionOf(velocity - carried) == Vec3{0} || DegreesBetween(velocity - carried, aim) < kLeastLoft)
            return std::nullopt;
    }
    for (const Vec3& carried : inherited) {
        const Vec3 own = velocity - carried;
        if (DegreesBetween(AlongPlane(own, aim), unrolled * kUp) < kWidestMiss)
            return carried + FromAngles(view) * (glm::conjugate(unrolled) * own);
    }
    return std::nullopt;
}

}  // namespace hli
