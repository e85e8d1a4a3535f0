#include "common/quaternion.h"

#include <glm/gtc/quaternion.hpp>

#include "common/math/rotation.h"

using namespace hli;

namespace {

double FiniteOrZero(float value) { return std::isfinite(value) ? value : 0; }

Angles LoadFiniteAngles(const float a[3]) { return {FiniteOrZero(a[0]), FiniteOrZero(a[1]), FiniteOrZero(a[2])}; }

Quat LoadRotation(const float q[4]) {
    const Quat loaded{q[3], q[0], q[1], q[2]};
    const double length = glm::length(loaded);
    return std::isfinite(length) && length > 0 ? loaded / length : kNoRotation;
}

void StoreRotation(const Quat& q, float out[4]) {
    StoreVector({q.x, q.y, q.z}, out);
    out[3] = static_cast<float>(q.w);
}

std::optional<Vec3> LoadDirection(const float v[3]) { return Normalized(LoadVector(v)); }

// The unit vector along a x b, unless they are too near parallel to give one.
std::optional<Vec3> UnitCross(const std::optional<Vec3>& a, const std::optional<Vec3>& b) {
    constexpr double kParallel = 1e-6;
    if (!a || !b || glm::length(glm::cross(*a, *b)) < kParallel)
        return std::nullopt;
    return glm::normalize(glm::cross(*a, *b));
}

}  // namespace

void QuaternionRotate(const float anglesIn[3], const float deltaAngles[3], float anglesOut[3]) {
    StoreAngles(ToAngles(TurnedBy(FromAngles(LoadFiniteAngles(anglesIn)), LoadFiniteAngles(deltaAngles))), anglesOut);
}

void EulerToQuaternion(const float angles[3], float quaternion[4]) {
    StoreRotation(FromAngles(LoadFiniteAngles(angles)), quaternion);
}

void QuaternionToEuler(const float quaternion[4], float angles[3]) {
    StoreAngles(ToAngles(LoadRotation(quaternion)), angles);
}

void QuaternionFromAxisAndAngle(const float axis[3], float degrees, float quaternion[4]) {
    StoreRotation(FromRotationVector(LoadDirection(axis).value_or(Vec3{0}) * WrapSigned(FiniteOrZero(degrees))),
                  quaternion);
}

void QuaternionToAxisAndAngle(const float quaternion[4], float axis[3], float* degrees) {
    const Vec3 rotation = ToRotationVector(LoadRotation(quaternion));
    StoreVector(Normalized(rotation).value_or(kForward), axis);
    *degrees = static_cast<float>(glm::length(rotation));
}

void QuaternionToVectors(const float quaternion[4], float forward[3], float right[3], float up[3]) {
    const Quat q = LoadRotation(quaternion);
    if (forward)
        StoreVector(q * kForward, forward);
    if (right)
        StoreVector(q * -kLeft, right);
    if (up)
        StoreVector(q * kUp, up);
}

void QuaternionFromVectors(const float forward[3], const float right[3], const float up[3], float quaternion[4]) {
    const auto ahead = LoadDirection(forward);
    auto left = UnitCross(LoadDirection(up), ahead);
    if (!left)
        left = UnitCross(UnitCross(LoadDirection(right), ahead), ahead);

    if (left)
        StoreRotation(glm::quat_cast(glm::dmat3{*ahead, *left, glm::cross(*ahead, *left)}), quaternion);
    else
        StoreRotation(ShortestArc(kForward, ahead.value_or(kForward), kUp), quaternion);
}

void QuaternionMultiply(const float a[4], const float b[4], float product[4]) {
    StoreRotation(LoadRotation(a) * LoadRotation(b), product);
}

void QuaternionSlerpShortest(const float a[4], const float b[4], float t, float quaternion[4]) {
    StoreRotation(glm::normalize(glm::slerp(LoadRotation(a), LoadRotation(b), FiniteOrZero(t))), quaternion);
}

void QuaternionShortestArc(const float from[3], const float to[3], float quaternion[4]) {
    const auto start = LoadDirection(from);
    const auto end = LoadDirection(to);
    StoreRotation(start && end ? ShortestArc(*start, *end) : kNoRotation, quaternion);
}

int PointInViewCone(const float eye[3], const float angles[3], const float point[3], float halfAngle) {
    const Vec3 offset = LoadVector(point) - LoadVector(eye);
    const Vec3 forward = FromAngles(LoadFiniteAngles(angles)) * kForward;
    return IsFinite(offset) && DegreesBetween(forward, Normalized(offset).value_or(forward)) <= halfAngle;
}
