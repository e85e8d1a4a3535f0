#include "common/quaternion.h"

#include <gtest/gtest.h>

#include <array>
#include <glm/ext/matrix_transform.hpp>
#include <limits>

#include "tests/support/random.h"

namespace hli {
namespace {

using Float3 = std::array<float, 3>;
using Float4 = std::array<float, 4>;

// The reference uses matrices only, so it shares no code with what it checks.
using Matrix = glm::dmat3;

Matrix About(const Vec3& axis, double degrees) {
    return glm::length(axis) == 0 ? Matrix(1)
                                  : Matrix(glm::rotate(glm::dmat4(1), glm::radians(std::fmod(degrees, 360)), axis));
}
Matrix MatrixOf(const Float3& angles) {
    return About(kUp, angles[1]) * About(kLeft, angles[0]) * About(kForward, angles[2]);
}
Matrix MatrixOf(const Float4& q) {
    const Vec3 axis{q[0], q[1], q[2]};
    return About(axis, glm::degrees(2 * std::atan2(glm::length(axis), double{q[3]})));
}
Matrix Turned(const Float3& angles, const Float3& delta) {
    const Vec3 rotation{delta[2], delta[0], delta[1]};
    return MatrixOf(angles) * About(rotation, glm::length(rotation));
}
double Gap(const Matrix& a, const Matrix& b) {
    const Matrix d = a - b;
    const double norm = std::sqrt(glm::dot(d[0], d[0]) + glm::dot(d[1], d[1]) + glm::dot(d[2], d[2]));
    return glm::degrees(2 * std::asin(std::min(norm / std::sqrt(8.0), 1.0)));
}

Float3 Floats(double a, double b, double c) {
    return {static_cast<float>(a), static_cast<float>(b), static_cast<float>(c)};
}
Float3 Floats(const Angles& a) { return Floats(a.pitch, a.yaw, a.roll); }
Float3 Floats(const Vec3& v) { return Floats(v.x, v.y, v.z); }

Float3 Rotated(const Float3& angles, const Float3& delta) {
    Float3 out{};
    QuaternionRotate(angles.data(), delta.data(), out.data());
    return out;
}
Float4 QuaternionOf(const Float3& angles) {
    Float4 q{};
    EulerToQuaternion(angles.data(), q.data());
    return q;
}

bool InRange(const Float3& a) { return std::abs(a[0]) <= 90 && a[1] >= 0 && a[1] < 360 && std::abs(a[2]) <= 180; }

constexpr double kRotateLimit = 0.00003;
// A quaternion of floats is itself only this exact, and each further rounding adds to it.
constexpr double kFloatQuaternionLimit = 0.00005;

testing::AssertionResult RotatesRightly(const Float3& angles, const Float3& delta) {
    const Float3 out = Rotated(angles, delta);
    const double gap = Gap(MatrixOf(out), Turned(angles, delta));
    if (InRange(out) && gap < kRotateLimit)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << testing::PrintToString(std::array{angles, delta, out}) << " is off by "
                                       << gap;
}

TEST(QuaternionRotate, FromZeroOneAxisSimplyAdds) {
    EXPECT_EQ(Rotated({}, {30, 0, 0}), (Float3{30, 0, 0}));
    EXPECT_EQ(Rotated({}, {0, -30, 0}), (Float3{0, 330, 0}));
    EXPECT_EQ(Rotated({}, {0, 0, 30}), (Float3{0, 0, 30}));
}

TEST(QuaternionRotate, TurnsAboutThePlayersOwnAxes) {
    // Rolled right, pulling the nose up turns right.
    EXPECT_LT(Gap(MatrixOf(Rotated({0, 0, 90}, {-30, 0, 0})), MatrixOf(Float3{0, 330, 90})), kRotateLimit);
}

TEST(QuaternionRotate, RoundTripsAGridWithItsPolesAndWraps) {
    for (int pitch = -450; pitch <= 450; pitch += 30) {
        for (int yaw = -360; yaw <= 720; yaw += 45) {
            for (int roll = -360; roll <= 360; roll += 45)
                ASSERT_TRUE(RotatesRightly(Floats(pitch, yaw, roll), {}));
        }
    }
}

TEST(QuaternionRotate, IsAccurateInASeededSweep) {
    test::Random random(1);
    double worst = 0;
    for (int sample = 0; sample < 40000; ++sample) {
        const Float3 angles = Floats(random.Attitude());
        const Float3 delta = Floats(random.Direction() * std::pow(10, random.Between(-4, 3)));
        ASSERT_TRUE(RotatesRightly(angles, delta));
        worst = std::max(worst, Gap(MatrixOf(Rotated(angles, delta)), Turned(angles, delta)));
    }
    std::printf("worst error: %.7f degrees\n", worst);
}

TEST(QuaternionRotate, IsAsAccurateEverCloserToThePoles) {
    test::Random random(2);
    for (int power = 0; power >= -12; --power) {
        for (int sample = 0; sample < 500; ++sample) {
            const double pole = random.OneIn(2) ? 90 : -90;
            const Vec3 miss = random.Direction() * std::pow(10, power);
            const Angles any = random.Attitude();
            ASSERT_TRUE(RotatesRightly(Floats(pole + miss.x, any.yaw, any.roll), {}));
            ASSERT_TRUE(RotatesRightly(Floats(pole, any.yaw, any.roll), Floats(miss)));
            ASSERT_TRUE(RotatesRightly(Floats(0, any.yaw, 0), Floats(pole, miss.y, miss.z)));
        }
    }
}

TEST(QuaternionRotate, KeepsTheHeadingAtAPole) { EXPECT_EQ(Rotated({0, 40, 0}, {-90, 0, 0}), (Float3{-90, 40, 0})); }

TEST(QuaternionRotate, AYawJustBelowZeroDoesNotRoundTo360) { EXPECT_EQ(Rotated({}, {0, -1e-6F, 0})[1], 0); }

TEST(QuaternionRotate, TakesAliasedArguments) {
    const Float3 expected = Rotated({10, 20, 30}, {40, 50, 60});
    Float3 angles{10, 20, 30};
    Float3 delta{40, 50, 60};
    QuaternionRotate(angles.data(), delta.data(), angles.data());
    QuaternionRotate(Float3{10, 20, 30}.data(), delta.data(), delta.data());
    EXPECT_EQ(angles, expected);
    EXPECT_EQ(delta, expected);
}

TEST(QuaternionRotate, TakesHugeDeltas) {
    constexpr float kMost = std::numeric_limits<float>::max();
    EXPECT_TRUE(RotatesRightly({10, 20, 30}, {0, 3600090, 0}));
    EXPECT_TRUE(RotatesRightly({10, 20, 30}, {1e6F, -2e6F, 3e6F}));
    EXPECT_TRUE(RotatesRightly({kMost, -kMost, 1e20F}, {0, 0, kMost}));
    EXPECT_TRUE(InRange(Rotated({}, {kMost, kMost, kMost})));
}

TEST(QuaternionRotate, CountsWhatIsNotFiniteAsZero) {
    using Limits = std::numeric_limits<float>;
    for (const float bad : {Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()}) {
        EXPECT_EQ(Rotated({10, 20, 30}, {bad, 5, bad}), Rotated({10, 20, 30}, {0, 5, 0}));
        EXPECT_EQ(Rotated({10, bad, 30}, {1, 2, 3}), Rotated({10, 0, 30}, {1, 2, 3}));
    }
}

TEST(Quaternion, ConvertsToAndFromEuler) {
    test::Random random(3);
    for (int sample = 0; sample < 3000; ++sample) {
        const Float3 angles = Floats(random.Attitude());
        Float4 q = QuaternionOf(angles);
        ASSERT_LT(Gap(MatrixOf(q), MatrixOf(angles)), kFloatQuaternionLimit);

        // Neither its length nor its sign matters.
        for (float& part : q)
            part *= -4;
        Float3 back{};
        QuaternionToEuler(q.data(), back.data());
        ASSERT_TRUE(InRange(back));
        ASSERT_LT(Gap(MatrixOf(back), MatrixOf(q)), kRotateLimit);
    }
}

TEST(Quaternion, ConvertsToAndFromTheEnginesVectors) {
    test::Random random(4);
    for (int sample = 0; sample < 3000; ++sample) {
        const Float3 angles = Floats(random.Attitude());
        const Matrix expected = MatrixOf(angles);
        Float3 forward{};
        Float3 right{};
        Float3 up{};
        QuaternionToVectors(QuaternionOf(angles).data(), forward.data(), right.data(), up.data());
        ASSERT_LT(Gap({LoadVector(forward.data()), -LoadVector(right.data()), LoadVector(up.data())}, expected),
                  kFloatQuaternionLimit);

        for (const Float3& givenUp : {up, forward, Float3{}}) {
            Float4 back{};
            QuaternionFromVectors(forward.data(), right.data(), givenUp.data(), back.data());
            ASSERT_LT(Gap(MatrixOf(back), expected), kFloatQuaternionLimit);
        }
    }
}

TEST(Quaternion, ConvertsToAndFromAxisAndAngle) {
    test::Random random(5);
    for (int sample = 0; sample < 3000; ++sample) {
        Float3 axis = Floats(random.Direction() * std::pow(10, random.Between(-30, 30)));
        auto degrees = static_cast<float>(random.Between(-720, 720));
        const Matrix expected = About(LoadVector(axis.data()), degrees);
        Float4 q{};
        QuaternionFromAxisAndAngle(axis.data(), degrees, q.data());
        ASSERT_LT(Gap(MatrixOf(q), expected), kFloatQuaternionLimit);

        QuaternionToAxisAndAngle(q.data(), axis.data(), &degrees);
        ASSERT_TRUE(degrees >= 0 && degrees <= 180);
        ASSERT_LT(Gap(About(LoadVector(axis.data()), degrees), expected), kFloatQuaternionLimit);
    }
}

TEST(Quaternion, MultipliesAndInterpolates) {
    test::Random random(6);
    for (int sample = 0; sample < 3000; ++sample) {
        const Float4 a = QuaternionOf(Floats(random.Attitude()));
        const Vec3 axis = random.Direction();
        const double degrees = random.Between(0, 179);
        Float4 turn{};
        QuaternionFromAxisAndAngle(Floats(axis).data(), static_cast<float>(degrees), turn.data());

        Float4 b = a;
        QuaternionMultiply(b.data(), turn.data(), b.data());
        ASSERT_LT(Gap(MatrixOf(b), MatrixOf(a) * MatrixOf(turn)), kFloatQuaternionLimit);

        const Float4 sameAsB{-b[0], -b[1], -b[2], -b[3]};
        const auto t = static_cast<float>(random.Between(0, 1));
        Float4 between{};
        QuaternionSlerpShortest(a.data(), sameAsB.data(), t, between.data());
        ASSERT_LT(Gap(MatrixOf(between), MatrixOf(a) * About(axis, degrees * t)), kFloatQuaternionLimit);
    }
}

TEST(Quaternion, TheShortestArcArrivesAndTurnsNoFurther) {
    test::Random random(7);
    for (int sample = 0; sample < 3000; ++sample) {
        // Parallel and opposite pairs, nearly such pairs, and any.
        const Vec3 start = sample % 10 < 2 ? kUp : random.Direction();
        const double spread = sample % 7 == 0 ? 0 : std::pow(10, random.Between(-9, 2));
        const Float3 from = Floats(start * 1e-20);
        const Float3 to = Floats(start * (random.OneIn(2) ? 1.0 : -1.0) + random.Direction() * spread);
        Float4 q{};
        QuaternionShortestArc(from.data(), to.data(), q.data());

        const Vec3 a = glm::normalize(LoadVector(from.data()));
        const Vec3 b = glm::normalize(LoadVector(to.data()));
        ASSERT_LT(glm::degrees(glm::distance(MatrixOf(q) * a, b)), kFloatQuaternionLimit);
        const double turn = glm::degrees(2 * std::atan2(glm::length(Vec3{q[0], q[1], q[2]}), std::abs(double{q[3]})));
        ASSERT_NEAR(turn, DegreesBetween(a, b), kFloatQuaternionLimit);
    }
}

TEST(Quaternion, WhatHasNoDirectionIsNoRotation) {
    const Float4 none{0, 0, 0, 1};
    for (const float bad : {0.0F, std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity()}) {
        const Float4 junk{bad, bad, bad, bad};
        std::array<Float4, 5> results{};
        QuaternionFromAxisAndAngle(junk.data(), 90, results[0].data());
        QuaternionMultiply(junk.data(), junk.data(), results[1].data());
        QuaternionSlerpShortest(junk.data(), junk.data(), bad, results[2].data());
        QuaternionShortestArc(junk.data(), Float3{1, 0, 0}.data(), results[3].data());
        QuaternionFromVectors(junk.data(), junk.data(), junk.data(), results[4].data());
        for (const Float4& result : results)
            EXPECT_EQ(result, none);
    }
}

TEST(PointInViewCone, GoesByTheAngleOffTheAim) {
    const Float3 eye{10, 0, 0};
    const Float3 lookingLeft{0, 90, 170};
    const auto sees = [&](const Float3& point, float halfAngle) {
        return PointInViewCone(eye.data(), lookingLeft.data(), point.data(), halfAngle) != 0;
    };
    EXPECT_TRUE(sees({110, 100, 0}, 45.01F));
    EXPECT_FALSE(sees({110, 100, 0}, 44.99F));
    EXPECT_FALSE(sees({10, -100, 0}, 179));
    EXPECT_TRUE(sees(eye, 0));
    EXPECT_FALSE(sees({std::numeric_limits<float>::quiet_NaN(), 0, 0}, 180));
}

}  // namespace
}  // namespace hli
