// Bindings by mode, shaping, the throttle, trim, the head, profiles and hli_setup.
#include "tests/support/played.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/script_text.h"
#include "tools/files.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

const std::string kOddStick = "@attach 0 joystick \"Odd Stick\" 6 12 1\n";
const std::string kFlying = kOddStick + "hli_mode flight; hli_rollspeed 100\n@frames 2 0.01\n";

// In degrees a second, from level.
double RateOf(Played& played, const char* column, const std::string& input) {
    played.Then(input + "\n@frames 1 0.01\n@angles 0 0 0\n@frames 1 0.1");
    return WrapSigned(played[column]) * 10;
}

TEST(Cases, EachScriptMeetsItsExpectations) {
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(HLINPUT_SOURCE_DIR "/tests/data/cases")) {
        EXPECT_THAT(Outcome(ReadFile(file, 1 << 20)), testing::StartsWith("0 ")) << file;
        ++count;
    }
    EXPECT_GE(count, 10);
}

TEST(PlayerReports, AnyPartOfAnAxisCanBeAButtonAndDoesNotChatter) {
    Played played(Attach(0, kGamepad) + "hli_zone \"*gamepad\" 5 0.3 1 \"+attack\"\n@frames 1 0.01");
    EXPECT_EQ(played["buttons"], 0);
    for (const int value : {32767, 9900, 9700, 9900, 9700}) {
        played.Then(Line("@axis 0 5", value) + "@frames 2 0.01");
        EXPECT_EQ(played["buttons"], 1) << value;
    }
    played.Then("@axis 0 5 0\n@frames 2 0.01\n@expect buttons 0 0");
}

TEST(PlayerReports, AnAxisLearnedFromOneEndIsAtRestThere) {
    Played played(
        "@attach 0 joystick \"Pad\" 6 12 1 at 0 0 0 0 0 -32768\nhli_mode flight\n@frames 1 0.01\n"
        "hli_learn roll\n@frames 1 0.01\n@axis 0 5 32767\n@frames 1 0.01");
    EXPECT_NEAR(RateOf(played, "roll", "@axis 0 5 -32768"), 0, 1e-3);
    EXPECT_NEAR(RateOf(played, "roll", "@axis 0 5 32767"), 120, 1e-2);
}

TEST(PlayerReports, AWornStickIsCalibratedWithNoWiderDeadZone) {
    Played played(kFlying + "hli_axis roll Odd 0 deadzone 0; hli_calibrate Odd 0 -20000 6000 26000");
    EXPECT_NEAR(RateOf(played, "roll", "@axis 0 0 6000"), 0, 1e-3);
    EXPECT_NEAR(RateOf(played, "roll", "@axis 0 0 6200"), 1, 1e-2);
    EXPECT_NEAR(RateOf(played, "roll", "@axis 0 0 -20000"), -100, 1e-2);
    played.Then("hli_tune roll Odd deadzone 0.1 saturation 0.9 curve 2 scale 0.5");
    EXPECT_NEAR(RateOf(played, "roll", "@axis 0 0 16000"), 100 * 0.25 * 0.5, 1e-2);
}

TEST(PlayerReports, OneStickTurnsAndSlidesWhileAKeyIsHeld) {
    Played played(kFlying + "hli_axis roll Odd 0; hli_axis side Odd 0 shift");
    EXPECT_NEAR(RateOf(played, "roll", "@axis 0 0 32767"), 100, 1e-2);
    EXPECT_NEAR(RateOf(played, "roll", "+hli_shift"), 0, 1e-3);
    EXPECT_EQ(played["sidemove"], 400);
}

TEST(PlayerReports, OneCommandInvertsPitchAndKeepsTheLayout) {
    Played played(Attach(0, kT16000) + "hli_mode flight\n@frames 2 0.01");
    const double before = RateOf(played, "pitch", "@axis 0 1 32767");
    EXPECT_LT(before, -100);
    EXPECT_NEAR(RateOf(played, "pitch", "hli_tune pitch T.16000M invert"), -before, 1e-2);
    EXPECT_NEAR(RateOf(played, "roll", "@axis 0 1 0\n@axis 0 0 32767"), 120, 1e-2);
    played.Then("hli_mode standard\n@frames 50 0.01");
    EXPECT_NEAR(RateOf(played, "pitch", "@axis 0 1 32767"), 0, 1e-3);
}

TEST(PlayerReports, APuckThatIsTakenForAGamepadCanBeReadRaw) {
    Played played(
        "@attach 0 gamepad \"Puck\"\nhli_mode flight; hli_raw Puck on; hli_axis roll Puck 4 deadzone 0\n@frames 2 "
        "0.01");
    EXPECT_NEAR(RateOf(played, "roll", "@axis 0 4 -32768"), -120, 1e-2) << "as a trigger, it has no such half";
    EXPECT_NEAR(RateOf(played, "roll", "hli_raw Puck off\n@frames 2 0.01"), 0, 1e-3);
}

