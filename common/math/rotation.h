// Rotations in double precision. Axes are the engine's: x forward, y left, z up. Angles are degrees, and an
// orientation is Rz(yaw) * Ry(pitch) * Rx(roll).
#pragma once

#include <cmath>
#include <glm/ext/quaternion_common.hpp>
#include <glm/ext/quaternion_double.hpp>
#include <glm/ext/quaternion_geometric.hpp>
#include <glm/ext/vector_double3.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <optional>

#include "common/math/trigonometry.h"

namespace hli {

using Vec3 = glm::dvec3;
using Quat = glm::dquat;

inline constexpr Vec3 kForward{1, 0, 0};
inline constexpr Vec3 kLeft{0, 1, 0};
inline constexpr Vec3 kUp{0, 0, 1};
inline constexpr Quat kNoRotation{1, 0, 0, 0};

// Positive pitch lowers the nose, positive yaw turns left, positive roll lowers the right side.
struct Angles {
    double pitch = 0;
    double yaw = 0;
    double roll = 0;
};

inline Angles operator+(const Angles& a, const Angles& b) {
    return {a.pitch + b.pitch, a.yaw + b.yaw, a.roll + b.roll};
}
inline Angles operator-(const Angles& a, const Angles& b) {
    return {a.pitch - b.pitch, a.yaw - b.yaw, a.roll - b.roll};
}
inline Angles operator*(const Angles& a, double scale) { return {a.pitch * scale, a.yaw * scale, a.roll * scale}; }

inline bool IsFinite(const Vec3& v) { return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z); }
inline bool IsFinite(const Angles& a) { return IsFinite(Vec3{a.pitch, a.yaw, a.roll}); }

inline Vec3 LoadVector(const float v[3]) { return {v[0], v[1], v[2]}; }
inline Angles LoadAngles(const float a[3]) { return {a[0], a[1], a[2]}; }

inline void StoreVector(const Vec3& v, float out[3]) {
    for (int axis = 0; axis < 3; ++axis)
        out[axis] = static_cast<float>(v[axis]);
}

// Rounds once, into the engine's ranges: yaw in [0, 360), and no negative zero. Takes yaw in [-360, 360).
inline void StoreAngles(const Angles& angles, float out[3]) {
    const auto yaw = static_cast<float>(angles.yaw < 0 ? angles.yaw + 360 : angles.yaw);
    out[0] = static_cast<float>(angles.pitch) + 0.0F;
    out[1] = yaw < 360 ? yaw + 0.0F : 0.0F;
    out[2] = static_cast<float>(angles.roll) + 0.0F;
}

// Nothing for a zero or non-finite vector. Tiny and huge ones are fine.
std::optional<Vec3> Normalized(const Vec3& v);

Quat FromAngles(const Angles& angles);

// Pitch in [-90, 90], yaw and roll in [-180, 180]. Exactly at a pole the roll is 0. q need not be of unit length.
Angles ToAngles(const Quat& q);

// A rotation vector points along the axis, and its length is the angle in degrees.
Quat FromRotationVector(const Vec3& degrees);
Vec3 ToRotationVector(const Quat& q);

// Turns about the body's own axes. The three deltas are one rotation, so a path does not depend on how it is cut up.
Quat TurnedBy(const Quat& orientation, const Angles& deltaAngles);

// Takes one unit vector to another. Opposite ones turn about halfTurnAxis, made perpendicular to them.
Quat ShortestArc(const Vec3& from, const Vec3& to, const Vec3& halfTurnAxis = kForward);

// The angle of the rotation between two orientations, or between two directions, in [0, 180].
double DegreesBetween(const Quat& a, const Quat& b);
double DegreesBetween(const Vec3& a, const Vec3& b);

}  // namespace hli
