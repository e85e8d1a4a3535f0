#include <algorithm>

#include "common/sticks/ready_made.h"
#include "tests/support/played.h"
#include "tests/support/script_text.h"

namespace hli {
namespace {

using namespace test;
using testing::HasSubstr;

// The turn about the body's axes, as (roll, pitch, yaw), that a tenth of a second of this input makes from level.
Vec3 RateOf(Played& played, const std::string& input) {
    played.Then(input + "\n@angles 0 0 0\n@frames 1 0.1");
    return ToRotationVector(played.View()) * 10.0;
}

MATCHER_P3(IsRate, roll, pitch, yaw, "") { return glm::distance(arg, Vec3(roll, pitch, yaw)) < 0.01; }

TEST(Layouts, AnExtreme3DProFliesWithNoSetUp) {
    Played played("hli_mode flight\n" + Attach(0, kExtreme3D));
    EXPECT_THAT(RateOf(played, "@axis 0 0 32767"), IsRate(120, 0, 0));
    EXPECT_THAT(RateOf(played, "@axis 0 0 0\n@axis 0 1 32767"), IsRate(0, -225, 0));
    EXPECT_THAT(RateOf(played, "@axis 0 1 0\n@axis 0 2 32767\n@axis 0 3 -32768"), IsRate(0, 0, -210));
    EXPECT_EQ(played["forwardmove"], 400);
    EXPECT_EQ(played.Then("@axis 0 3 32767\n@frames 1 0.1")["forwardmove"], 0);
    EXPECT_THAT(RateOf(played, "hli_mode standard"), IsRate(0, 0, 0));
}

TEST(Layouts, StickThrottleAndPedalsWorkTogetherInAnyOrder) {
    std::array devices{Attach(0, kT16000), Attach(1, kThrottle), Attach(2, kPedals)};
    do {
        Played played("hli_mode flight; joystick 1\n" + devices[0] + devices[1] + devices[2]);
        EXPECT_THAT(RateOf(played, "@axis 0 0 -32768\n@axis 0 3 -32768\n@axis 2 0 -32768\n@axis 2 2 -32768"),
                    IsRate(-120, 0, 210));
        EXPECT_EQ(played["forwardmove"], 0) << "the throttle unit has the thrust";
        EXPECT_EQ(played.Then("@axis 1 2 -32768\n@axis 0 3 32767\n@frames 1 0")["forwardmove"], 400);
        EXPECT_EQ(played.Then("@detach 1\n@axis 0 3 -32768\n@frames 1 0")["forwardmove"], 400);
    } while (std::next_permutation(devices.begin(), devices.end()));
}

TEST(Layouts, GoBySdlsTypeAndOtherwiseThereIsNone) {
    const auto rateOf = [](const char* device) {
        Played played("hli_mode flight\n" + Attach(0, device));
        return RateOf(played, "@axis 0 0 32767\n@axis 0 2 -32768");
    };
    EXPECT_THAT(rateOf(kGamepad), IsRate(120, 0, 210));
    EXPECT_THAT(rateOf("flightstick Unheard 4 4 0\n"), IsRate(120, 0, 210));
    EXPECT_THAT(rateOf("joystick \"LED Controller\" 4 4 0\n"), IsRate(0, 0, 0));
    EXPECT_EQ(Played("hli_mode flight\n@attach 0 throttle Lever 1 0 0\n@axis 0 0 -32768\n@frames 1 0")["forwardmove"],
              400);
}

TEST(Bindings, OfAnAxisTakeADeviceOutOfItsLayoutAndOfTheStockPath) {
    Played played("joystick 1\n" + Attach(0, kExtreme3D));
    EXPECT_THAT(RateOf(played, "@axis 0 0 -32768"), IsRate(0, 0, 210));
    EXPECT_THAT(RateOf(played, "hli_mode flight"), IsRate(-120, 0, 0));
    EXPECT_THAT(RateOf(played, "hli_button extreme 5 +use"), IsRate(-120, 0, 0));
    EXPECT_THAT(RateOf(played, "hli_axis up extreme 2"), IsRate(0, 0, 0));
    EXPECT_THAT(played.messages, HasSubstr("replaces the built-in layout"));
    EXPECT_THAT(RateOf(played, "hli_mode standard; hli_axis roll extreme 0"), IsRate(0, 0, 0));
    EXPECT_THAT(RateOf(played, "hli_unbind 046d:c215"), IsRate(0, 0, 210));
}

TEST(Bindings, ShapeAnAxisByTheFormula) {
    Played played("hli_axis side s 0 invert deadzone 0.2 curve 2 scale 1.5\n@attach 0 joystick S 1 0 0\n");
    for (const int value : {-32768, -20000, -6553, 0, 6000, 7000, 32767}) {
        const double x = std::max(value / 32767.0, -1.0);
        const double expected = -std::copysign(std::pow(std::max(std::abs(x) - 0.2, 0.0) / 0.8, 2), x) * 1.5 * 400;
        EXPECT_NEAR(played.Then(Line("@axis 0 0", value) + "@frames 1 0")["sidemove"], expected, 1e-3) << value;
    }
}

TEST(Bindings, AxesAddUpToFullDeflectionAndARebindingReplaces) {
    Played played(
        "@attach 0 joystick Stick 2 0 0\nhli_axis side stick 0 scale 0.25; hli_axis side stick 1 scale 0.5\n"
        "@axis 0 0 32767\n@axis 0 1 32767\n@frames 1 0");
    EXPECT_EQ(played["sidemove"], 300);
    EXPECT_EQ(played.Then("hli_axis side stick 0\n@frames 1 0")["sidemove"], 400);
    EXPECT_EQ(played.Then("hli_axis side STI 0 invert\n@frames 1 0")["sidemove"], -200);
}

TEST(Bindings, AHeldButtonIsReleasedEvenIfItsBindingHasGone) {
    Played played(
        "@attach 0 joystick S 0 2 0\nhli_button s 0 \"+attack; impulse 9\"; hli_button s 1 +attack\n"
        "@button 0 0 1\n@button 0 1 1\n@frames 1 0\n@expect impulse 9 0\n@button 0 1 0\n@frames 1 0");
    EXPECT_EQ(played["buttons"], Bits(Button::Attack));
    played.Then("hli_unbind all\n@button 0 0 0\n@frames 1 0");
    EXPECT_EQ(played["buttons"] + played["impulse"], 0);
}

TEST(Bindings, AWrongOneIsAnErrorWithItsUsage) {
    EXPECT_THAT(Outcome("\nhli_axis roll stick"),
                testing::AllOf(testing::StartsWith("2 script:2: hli_axis: AXIS is missing"),
                               HasSubstr("usage: hli_axis ACTION DEVICE AXIS")));
}

TEST(Learning, TimesOut) {
    Played played(Attach(0, kPedals) + "hli_learn side\n@frames 102 0.1\n@axis 0 2 32767\n@frames 2 0.1");
    EXPECT_THAT(played.messages, HasSubstr("nothing was bound"));
    EXPECT_EQ(played["sidemove"], 0);
}

TEST(Learning, WorksFromTheConsoleOfAPausedGameAndMakesATriggerAThrottle) {
    Played played(Attach(0, kGamepad) +
                  "hli_mode flight\n@active 0\n@paused 1\nhli_learn throttle\n@axis 0 5 32767\n@frames 1 0.1\n"
                  "@active 1\n@paused 0\n@frames 1 0.1");
    EXPECT_EQ(played["forwardmove"], 400);
    EXPECT_EQ(played.Then("@axis 0 5 0\n@frames 1 0.1")["forwardmove"], 0);
}

TEST(Devices, AreListedWithTheirValuesAndBindings) {
    const Played played(Attach(0, kExtreme3D) + "@axis 0 1 1234\n@button 0 3 1\nhli_axis yaw pedals 2; hli_devices");
    for (const char* part : {"046d:c215", "1=1234", "button 3 down", "pitch on axis 1", "hli_axis yaw \"pedals\" 2"})
        EXPECT_THAT(played.messages, HasSubstr(part));
}

TEST(Feel, InertiaIsExactAtAnyFrameRate) {
    for (const int fps : {20, 1000}) {
        for (const std::string& start : {std::string("+rollright\n"), Attach(0, kExtreme3D) + "@axis 0 0 32767\n"}) {
            Played played("hli_mode flight; hli_inertia 0.5\n" + start + Frames(2, fps));
            EXPECT_NEAR(WrapSigned(played["roll"] - 181.10), 0, 0.01) << fps;
            played.Then("-rollright\n@active 0\n" + Frames(8, fps));
            EXPECT_NEAR(WrapSigned(played["roll"] - 240), 0, 0.01) << fps;
        }
    }
}

TEST(Feel, WithInertiaAChangeOfAxisTakesTheSamePathAtAnyFrameRate) {
    const auto after = [](int fps) {
        return Played("hli_mode flight; hli_inertia 0.5; +rollright\n" + Frames(1, fps) + "-rollright; +lookup\n" +
                      Frames(1, fps))
            .View();
    };
    EXPECT_LT(DegreesBetween(after(20), after(1000)), 0.01);
}

TEST(Feel, InertiaDoesNotDelayTheMouse) {
    EXPECT_NEAR(Played("hli_mode flight; hli_inertia 5\n@frames 1 0.01 -100 0\n@frames 9 0.01")["yaw"], 6.6, 1e-5);
}

TEST(Feel, AutoLevelRollsUprightAndNoFurtherAndKeepsTheAim) {
    Played played("hli_mode flight; hli_autolevel 40\n@angles 30 50 -100\n@frames 100 0.01");
    EXPECT_LT(DegreesBetween(played.View(), FromAngles({30, 50, -60})), 1e-4);
    EXPECT_NEAR(played.Then("+rollleft\n@frames 1 0.25\n-rollleft")["roll"], -90, 1e-4);
    EXPECT_LT(DegreesBetween(played.Then("@frames 3 1").View(), FromAngles({30, 50, 0})), 1e-4);
    EXPECT_NEAR(played.Then("@angles 87 50 70\n@frames 3 1")["roll"], 70, 1e-4);
}

TEST(Feel, TheMouseCanBeAStickAndCanRoll) {
    Played played("+mlook; hli_mode flight; hli_mouse stick\n@frames 1 0 5000 0\n@frames 10 0.01");
    EXPECT_NEAR(played["yaw"], 339, 1e-4);
    EXPECT_NEAR(played.Then("hli_mouse_x roll\n@frames 10 0.01")["roll"], 12, 1e-4);
    EXPECT_NEAR(played.Then("@frames 1 0 -450 0\n@frames 10 0.01")["roll"], 12, 1e-4) << "back in the dead zone";
    EXPECT_NEAR(played.Then("hli_mouse look\n@frames 1 0.01 100 0")["roll"], 18.6, 1e-4);
}

Played WithConfig(const std::string& name, const std::string& devices) {
    return Played(devices + "exec " + name + '\n', {}, HLINPUT_SOURCE_DIR "/configs");
}

TEST(Configs, KeyboardAndMouseFliesWithThePlayersOwnKeys) {
    Played played = WithConfig("keyboard-mouse.cfg", "bind i +forward; bind SPACE +jump; bind e +use\n");
    EXPECT_THAT(RateOf(played, "@key e 1\n@key i 1\n@key SPACE 1\n@frames 1 0"), IsRate(120, 0, 0));
    played.Then("@key e 0\n@angles 0 0 0\n@frames 1 0.01");
    EXPECT_EQ(played["forwardmove"], 400);
    EXPECT_EQ(played["upmove"], 320);
    EXPECT_EQ(played["buttons"], Bits(Button::Forward));
}

TEST(Configs, NoneLeavesABindOrNeedsAnAlias) {
    ASSERT_FALSE(ReadyMadeConfigs().empty());
    for (const ReadyMadeConfig& config : ReadyMadeConfigs()) {
        for (std::string_view text = config.text; !text.empty();) {
            const Words words = SplitWords(TakeCommand(text));
            EXPECT_TRUE(words.empty() || FindChoice("bind|unbind|unbindall|alias", words[0]) < 0) << config.name;
        }
    }
}

TEST(Configs, Gamepad) {
    Played played = WithConfig("gamepad.cfg", Attach(0, kGamepad));
    EXPECT_THAT(RateOf(played, "@axis 0 5 32767\n@axis 0 2 32767\n@axis 0 3 32767\n@axis 0 1 -32768\n@button 0 9 1"),
                IsRate(-120, -225, -210));
    EXPECT_EQ(played["forwardmove"], 400);
    EXPECT_EQ(played["buttons"], Bits(Button::Attack, Button::Forward));
}

TEST(Configs, HotasWithPedals) {
    Played played = WithConfig("hotas-pedals.cfg", Attach(0, kPedals) + Attach(1, kThrottle) + Attach(2, kT16000));
    EXPECT_THAT(
        RateOf(played,
               "hli_inertia 0\n@axis 2 0 32767\n@axis 2 1 32767\n@axis 0 2 32767\n@axis 1 2 -32768\n@button 2 0 1"),
        IsRate(120, -135, -84));
    EXPECT_EQ(played["forwardmove"], 400);
    EXPECT_EQ(played["buttons"], Bits(Button::Attack, Button::Forward));
}

TEST(Configs, TwinSticks) {
    Played played = WithConfig("twin-sticks.cfg", Attach(0, kT16000) + Attach(1, kT16000));
    EXPECT_THAT(RateOf(played, "@axis 0 2 32767\n@axis 1 0 32767\n@axis 1 1 -32768\n@axis 1 2 32767"),
                IsRate(0, 0, -210));
    EXPECT_EQ(Vec3(played["forwardmove"], played["sidemove"], played["upmove"]), Vec3(400, 400, 320));
}

}  // namespace
}  // namespace hli
