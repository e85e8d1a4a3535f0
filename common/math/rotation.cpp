#include "common/math/rotation.h"

#include <algorithm>

namespace hli {
namespace {

SinCos OfHalf(double degrees) { return SinCosOf(WrapSigned(degrees) / 2); }

Vec3 AnyPerpendicular(const Vec3& unit) {
    return glm::normalize(glm::cross(unit, std::abs(unit.z) < 0.9 ? kUp : kLeft));
}

}  // namespace

std::optional<Vec3> Normalized(const Vec3& v) {
    const double largest = std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
    if (!IsFinite(v) || largest == 0)
        return std::nullopt;
    return glm::normalize(v / largest);
}

Quat FromAngles(const Angles& angles) {
    const SinCos pitch = OfHalf(angles.pitch);
    const SinCos yaw = OfHalf(angles.yaw);
    const Quat aim{yaw.cos * pitch.cos, -yaw.sin * pitch.sin, yaw.cos * pitch.sin, yaw.sin * pitch.cos};
    if (angles.roll == 0)
        return aim;
    const SinCos roll = OfHalf(angles.roll);
    return aim * Quat{roll.cos, roll.sin, 0, 0};
}

// glm::eulerAngles is off by up to 180 degrees near the poles. Half-angle sums and differences are not:
// (w - y, z + x) points along (yaw + roll) / 2 and (w + y, z - x) along (yaw - roll) / 2, and where one of them
// vanishes, its direction no longer matters.
Angles ToAngles(const Quat& q) {
    glm::dvec2 sum{q.w - q.y, q.z + q.x};
    glm::dvec2 difference{q.w + q.y, q.z - q.x};
    const double sumSquared = glm::dot(sum, sum);
    const double differenceSquared = glm::dot(difference, difference);

    constexpr double kRoundingNoise = 1e-20;
    if (sumSquared < kRoundingNoise * differenceSquared)
        sum = difference;
    else if (differenceSquared < kRoundingNoise * sumSquared)
        difference = sum;

    const double cosCos = sum.x * difference.x;
    const double sinSin = sum.y * difference.y;
    const double sinCos = sum.y * difference.x;
    const double cosSin = sum.x * difference.y;
    return {Atan2Degrees(2 * (q.w * q.y - q.x * q.z), std::sqrt(sumSquared * differenceSquared)),
            Atan2Degrees(sinCos + cosSin, cosCos - sinSin), Atan2Degrees(sinCos - cosSin, cosCos + sinSin)};
}

Quat FromRotationVector(const Vec3& degrees) {
    // One frame's turn is small, and the series need only its square, which saves a root and a division.
    constexpr double kHalfInRadians = glm::radians(0.5);
    constexpr double kSmallSquared = 90 * 90;
    const double squared = glm::dot(degrees, degrees);
    if (squared <= kSmallSquared) {
        const double halfSquared = squared * (kHalfInRadians * kHalfInRadians);
        return {kCosSeries.AtSquare(halfSquared), degrees * (kHalfInRadians * kSinOverXSeries.AtSquare(halfSquared))};
    }
    const double angle = std::sqrt(squared);
    const SinCos half = OfHalf(angle);
    return {half.cos, degrees * (half.sin / angle)};
}

Vec3 ToRotationVector(const Quat& q) {
    const Vec3 axis = Vec3{q.x, q.y, q.z} * (q.w < 0 ? -1.0 : 1.0);
    const double sine = glm::length(axis);
    return sine == 0 ? Vec3{0} : axis * (2 * Atan2Degrees(sine, std::abs(q.w)) / sine);
}

Quat TurnedBy(const Quat& orientation, const Angles& deltaAngles) {
    const Quat turned = orientation * FromRotationVector({deltaAngles.roll, deltaAngles.pitch, deltaAngles.yaw});
    // Within rounding of unit length, one step of Newton's method is exact.
    constexpr double kRounding = 1e-9;
    const double excess = glm::dot(turned, turned) - 1;
    return std::abs(excess) < kRounding ? turned * (1 - excess / 2) : glm::normalize(turned);
}

Quat ShortestArc(const Vec3& from, const Vec3& to, const Vec3& halfTurnAxis) {
    if (from == to)
        return kNoRotation;
    // Going by the bisector keeps its accuracy for nearly opposite vectors, where 1 + dot(from, to) has none.
    constexpr double kOpposite = 1e-7;
    const Vec3 bisector = from + to;
    if (glm::length(bisector) > kOpposite)
        return glm::normalize(Quat{glm::dot(bisector, bisector) / 2, glm::cross(from, bisector)});

    const Vec3 axis = halfTurnAxis - from * glm::dot(halfTurnAxis, from);
    return {0, glm::length(axis) > kOpposite ? glm::normalize(axis) : AnyPerpendicular(from)};
}

double DegreesBetween(const Quat& a, const Quat& b) { return glm::length(ToRotationVector(glm::conjugate(a) * b)); }

double DegreesBetween(const Vec3& a, const Vec3& b) {
    return Atan2Degrees(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

}  // namespace hli
