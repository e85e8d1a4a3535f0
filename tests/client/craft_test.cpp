// The craft and the server's rules, with the whole client and its hook, on the airfield.
#include "tests/support/played.h"
#include "tests/support/script_text.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

const std::string kAloft = "@airfield\nhli_mode flight\n@origin -3000 0 1800\n@frames 1 0\n";
const std::string kPlane = "hli_craft plane; hli_craft_speed 400\n" + kAloft;
const std::string kCruising = kPlane + "@velocity 400 0 0\n+forward\n@frames 1 0\n";

Vec3 Place(const Played& played) { return {played["x"], played["y"], played["z"]}; }
Vec3 Velocity(const Played& played) { return {played["vx"], played["vy"], played["vz"]}; }
double Speed(const Played& played) { return glm::length(Velocity(played)); }
Vec3 Nose(const Played& played) { return played.View() * kForward; }

class CraftAt : public testing::TestWithParam<int> {
protected:
    static std::string For(double seconds) { return Frames(seconds, GetParam()); }
};

TEST_P(CraftAt, AShipHas63PercentOfItsSpeedAfterOneResponseTimeAndBoosts) {
    Played played("hli_craft_speed 500; hli_craft_response 0.5; hli_craft_boost 2\n" + kAloft +
                  "+forward\n@frames 1 0\n" + For(0.5));
    EXPECT_NEAR(Speed(played), 500 * (1 - std::exp(-1)), 0.5);
    played.Then("+hli_boost\n" + For(4));
    EXPECT_NEAR(Speed(played), 1000, 1);
}

TEST_P(CraftAt, ADrifterKeepsItsPathThroughATurnAndItsTopSpeed) {
    Played played("hli_craft drift; hli_craft_speed 400; hli_craft_response 2\n" + kAloft + "+forward\n@frames 1 0\n" +
                  For(1));
    EXPECT_NEAR(Speed(played), 200, 0.5);
    played.Then("-forward; +left\n" + For(2));
    EXPECT_LT(glm::distance(Velocity(played), Vec3(200, 0, 0)), 0.5);
    played.Then("-left; +forward\n" + For(4));
    EXPECT_NEAR(Speed(played), 400, 0.01);
}

TEST_P(CraftAt, APlaneHoldsItsHeightAndHeadingAndCannotStrafe) {
    Played played(kCruising + For(5));
    EXPECT_NEAR(played["z"], 1800, 32);
    EXPECT_NEAR(WrapSigned(played["yaw"]), 0, 0.1);
    played.Then("+moveright\n" + For(2));
    EXPECT_NEAR(played["y"], 0, 0.5);
}

TEST_P(CraftAt, ABankedPlaneTurnsTowardItsLowWing) {
    Played played(kCruising + "@angles 0 0 45\n" + For(3));
    EXPECT_LT(WrapSigned(played["yaw"]), -20);
    for (const Row& row : played.rows) {
        const Vec3 path{Played::Cell(row, "vx"), Played::Cell(row, "vy"), Played::Cell(row, "vz")};
        ASSERT_TRUE(path == Vec3{0} || DegreesBetween(path, Played::ViewOf(row) * kForward) < 15);
    }
}

TEST_P(CraftAt, APlaneGainsSpeedInADiveAndLosesItInAClimb) {
    EXPECT_GT(Speed(Played(kCruising + "@angles 30 0 0\n" + For(2))), 420);
    EXPECT_LT(Speed(Played(kCruising + "@angles -30 0 0\n" + For(2))), 380);
}

TEST_P(CraftAt, APlaneLoopsFromTopSpeed) {
    Played played(kCruising + "cl_pitchspeed 90; +lookup\n@frames 1 0\n" + For(2));
    EXPECT_LT(played["vx"], -160);
    EXPECT_GT(played["z"], 1900);
    played.Then(For(2));
    EXPECT_LT(DegreesBetween(Velocity(played), kForward), 30);
}

TEST_P(CraftAt, APlaneStallsDropsItsNoseAndRecoversInTheDive) {
    Played played(kPlane + "@velocity 60 0 0\n" + For(1));
    EXPECT_LT(played["vz"], -30);
    EXPECT_GT(played["pitch"], 10);
    played.Then("+forward\n" + For(2));
    EXPECT_GT(glm::dot(Velocity(played), Nose(played)), 160);
    played.Then("@angles 0 0 0\n" + For(2));
    EXPECT_NEAR(played["vz"], 0, 20);
}

TEST_P(CraftAt, APlaneTakesOffLandsAndRollsToAStop) {
    Played played("hli_craft plane; hli_craft_speed 400\n@airfield\nhli_mode flight; +forward\n" + For(3));
    EXPECT_NEAR(played["z"], 36, 1);
    played.Then("@angles -12 0 0\n" + For(1.5));
    EXPECT_GT(played["z"], 100);
    played.Then("@angles 8 0 0\n-forward\n" + For(12));
    EXPECT_NEAR(played["z"], 36, 1);
    EXPECT_LT(Speed(played), 1);
}

TEST_P(CraftAt, EachEndsWithinTwoPercentOfWhereItDoesAtAHundredFramesASecond) {
    for (const std::string craft : {"ship", "drift", "plane"}) {
        const auto end = [&](int fps) {
            const std::string turning = "; cl_pitchspeed 20; hli_rollspeed 30; +lookup; +rollright\n@frames 1 0\n" +
                                        Frames(2, fps) + "-rollright\n" + Frames(3, fps);
            return Place(Played((kCruising + "hli_craft ").append(craft).append(turning)));
        };
        const Vec3 usual = end(GetParam() == 100 ? 250 : 100);
        EXPECT_LT(glm::distance(end(GetParam()), usual), 0.02 * glm::distance(usual, Vec3(-3000, 0, 1800))) << craft;
    }
}

TEST_P(CraftAt, ATurnLimitHoldsForTheMouseToo) {
    Played played("hli_craft_yawrate 30; hli_craft_rollrate 10; +mlook\n" + kAloft +
                  Line("@frames", GetParam(), 1.0 / GetParam(), -500, 0));
    EXPECT_NEAR(played["yaw"], 30, 0.1);
    played.Then("@angles 0 0 0\n+rollright\n" + For(1));
    EXPECT_NEAR(played["roll"], 10, 0.1);
}

INSTANTIATE_TEST_SUITE_P(FramesASecond, CraftAt, testing::Values(20, 100, 1000));

TEST(Rules, NeverWriteThePlayersOwnChoices) {
    Played played("hli_allow 4\n" + kAloft + "+rollright\n@frames 50 0.01");
    EXPECT_EQ(played["roll"], 0);
    EXPECT_THAT(played.messages, HasSubstr("flight"));
    played.Then("hli_allow 6\n@frames 50 0.01");
    EXPECT_GT(played["roll"], 50);
}

TEST(Rules, CanRefuseTheOutsideCameras) {
    Played played(kAloft + "hli_camera chase; hli_cam_lag 0\n@frames 5 0.01");
    EXPECT_NEAR(played["camx"], -3096, 1);
    played.Then("hli_allow_cameras 0\n@frames 5 0.01");
    EXPECT_NEAR(played["camx"], -3000, 1);
}

}  // namespace
}  // namespace hli::test
