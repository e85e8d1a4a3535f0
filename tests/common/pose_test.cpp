#include <gtest/gtest.h>

#include "common/pose/attitude_wire.h"
#include "common/pose/pose.h"
#include "tests/support/random.h"

namespace hli::test {

namespace {

TEST(BodyPose, AnUprightPlayerOnlyTurnsByTheYaw) {
    const BodyPose pose = PoseOf({FromAngles({30, 90, 0})});
    EXPECT_NEAR(glm::distance(pose.body * kForward, Vec3{0, 1, 0}), 0, 1e-9);
    EXPECT_NEAR(glm::length(pose.offset), 0, 1e-9);
    EXPECT_NEAR(pose.aimPitch, 30, 1e-9);
}

TEST(BodyPose, FeetTouchAWallAndACeiling) {
    const Vec3 wall{-1, 0, 0};
    ASSERT_TRUE(NeedsToCrouch(wall, false));
    const BodyPose climber = PoseOf({FromAngles({-90, 0, 0}), wall, false, false, true});
    EXPECT_NEAR((climber.offset + climber.body * Vec3{0, 0, -kCrouchedLegs}).x, 16, 1e-6);
    const BodyPose hanger = PoseOf({FromAngles({0, 0, 180}), -kUp});
    EXPECT_NEAR((hanger.offset + hanger.body * Vec3{0, 0, -kStandingLegs}).z, 36, 1e-6);
}

TEST(BodyPose, StandsOnItsUpAndAimsAlongTheView) {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const Quat surface = FromAngles(random.Attitude());
        const Quat view = surface * FromAngles({random.Between(-89, 89), random.Between(0, 360), 0});
        const BodyPose pose = PoseOf({view, surface * kUp});
        ASSERT_NEAR(glm::distance(pose.body * kUp, surface * kUp), 0, 1e-6);
        ASSERT_NEAR(glm::distance(pose.body * FromAngles({pose.aimPitch, 0, 0}) * kForward, view * kForward), 0, 1e-6);
    }
}

TEST(AttitudeWire, CarriesEveryFieldAndTheUpWithinHalfADegree) {
    Random random(2);
    for (int trial = 0; trial < 2000; ++trial) {
        const Attitude sent{FromAngles(random.Attitude()),
                            random.Direction(),
                            random.OneIn(2),
                            false,
                            random.OneIn(2),
                            random.OneIn(2)};
        abi::EntityState state{};
        PackAttitude(sent, state);
        const Attitude got = UnpackAttitude(state).value();
        ASSERT_LT(glm::distance(got.up, sent.up), glm::radians(0.5));
        ASSERT_NEAR(std::abs(glm::dot(got.view, sent.view)), 1, 1e-6);
        ASSERT_EQ(std::tie(got.flies, got.crouches, got.eyeIsUpright),
                  std::tie(sent.flies, sent.crouches, sent.eyeIsUpright));
    }
}

TEST(AttitudeWire, LeavesAStockPlayerAlone) {
    abi::EntityState state{};
    EXPECT_FALSE(UnpackAttitude(state));
    state.controller = {127, 127, 127, 127};
    EXPECT_FALSE(UnpackAttitude(state));
}

}  // namespace

}  // namespace hli::test
