// Small vector helpers that the stages of movement share.
#pragma once

#include "common/math/rotation.h"

namespace hli {

// Stock's limit for ground that can be stood on: about 45 degrees.
inline constexpr double kGentleCosine = 0.7;

inline bool IsGentle(const Vec3& normal, const Vec3& up) { return glm::dot(normal, up) >= kGentleCosine; }
inline bool IsFloor(const Vec3& normal) { return IsGentle(normal, kUp); }
inline bool IsLevel(const Vec3& normal) { return IsFloor(normal) || IsFloor(-normal); }

inline Vec3 AlongPlane(const Vec3& v, const Vec3& normal) { return v - normal * glm::dot(v, normal); }

// Zero for a vector so short that its direction is rounding noise.
inline Vec3 DirectionOf(const Vec3& v) {
    const double length = glm::length(v);
    return length > 1e-5 ? v / length : Vec3{0};
}

inline Vec3 NoLongerThan(const Vec3& v, double limit) {
    const double length = glm::length(v);
    return length > limit && length > 0 ? v * (limit / length) : v;
}

}  // namespace hli
