// The gyro, the flick stick and rumble, beside an engine that reads the same gamepad.
#include <gmock/gmock.h>

#include <iostream>

#include "tests/support/xash_game.h"
#include "tools/files.h"

namespace hli::test {
namespace {

class Gamepad : public XashTest {
protected:
    void Start(const std::string& config) {
        Game().Install();
        Game().SetStick("gamepad 0 0 0 0 0 0 0 0 0");
        XashLaunch launch;
        launch.hasVirtualStick = true;
        launch.config = "sv_cheats 1; " + config;
        Game().Start(launch);
    }

    // The rates are about the pad's right, up and back. Returns the view's turn, about its own axes.
    Quat TurnPad(const std::string& rates) {
        const Quat before = FromAngles(Game().WaitUntilStill().angles);
        Game().SetStick("gamepad 0 0 0 0 0 " + rates + " 1");
        Game().WaitForView([&](const ViewPos& view) { return DegreesBetween(FromAngles(view.angles), before) > 5; });
        const Quat after = FromAngles(Game().WaitUntilStill().angles);
        Game().SetStick("gamepad 0 0 0 0 0 0 0 0 0");
        return glm::conjugate(before) * after;
    }
};

TEST_F(Gamepad, ItsGyroCountsOnceAtAnyFrameRate) {
    Start("sensitivity 1");
    Game().WaitForLog("Calibration done");
    EXPECT_GT(ToAngles(TurnPad("0 60 0")).yaw, 20) << "the engine's own gyro must be at work";

    Game().Command("hli_gyro 1");
    for (const int fps : {20, 60, 200}) {
        Game().Command("hli_mode standard; fps_max " + std::to_string(fps));
        Game().WaitUntilStill();
        Game().Command("force_centerview");
        const double onFoot = DegreesBetween(TurnPad("0 60 0"), FromAngles({0, 60, 0}));
        Game().Command("hli_mode flight");
        const double inFlight = DegreesBetween(TurnPad("20 -30 50"), FromRotationVector({-50, -20, -30}));
        std::cout << fps << " fps: " << onFoot << " degrees off on foot, and " << inFlight << " in flight\n";
        EXPECT_LT(std::max(onFoot, inFlight), 0.1);
    }
    Game().Quit();
    EXPECT_THAT(ReadFile(Game().ModFolder() / "config.cfg", 1 << 20), testing::HasSubstr("joy_gyro_enable \"1\""));
}

TEST_F(Gamepad, AFlickIsAllThatItsRightStickDoes) {
    Start("hli_flick 1");
    const double before = Game().View().angles.yaw;
    Game().SetStick("gamepad 0 0 -32767 0");
    EXPECT_NEAR(WrapSigned(Game().WaitUntilStill().angles.yaw - before), 90, 0.1);
}

TEST_F(Gamepad, ItRumblesForDamageAndStops) {
    Start("hli_rumble 1");
    Game().SetStick("gamepad 900 0 0 0");
    Game().Command("kill");
    Game().WaitFrames(60);
    EXPECT_EQ(ReadFile(Game().ModFolder() / "virtual_stick.txt.rumble", 1 << 20), "65535 65535\n0 0\n");
}

}  // namespace
}  // namespace hli::test