TEST(Bindings, OneThatStopsApplyingLetsGoOfItsCommand) {
    Played played(kFlying + "hli_button Odd 1 \"+attack\" mode flight\n@button 0 1 1\n@frames 2 0.01");
    EXPECT_EQ(played["buttons"], 1);
    played.Then("hli_mode standard\n@frames 3 0.01\n@expect buttons 0 0");
}

TEST(Bindings, BadShapingNamesTheCause) {
    EXPECT_THAT(Outcome(kFlying + "hli_calibrate Odd 0 100 0 -100"), testing::ContainsRegex("^2 .*MIN"));
    EXPECT_THAT(Outcome(kFlying + "hli_zone Odd 0 0.9 0.1 \"+attack\""), testing::ContainsRegex("^2 .*LOW"));
}

TEST(Layouts, UnderXashAFlightSticksTriggerFiresAndRunsNoGamepadDefault) {
    Played played("// hlinput replay 2\n@engine xash\n" + Attach(0, kT16000) +
                  "hli_mode flight; +forward\n@frames 2 0.01\n@button 0 0 1\n@frames 3 0.01");
    EXPECT_EQ(static_cast<int>(played["buttons"]) & 1, 1);
    EXPECT_EQ(played["forwardmove"], 400);
}

TEST(Configs, WithTheGamepadProfileWalkingIsAsItWas) {
    for (const EngineKind engine : {EngineKind::GoldSrc, EngineKind::Xash}) {
        const auto walk = [&](const std::string& config) {
            return Played("joystick 1\n" + Attach(0, kGamepad) + config +
                              "hli_mode standard\n@frames 2 0.01\n@axis 0 0 20000\n@axis 0 1 -30000\n@axis 0 2 15000\n"
                              "@axis 0 5 32767\n@button 0 0 1\n@button 0 11 1\n@frames 9 0.01",
                          Under(engine))
                .rows;
        };
        const std::vector<Row> plain = walk("");
        EXPECT_NE(Played::Cell(plain.back(), "forwardmove"), 0);
        EXPECT_EQ(walk("hli_profile load gamepad\n"), plain);
    }
}

TEST(Throttle, OfTheKeysStaysAndMovesAlikeAtAnyFrameRate) {
    for (const int fps : {20, 100, 1000}) {
        Played played(kFlying + "+hli_throttleup\n" + Frames(1, fps) + "-hli_throttleup\n" + Frames(1, fps));
        EXPECT_NEAR(played["forwardmove"], 200, 0.5) << fps;
        played.Then("hli_mode standard\n@frames 2 0.01\nhli_mode flight\n@frames 2 0.01\n@expect forwardmove 0 0");
    }
}

TEST(Trim, AddsUpAndResets) {
    Played played(kFlying);
    EXPECT_NEAR(RateOf(played, "roll", "hli_trim roll 0.1; hli_trim roll 0.15"), 25, 1e-2);
    EXPECT_NEAR(RateOf(played, "roll", "hli_trim reset"), 0, 1e-3);
}

TEST(Head, TurnsThePictureAndNeverTheAim) {
    for (const std::string mode : {"standard", "flight", "wall"}) {
        Played played("@course\n+mlook; sensitivity 1; m_yaw 0.1; hli_mode " + mode +
                      "\n+hli_freelook\n@frames 10 0.01 -30 0");
        EXPECT_NEAR(played["camyaw"], 30, 0.01) << mode;
        EXPECT_EQ(played["yaw"], 0) << mode;
        played.Then("-hli_freelook\n@frames 50 0.01\n@expect camyaw 0 0.01");
        played.Then("@attach 0 joystick \"opentrack headpose\" 6 0 0\n@frames 2 0.01\n@axis 0 3 16384\n@frames 2 0.01");
        EXPECT_NEAR(WrapSigned(played["camyaw"]), -90, 0.1) << mode;
        EXPECT_EQ(played["yaw"], 0) << mode;
    }
}

class ModsControls : public testing::Test {
protected:
    HostOptions InFolder() const {
        HostOptions options;
        options.modFolder = folder.Path().string();
        return options;
    }

