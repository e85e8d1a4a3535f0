// The chase and orbit cameras on the course, through the client library and the host's server.
#include "tests/support/played.h"
#include "tests/support/random.h"
#include "tests/support/script_text.h"
#include "tools/gamedata/maps.h"

namespace hli {
namespace {

using namespace test;

Vec3 Origin(const Played& played) { return {played["x"], played["y"], played["z"]}; }
Vec3 CameraOf(const Played& played) { return {played["camx"], played["camy"], played["camz"]}; }
Vec3 EyeOf(Played& played) { return Origin(played) + played.TheHost().Map()->Player().eyeOffset; }

constexpr const char* kInMidAir = "@course\n+mlook; hli_mode flight; hli_cam_lag 0\n@origin -600 0 400\n";

TEST(Cameras, FirstPersonIsAtTheEye) {
    const Played played("@course\n@frames 50 0.01");
    EXPECT_LT(glm::distance(CameraOf(played), Origin(played) + kUp * 28.0), 0.001);
}

TEST(Cameras, ChaseFollowsTheViewInAnyAttitudeAndZoomsWithinItsRange) {
    Played played(kInMidAir + std::string("@angles 30 60 140\n@frames 50 0.01"));
    const Vec3 eye = CameraOf(played);
    played.Then("hli_camera chase; hli_cam_shoulder 20\n@frames 1 0.01");
    EXPECT_LT(glm::distance(CameraOf(played), eye + played.View() * Vec3(-96, -20, 0)), 0.001);
    EXPECT_EQ(played.TheHost().Client().CL_IsThirdPerson(), 1);

    played.Then("hli_cam_shoulder 0; hli_cam_zoom -500; hli_cam_zoom 4\n@frames 1 0.01");
    EXPECT_NEAR(glm::distance(CameraOf(played), eye), 20, 0.001);
}

TEST(Cameras, InOrbitTheMouseAndRightStickCircleThePlayerAndLeaveTheAim) {
    Played played(kInMidAir +
                  std::string("hli_camera orbit; sensitivity 1; m_yaw 0.1; m_pitch 0.1\n@frames 1 0.01 -900 300"));
    const auto expectCameraAt = [&](const Angles& angles) {
        EXPECT_LT(glm::distance(CameraOf(played), EyeOf(played) + FromAngles(angles) * Vec3(-96, 0, 0)), 0.001);
        EXPECT_EQ(played.View(), kNoRotation);
    };
    expectCameraAt({30, 90, 0});
    played.Then("hli_cam_invert 1\n@frames 1 0.01 0 500");
    expectCameraAt({-20, 90, 0});
    played.Then(Attach(0, kGamepad) + "@axis 0 2 32767\n@frames 10 0.01");
    expectCameraAt({-20, 69, 0});
}

TEST(Cameras, LookAtStartsFromTheEye) {
    Played played("@course\n@frames 50 0.01\nhli_lookat 0 500 300\n@frames 1 0");
    EXPECT_LT(DegreesBetween(played.View() * kForward, Vec3(0, 500, 300) - EyeOf(played)), 0.001);
}

TEST(Maps, ForwardAloneLapsTheCourseInWallModeWithNoJumpInTheView) {
    for (const int fps : {30, 100, 1000}) {
        const Played played("@course\nhli_mode wall; +forward\n" + Frames(22, fps));
        std::vector<Vec3> surfaces{kUp};
        for (std::size_t row = 1; row < played.rows.size(); ++row) {
            const Row& now = played.rows[row];
            const Vec3 up{Played::Cell(now, "upx"), Played::Cell(now, "upy"), Played::Cell(now, "upz")};
            if (up != surfaces.back())
                surfaces.push_back(up);
            ASSERT_LT(DegreesBetween(Played::ViewOf(now), Played::ViewOf(played.rows[row - 1])), 301.0 / fps);
        }
        EXPECT_THAT(surfaces, testing::ElementsAre(kUp, -kForward, -kUp, kForward, kUp)) << fps;
    }
}

// HLINPUT_SOAK_FRAMES and HLINPUT_SOAK_MAP make it longer, or take it to another map.
TEST(Cameras, TiltPitchesTheCameraAndLeavesItsPlace) {
    Played played(kInMidAir + std::string("hli_camera chase\n@frames 50 0.01"));
    const Vec3 place = CameraOf(played);
    EXPECT_EQ(CameraOf(played.Then("hli_cam_tilt 15\n@frames 1 0.01")), place);
    EXPECT_NEAR(played.TheHost().View().viewAngles[0], 15, 1e-4);
}

TEST(Cameras, RiseSmoothlyOnStairs) {
    for (const std::string camera : {"first", "chase"}) {
        Played played("@course\nhli_camera " + camera + "\n@origin -100 600 37\n@frames 30 0.01\n+forward; +speed");
        const double start = played["camz"];
        for (int frame = 0; frame < 300; ++frame) {
            const double before = played["camz"];
            ASSERT_LT(played.Then("@frames 1 0.01")["camz"] - before, 3) << camera << ", " << frame;
        }
        EXPECT_GT(played["camz"] - start, 48) << camera;
    }
}

TEST(Maps, AWalkerOnTheCeilingSlidesAlongTheSkysBorder) {
    for (const int fps : {30, 100, 1000}) {
        Played played("@course\nhli_mode wall; +forward\n@angles 0 170 0\n@frames 1 0");
        while (played["frame"] < 20 * fps && (played["upz"] != -1 || played["y"] < 255))
            played.Then(Frames(0.1, fps));
        const Vec3 before = Origin(played);
        played.Then(Frames(1, fps));
        EXPECT_EQ(played["upz"], -1) << fps;
        EXPECT_NEAR(played["y"], 256, 2) << fps;
        EXPECT_GT(played["x"] - before.x, 250) << fps;
    }
}

TEST(Cameras, AreNeverInsideOrBehindAWall) {
    const char* frames = std::getenv("HLINPUT_SOAK_FRAMES");
    const char* map = std::getenv("HLINPUT_SOAK_MAP");
    for (int mode = 0; mode < 3; ++mode) {
        Random random(static_cast<std::uint32_t>(mode));
        Played played((map ? "@map \"" + std::string(map) + "\"\n" : "@course\n") +
                      Line("+mlook; +forward; hli_mode", mode) + "@frames 1 0.01");
        const bsp::MapWorld& world = played.TheHost().Map()->World();
        constexpr std::array kKeys{"+jump",     "-jump",     "+duck",     "-duck",
                                   "+moveleft", "-moveleft", "+rollleft", "-rollleft"};
        for (int frame = 0; frame < ParseInteger(frames ? frames : "8000").value(); ++frame) {
            if (frame % 40 == 0) {
                played.rows.clear();
                played.Then(Line("hli_camera", random.Below(3)) + Line("hli_cam_distance", random.Between(16, 600)) +
                            Line("hli_cam_shoulder", random.Between(-60, 60)) +
                            kKeys.at(static_cast<std::size_t>(random.Below(8))));
            }
            played.Then(
                Line("@frames 1", random.Between(0.001, 0.05), random.Below(201) - 100, random.Below(101) - 50));
            ASSERT_NE(world.ContentsAt(Origin(played), Hull::Ducked), bsp::Contents::Solid) << mode << ", " << frame;
            ASSERT_NE(world.ContentsAt(CameraOf(played)), bsp::Contents::Solid) << mode << ", " << frame;
            ASSERT_EQ(world.Move(EyeOf(played), CameraOf(played), Hull::Point).fraction, 1) << mode << ", " << frame;
        }
    }
}

}  // namespace
}  // namespace hli
