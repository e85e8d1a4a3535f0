// Both drop-ins in a real Xash3D. The source one is hlsdk-portable's client, built with it and with the view's line,
// from HLINPUT_XASH_SOURCE_CLIENT.
#include <gmock/gmock.h>

#include "common/binary/drop_in.h"
#include "tests/support/played.h"
#include "tests/support/xash_game.h"
#include "tools/files.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

// viewpos prints six digits, and a saved game keeps angles in 16 bits.
constexpr double kPrinted = 0.002;
constexpr double kOnTheWire = 0.02;

class DropIn : public XashTest, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        XashTest::SetUp();
        const char* sourceClient = std::getenv("HLINPUT_XASH_SOURCE_CLIENT");
        if (IsSkipped())
            return;
        if (GetParam() == "binary")
            Game().Install({"--client-only"});
        else if (sourceClient)
            Game().ReplaceClient(sourceClient);
        else
            GTEST_SKIP() << "HLINPUT_XASH_SOURCE_CLIENT is not set";
    }

    // Ten counts are a degree.
    void Start(const std::string& config = "") {
        XashLaunch launch;
        launch.config = "sensitivity 1; m_yaw 0.1; m_pitch 0.1; bind e +rollright\n" + config;
        launch.hasVirtualStick = true;
        Game().Start(launch);
    }

    void SetStick(const std::string& state) { Game().SetStick(state); }

    Quat View() { return FromAngles(Game().WaitUntilStill().angles); }
    double DegreesOff(const Angles& angles) { return DegreesBetween(View(), FromAngles(angles)); }
    void Turn(int right, int down) { Game().MoveMouse(10 * right, 10 * down); }
};

TEST_P(DropIn, StandardModeTurnsAndClampsAsStockDoes) {
    Start("sensitivity 3; m_yaw 0.022");
    Game().MoveMouse(400, 0);
    // The stock client's own rounding of 333.6.
    constexpr double kYaw = 333.605;
    EXPECT_LT(DegreesOff({0, kYaw, 0}), kPrinted);
    Turn(0, -50);
    EXPECT_LT(DegreesOff({-89, kYaw, 0}), kPrinted);
    Turn(0, 70);
    EXPECT_LT(DegreesOff({89, kYaw, 0}), kPrinted);
    EXPECT_THAT(Game().Log(), Not(testing::ContainsRegex("already (defined|registered)|hlinput: ")));
}

TEST_P(DropIn, FliesAWholeLoopAndAWholeRollAndLevelsOut) {
    Start("hli_mode flight; hli_mouse_x roll");
    for (int eighth = 1; eighth <= 8; ++eighth) {
        Turn(0, -45);
        EXPECT_LT(DegreesOff({-45.0 * eighth, 0, 0}), kPrinted) << eighth;
    }
    for (int eighth = 1; eighth <= 8; ++eighth) {
        Turn(45, 0);
        EXPECT_LT(DegreesOff({0, 0, 45.0 * eighth}), kPrinted) << eighth;
    }

    Turn(0, 20);
    Game().KeyDown("e");
    Game().WaitForView([](const ViewPos& view) { return std::abs(view.angles.roll) > 120; });
    Game().KeyUp("e");
    EXPECT_NEAR(Game().WaitUntilStill().angles.pitch, 20, kPrinted);
    Game().Command("hli_mode standard");
    Game().WaitForView([](const ViewPos& view) { return view.angles.roll == 0; });
    EXPECT_LT(DegreesOff({20, 0, 0}), kPrinted);
}

TEST_P(DropIn, InvertedInNoclipTheBodyGoesWhereThePlayerSees) {
    Start("hli_mode flight; hli_mouse_x roll; sv_cheats 1");
    Game().Command("noclip");
    Turn(180, 0);
    const Vec3 start = Game().WaitUntilStill().origin;
    Game().KeyDown("d");
    const Vec3 moved =
        Game().WaitForView([&](const ViewPos& view) { return glm::distance(view.origin, start) > 100; }).origin;
    EXPECT_LT(DegreesBetween(moved - start, kLeft), 1);
}

TEST_P(DropIn, KeepsWorkingThroughASaveAMapChangeAndARestart) {
    Start("hli_mode flight; hli_rollspeed 77");
    const auto expectFlies = [&] {
        const Quat before = View();
        Turn(0, -120);
        EXPECT_LT(DegreesBetween(View(), TurnedBy(before, {-120, 0, 0})), kPrinted);
    };
    expectFlies();
    Game().Command("save inverted");
    Game().LoadLevel(std::string("map ") + gamedata::course::kName);
    EXPECT_LT(DegreesOff({0, 0, 0}), kOnTheWire);
    expectFlies();
    Game().LoadLevel("load inverted");
    EXPECT_LT(DegreesBetween(View() * kForward, FromAngles({-120, 0, 0}) * kForward), kOnTheWire);
    expectFlies();
    Game().LoadLevel("restart");
    expectFlies();

    Game().Command("hli_axis roll 046d:c215 2 invert");
    Game().Quit();
    EXPECT_THAT(ReadFile(Game().ModFolder() / "config.cfg", 1 << 20),
                testing::AllOf(HasSubstr("+mlook"), HasSubstr("hli_rollspeed \"77\"")));
    EXPECT_THAT(Outcome("exec config.cfg\n@frames 1 0", Game().ModFolder()), testing::StartsWith("0 "));
    Start("hli_mode flight");
    expectFlies();
    EXPECT_THAT(Game().Command("hli_devices"), HasSubstr("hli_axis roll \"046d:c215\" 2 invert"));
}

