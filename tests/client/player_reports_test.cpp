// Faults that players report in other input code, one test each.
#include <SDL.h>

#include "tests/support/played.h"
#include "tests/support/script_text.h"
#include "tools/host/sdl_mouse.h"

namespace hli {
namespace {

using namespace test;

TEST(PlayerReports, SlowMovesAtLowSensitivityAreNotLost) {
    EXPECT_NEAR(Played("sensitivity 0.05\n@angles 0 300 0\n@frames 1000 0.001 1 0")["yaw"], 298.9, 0.0001);
    EXPECT_NEAR(Played("sensitivity 0.05\n@angles 0 300 0\n@frames 1000 0.001 -1 0")["yaw"], 301.1, 0.0001);
}

TEST(PlayerReports, TurningHasNoEnd) {
    Played played("sensitivity 1; m_yaw 0.125\n@frames 1000 0.01 -2881 0");
    EXPECT_EQ(played["yaw"], 125);
    EXPECT_TRUE(hostMouse.isRelative);

    // As GoldSrc does for m_rawinput 0.
    hostMouse.isRelative = false;
    played.Then("@frames 1 0.01");
    EXPECT_TRUE(hostMouse.isRelative);
}

TEST(PlayerReports, AVisibleCursorFreesTheMouseAndDoesNotTurnTheView) {
    Played played("m_filter 1; hli_mod cursor_visible 1\n@frames 5 0.01 100 0");
    EXPECT_FALSE(hostMouse.isRelative);
    played.Then("hli_mod cursor_visible 0\n@frames 2 0.01");
    EXPECT_TRUE(hostMouse.isRelative);
    EXPECT_EQ(played["yaw"], 0);
}

TEST(PlayerReports, AfterTheMenuTheMouseNeitherJumpsNorIsDead) {
    for (const EngineKind engine : {EngineKind::GoldSrc, EngineKind::Xash}) {
        for (const char* meanwhile : {"", "@frames 5 0.01 900 0\n"}) {
            Played played("m_filter 1; bind w +forward\n@key w 1\n@frames 1 0.01 -100 0\n@active 0\n", Under(engine));
            EXPECT_FALSE(hostMouse.isRelative);
            played.Then(meanwhile).TheHost().MoveMouse(700, 0);
            if (engine == EngineKind::Xash)
                played.Then("@frames 1 0");
            played.Then("@active 1\n@frames 1 0.01 -20 0");
            EXPECT_NEAR(played["yaw"], 3.3 + 0.66, 1e-5);
            EXPECT_EQ(played["buttons"], 0);
        }
    }
}

// That no system setting can be touched shows in the library's imports; see the checks of the drop-ins.
TEST(PlayerReports, TheMouseIsLeftAsItWasFound) {
    Played played("@frames 1 0.01");
    EXPECT_TRUE(hostMouse.isRelative);
    played.Finish();
    EXPECT_FALSE(hostMouse.isRelative);
}

TEST(PlayerReports, StockConfigsWorkWithAnyStickOnAllSixAxesAndItsHat) {
    for (int axis = 0; axis < 6; ++axis) {
        Played played("joystick 1; joyadvanced 1; joyadvaxis" + std::string(1, "xyzruv"[axis]) +
                      " 3; joyadvancedupdate\n@attach 0 joystick Old 6 12 1\n" + Line("@axis 0", axis, -16384) +
                      "@frames 1 0.01");
        EXPECT_EQ(played["sidemove"], 200) << axis;
    }
    Played played(
        "bind AUX29 +jump; bind AUX30 +duck; bind AUX31 +use; bind AUX32 +reload; bind JOY4 +attack; bind AUX5 +alt1\n"
        "@attach 0 joystick Old 6 12 1\n@hat 0 0 3\n@button 0 3 1\n@frames 1 0.01");
    EXPECT_EQ(played["buttons"], Bits(Button::Jump, Button::Duck, Button::Attack));
    played.Then("@hat 0 0 12\n@button 0 3 0\n@button 0 4 1\n@frames 1 0.01");
    EXPECT_EQ(played["buttons"], Bits(Button::Use, Button::Reload, Button::Alt1));
}

TEST(PlayerReports, AGamepadCountsOnceUnderXash) {
    Played played("@engine xash\nsensitivity 1; joystick 1; bind AUX1 +jump\n" + Attach(0, kGamepad) +
                  "@axis 0 0 32767\n@axis 0 2 -32767\n@button 0 0 1\n@frames 1 0.1\n@button 0 0 0");
    EXPECT_NEAR(played["yaw"], 10, 1e-4);
    EXPECT_EQ(played["sidemove"], 400);

    // In each frame it is the engine's or ours, also as it changes hands.
    played.Then(
        "@axis 0 0 0\nhli_mode flight\n@frames 1 0.1\n@expect yaw 20 0.001\n@frames 1 0.1\n@expect yaw 41 0.001");
    EXPECT_STREQ(played.TheHost().console.cvars.Find("joy_yaw")->string, "100");
    played.Then("hli_mode standard\n@frames 1 0.1\n@expect yaw 51 0.001\n@frames 1 0.1\n@expect yaw 61 0.001");

    played.Then("hli_button pad 0 +use\n@button 0 0 1\n@frames 1 0.1");
    EXPECT_EQ(played["buttons"], Bits(Button::Use));
}

TEST(PlayerReports, RollDoesNotStickAfterARespawn) {
    for (const char* before :
         {"hli_mode flight; hli_inertia 1; +rollleft\n@frames 50 0.01\n-rollleft\n",
          "hli_mode flight; +rollleft\n@frames 50 0.01\nhli_mode standard\n@frames 5 0.01\n",
          "hli_mode wall\n@surface 0 1 0\n@frames 5 0.01\n", "hli_mode wall\n@surface 0 0 -1\n@frames 50 0.01\n"}) {
        Played played(before);
        played.Then("@angles 10 90 0\n@frames 1 0.01");
        EXPECT_LT(DegreesBetween(played.View(), FromAngles({10, 90, 0})), 1e-4) << before;
        EXPECT_LT(DegreesBetween(played.Then("@frames 50 0.01").View(), FromAngles({10, 90, 0})), 1e-4) << before;
    }
    EXPECT_EQ(Played("@angles 10 90 35\n@frames 1 0.01").View(), FromAngles({10, 90, 0}));
}

TEST(PlayerReports, TheDeadLookAboutWithoutSpinningTheCorpse) {
    Played played("@frames 1 0.01 -100 0\n@alive 0\n@frames 2 0.01 -100 0");
    EXPECT_NEAR(played["yaw"], 6.6, 1e-5);
    EXPECT_NEAR(played.TheHost().game.viewAngles[1], 19.8, 1e-5);
    EXPECT_EQ(played["buttons"], Bits(Button::Score));
}

TEST(PlayerReports, AThrottleIsIdleUntilItHasMoved) {
    Played played("hli_mode flight\n" + Attach(0, kExtreme3D) + "@frames 5 0.01");
    EXPECT_EQ(played["forwardmove"], 0);
    EXPECT_EQ(played.Then("@axis 0 3 -32768\n@frames 1 0.01")["forwardmove"], 400);
    EXPECT_NEAR(played.Then("@axis 0 3 0\n@frames 1 0.01")["forwardmove"], 400 * 0.45 / 0.95, 1e-3);
    EXPECT_EQ(
        played.Then("@detach 0\n@attach 0 joystick X 4 0 0 046d:c215 at 0 0 0 -20000\n@frames 1 0.01")["forwardmove"],
        0);
}

TEST(PlayerReports, AnyAxisOfAnyDeviceServesAnyAction) {
    Played played(
        "@attach 0 joystick One 2 0 0\n@attach 1 joystick Two 40 0 0\n@attach 2 joystick Three 3 0 0\n"
        "hli_axis up one 1; hli_axis side TWO 39; hli_axis forward three 2\n"
        "@axis 0 1 32767\n@axis 1 39 32767\n@axis 2 2 32767\ncl_backspeed 150\n@frames 1 0.01");
    EXPECT_EQ(Vec3(played["forwardmove"], played["sidemove"], played["upmove"]), Vec3(-150, 400, 320));
}

TEST(PlayerReports, ADeviceHas128ButtonsAndFourHats) {
    Played played(
        "@attach 0 joystick Panel 0 128 4\nhli_button panel 127 +attack; hli_hat panel 3 up +jump\n"
        "hli_hat panel 3 left +duck\n@button 0 127 1\n@hat 0 3 9\n@frames 1 0.01");
    EXPECT_EQ(played["buttons"], Bits(Button::Attack, Button::Jump, Button::Duck));
    EXPECT_EQ(played.Then("@button 0 127 0\n@hat 0 3 8\n@frames 1 0.01")["buttons"], Bits(Button::Duck));
}

TEST(PlayerReports, BindingsFollowTheDeviceAndTwinsSwapWithOneCommand) {
    Played played("hli_axis side 16000 0; hli_axis up \"044f:B10A#2\" 0\n" + Attach(7, kPedals) + Attach(1, kT16000) +
                  Attach(2, kT16000) + "@axis 2 0 32767\n@frames 1 0.01\n@expect upmove 320 0\n@expect sidemove 0 0");
    EXPECT_EQ(played.Then("@detach 1\n@detach 7\n@frames 1 0.01")["upmove"], 320);
    played.Then(Attach(1, kT16000) + "@axis 1 0 -32768\n@frames 1 0.01\n@expect upmove 320 0\n@expect sidemove -400 0");
    played.Then("hli_swap 16000\n@frames 1 0.01");
    EXPECT_EQ(played["sidemove"], 400);
    EXPECT_EQ(played["upmove"], -320);
}

TEST(PlayerReports, LearningIgnoresAToeBrakeThatRestsAtOneEnd) {
    Played played(Attach(0, kPedals) +
                  "hli_mode flight\n@axis 0 0 -32768\n@axis 0 1 32767\nhli_learn side\n@frames 5 0.01\n"
                  "@axis 0 0 -31000\n@axis 0 2 20000\n@frames 1 0.01\n@axis 0 2 32767\n@frames 1 0.01");
    EXPECT_THAT(played.messages, testing::HasSubstr("learned: hli_axis side \"044f:b679\" 2 mode flight\n"));
    EXPECT_EQ(played["sidemove"], 400);
}

TEST(PlayerReports, AControlThatTheDeviceLacksIsAtRest) {
    Played played("hli_axis up cheap 4; hli_axis throttle cheap 5; hli_axis side cheap 0; hli_axis yaw cheap 20\n");
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.naxes = 2;
    description.name = "Cheap Stick";
    const int index = SDL_JoystickAttachVirtualEx(&description);
    AddGamepadMapping(index, "leftx:a0,lefttrigger:a4,righttrigger:a5,");
    SDL_GameController* gamepad = SDL_GameControllerOpen(index);
    SDL_JoystickSetVirtualAxis(SDL_GameControllerGetJoystick(gamepad), 0, 32767);
    SDL_JoystickUpdate();
    ASSERT_GT(SDL_GameControllerGetAxis(gamepad, SDL_CONTROLLER_AXIS_TRIGGERLEFT), 16000);

    played.Then("@frames 2 0.01");
    EXPECT_EQ(Vec3(played["forwardmove"], played["sidemove"], played["upmove"]), Vec3(0, 400, 0));
    EXPECT_EQ(played["yaw"], 0);
    SDL_GameControllerClose(gamepad);
    SDL_JoystickDetachVirtual(index);
}

TEST(PlayerReports, UnpluggingOrLosingTheFocusCentresEveryAxisAndReleasesEveryButton) {
    for (const char* interruption : {"@detach 0\n", "@active 0\n"}) {
        Played played("bind JOY2 +jump; hli_button 3D 0 +attack; hli_axis yaw 3D 2; hli_axis throttle 3D 3\n" +
                      Attach(0, kExtreme3D) +
                      "@axis 0 2 32767\n@axis 0 3 -32768\n@button 0 0 1\n@button 0 1 1\n@frames 1 0.1");
        EXPECT_EQ(played["buttons"], Bits(Button::Attack, Button::Jump, Button::Forward, Button::Right));
        played.Then(interruption).Then("@frames 5 0.1");
        EXPECT_EQ(played["yaw"], 339);
        EXPECT_EQ(played["buttons"] + played["forwardmove"], 0);
    }
}

}  // namespace
}  // namespace hli