    // A game, which saves, and not a replay.
    std::string Type(const std::string& text) const {
        std::string messages;
        const SdlJoysticks sdl(SdlJoysticks::Hardware::Hidden);
        Host host({{}, EngineKind::GoldSrc, {}, folder.Path().string(), [&](const std::string& line) {
                       messages += line + '\n';
                   }});
        host.console.Add(text);
        try {
            host.console.Run();
        } catch (const Failure& failure) {
            messages += failure.what();
        }
        return messages;
    }
    std::string Saved() const { return ReadFile(folder / "hlinput.cfg", 1 << 20); }

    ScratchFolder folder;
};

TEST_F(ModsControls, AProfileKeepsBindingsCalibrationAndFeel) {
    Type("hli_axis roll Odd 3; hli_calibrate Odd 3 -9000 5 9000; hli_inertia 0.4; hli_profile save mine");
    const std::string before = Saved();
    Type("hli_unbind all; hli_axis yaw Other 1");
    EXPECT_THAT(Type("hli_profile load mine; hli_inertia"), HasSubstr("0.4"));
    EXPECT_THAT(Saved(), testing::EndsWith(before.substr(before.find('\n'))));
}

TEST_F(ModsControls, AProfileFromANewerVersionChangesNothing) {
    Type("hli_axis roll Odd 3; hli_profile save mine");
    const std::string before = Saved();
    const std::filesystem::path file = folder / "hlinput-profiles/mine.cfg";
    std::string profile = ReadFile(file, 1 << 20);
    WriteFile(file, profile.insert(profile.find('\n'), "9") + "hli_axis yaw Odd 1\n");
    EXPECT_THAT(Type("hli_profile load mine"), HasSubstr("newer"));
    EXPECT_EQ(Saved(), before);
}

TEST_F(ModsControls, WhatAServerUnbindsComesBackWithOneCommand) {
    Type("hli_axis roll Odd 3; hli_zone Odd 2 0.5 1 \"+attack\"");
    const std::string before = Saved();
    Type("hli_unbind all");
    ASSERT_NE(Saved(), before);
    Type("hli_recover");
    EXPECT_EQ(Saved(), before);
}

TEST_F(ModsControls, ARecordingOfEveryNewControlReplays) {
    std::vector<Row> live;
    {
        Played played(kFlying + Attach(1, kGamepad) + R"(+mlook; hli_record all
            hli_profile load gamepad
            hli_axis roll Odd 0 saturation 0.8; hli_axis yaw Odd 0 shift; hli_calibrate Odd 0 -20000 900 30000
            hli_zone Odd 2 0.5 1 "+hli_shift"; hli_axis headyaw Odd 3; hli_throttle 0.3; hli_trim pitch 0.2
            @axis 0 0 15000
            @axis 0 3 5000
            @axis 1 3 20000
            @frames 10 0.01 2 1
            @axis 0 2 30000
            +hli_throttleup; +hli_freelook; +hli_boost; hli_tune roll Odd invert
            @frames 10 0.01 2 1
            -hli_freelook; +hli_headleft; hli_layout Odd off
            @axis 0 2 0
            @frames 10 0.01 2 1
            hli_stop)",
                      InFolder());
        live.assign(played.rows.begin() + 2, played.rows.end());
    }
    Played again(ReadFile(folder / "all.replay", 1 << 20));
    again.Finish();
    ASSERT_EQ(again.rows.size(), live.size());
    for (const char* column : {"pitch", "yaw", "roll", "forwardmove"})
        EXPECT_EQ(again[column], Played::Cell(live.back(), column)) << column;
}

TEST(Setup, CancellingChangesNothing) {
    Played played(kFlying +
                  "hli_setup\n@frames 2 0.01\nhli_setup next\n@axis 0 1 30000\n@frames 2 0.01\n"
                  "@axis 0 1 -30000\n@frames 2 0.01\n@axis 0 1 0\n@frames 60 0.01\nhli_setup cancel");
    EXPECT_NEAR(RateOf(played, "pitch", "@axis 0 1 30000"), 0, 1e-3);
}

TEST(Setup, LearnsDirectionAndRestOfAStickThatIsOffCentre) {
    Played played(
        "@attach 0 joystick \"Odd Stick\" 4 12 1 at 0 5000 0 0\n@frames 2 0.01\nhli_setup\n@frames 2 0.01\n"
        "hli_setup next\n@axis 0 1 -25000\n@frames 2 0.01\n@axis 0 1 28000\n@frames 2 0.01\n"
        "@axis 0 1 5000\n@frames 60 0.01");
    for (int step = 0; step < 11; ++step)
        played.Then("hli_setup next\n@frames 1 0.01");
    EXPECT_NEAR(RateOf(played, "pitch", "@frames 2 0.01"), 0, 1e-3);
    EXPECT_NEAR(RateOf(played, "pitch", "@axis 0 1 -25000"), -225, 0.1);
}

}  // namespace
}  // namespace hli::test