TEST_P(DropIn, AVirtualStickFliesThePlayer) {
    Start("hli_mode flight");
    SetStick("stick 0 0 0 0");
    const ViewPos start = Game().WaitUntilStill();
    SetStick("stick 0 0 0 -32768");
    Game().WaitForView([&](const ViewPos& view) { return view.origin.x > start.origin.x + 50; });
    SetStick("stick 9000 0 0 32767");
    Game().WaitForView([](const ViewPos& view) { return view.angles.roll > 20 && view.angles.roll < 90; });
    SetStick("stick 0 9000 0 32767");
    Game().WaitForView([](const ViewPos& view) { return view.angles.pitch < -5 && WrapSigned(view.angles.yaw) < -2; });
}

// With the speed of whoever has the gamepad at 0, any turn would be the other's.
TEST_P(DropIn, AGamepadCountsOnce) {
    Start("joystick 1; joyadvanced 1; joyadvaxisz 4; joy_yaw 0");
    const auto turnsAfter = [&](const std::string& command) {
        Game().Command(command);
        Game().WaitFrames(4);
        const double yaw = Game().View().angles.yaw;
        Game().WaitFrames(4);
        return Game().View().angles.yaw != yaw;
    };
    SetStick("gamepad 0 0 0 0");
    SetStick("gamepad 0 0 32767 0");
    EXPECT_FALSE(turnsAfter("joyadvancedupdate"));
    EXPECT_TRUE(turnsAfter("joy_yaw 100"));
    EXPECT_FALSE(turnsAfter("hli_mode flight; cl_yawspeed 0"));
    EXPECT_TRUE(turnsAfter("cl_yawspeed 100"));
    EXPECT_TRUE(turnsAfter("hli_mode standard; cl_yawspeed 0"));
}

TEST_P(DropIn, TheChaseCameraStopsShortOfTheWall) {
    Start("hli_camera chase; hli_cam_lag 0; hli_cam_distance 50");
    EXPECT_NEAR(Game().WaitUntilStill().origin.x, gamedata::room::kStart.x - 50, 0.1);
    Game().Command("hli_cam_zoom 400");
    EXPECT_NEAR(Game().WaitUntilStill().origin.x, gamedata::room::kInside.mins.x + 6, 0.1);
}

TEST_P(DropIn, ARecordingWithAModeChangeAndAMapChangeReplays) {
    Start();
    Game().KeyDown("w");
    Turn(30, 10);
    Game().Command("hli_record flight; say hunter2; hli_mode flight; hli_inertia 0.2");
    SetStick("stick 9000 -20000 0 0");
    Turn(-50, -100);
    Game().KeyUp("w");
    SetStick("stick 0 0 0 0");
    Game().Command("hli_inertia 0");
    Game().LoadLevel(std::string("changelevel ") + gamedata::course::kName);
    Game().KeyDown("e");
    Turn(20, 20);
    Game().Command("hli_mode wall");
    Game().WaitFrames(30);
    const Quat atEnd = View();
    EXPECT_THAT(Game().Command("hli_stop"), HasSubstr("recorded"));

    const std::string script = ReadFile(Game().ModFolder() / "flight.replay", 1 << 26);
    EXPECT_THAT(script, testing::AllOf(HasSubstr("@axis"), HasSubstr("@angles"), Not(HasSubstr("hunter2"))));
    const Played replayed(script);
    EXPECT_LT(DegreesBetween(replayed.View(), atEnd), kPrinted);
}

INSTANTIATE_TEST_SUITE_P(InXash, DropIn, testing::Values("binary", "source"),
                         [](const auto& info) { return info.param; });

using BinaryDropIn = XashTest;

TEST_F(BinaryDropIn, WithoutTheOriginalSaysSoAndStillTurns) {
    Game().Install({"--client-only"});
    std::filesystem::remove(OriginalPath(Game().ClientLibrary().string()));
    Game().Start();
    EXPECT_THAT(Game().Log(), HasSubstr("the mod's own client cannot be loaded"));
    Game().MoveMouse(400, 0);
    EXPECT_NEAR(Game().WaitUntilStill().angles.yaw, 333.6, kPrinted);
    Game().Quit();
}

}  // namespace
}  // namespace hli::test
