// The habits of real drivers and devices. tests/data/cases has a script for the plainest form of each.
#include "tests/support/played.h"
#include "tests/support/script_text.h"

namespace hli::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string kTick = "\n@frames 1 0.01\n";
const std::string kHotas = Attach(0, kT16000) + Attach(1, kThrottle);
const std::string kSilentPedals = "@attach 0 joystick Pedals 3 0 0\nhli_mode flight" + kTick;

std::string Moves(int axis, std::initializer_list<int> values, int device = 0) {
    std::string script;
    for (const int value : values)
        script += Line("@axis", device, axis, value) + "@frames 1 0.01\n";
    return script;
}

// To the right, in degrees a second.
double YawRate(Played& played, const std::string& input) {
    return -WrapSigned(played.Then(input + kTick + "@angles 0 0 0\n@frames 1 0.1")["yaw"]) * 10;
}

TEST(OwnButtons, AHatHeldOnTheThrottleLeavesTheSticksGlance) {
    Played played("@course\n" + kHotas + "hli_mode flight" + kTick + "@hat 1 0 8" + kTick +
                  "@hat 0 0 8\n@frames 50 0.01");
    EXPECT_NEAR(WrapSigned(played["camyaw"] - played["yaw"]), 90, 0.01);
}

TEST(OwnButtons, EachDevicesPressRunsTheBindOfTheKeyThatTheyShare) {
    Played played(kHotas + "bind JOY1 \"impulse 7\"" + kTick + "@button 1 0 1" + kTick + kTick);
    EXPECT_EQ(played["impulse"], 0);
    EXPECT_EQ(played.Then("@button 0 0 1" + kTick)["impulse"], 7);
}

TEST(QuickPresses, EachClickBetweenTwoFramesCounts) {
    Played played(kHotas + "hli_mode flight; hli_button TWCS 3 +hli_throttleup; hli_hat TWCS 0 up +attack" + kTick);
    const std::string click = "@button 1 3 1\n@button 1 3 0\n";
    EXPECT_NEAR(played.Then(click + click + click + kTick)["forwardmove"], 60, 0.001);
    EXPECT_EQ(played.Then("@hat 1 0 1\n@hat 1 0 0" + kTick)["buttons"], Bits(Button::Attack, Button::Forward));
    EXPECT_EQ(played.Then(kTick)["buttons"], Bits(Button::Forward));
}

TEST(QuickPresses, AKnobsClickCanBeLearned) {
    const Played played(kHotas + kTick + "hli_learn button +use\n@button 1 5 1\n@button 1 5 0" + kTick + kTick);
    EXPECT_THAT(played.messages, HasSubstr("learned: hli_button \"044f:b687\" 5"));
}

TEST(QuickPresses, AGamepadsTapCountsOnceUnderEitherEngine) {
    for (const EngineKind engine : {EngineKind::GoldSrc, EngineKind::Xash}) {
        Played played(Attach(0, kGamepad) + "hli_button \"*gamepad\" 0 +reload" + kTick, Under(engine));
        EXPECT_EQ(played.Then("@button 0 0 1\n@button 0 0 0" + kTick)["buttons"], Bits(Button::Reload));
    }
}

TEST(QuickPresses, AKeyThatIsHeldOverAFrameGivesNoNotch) {
    Played played("hli_mode flight; +hli_throttleup\n@frames 20 0.01\n-hli_throttleup" + kTick);
    EXPECT_NEAR(played["forwardmove"], 40, 0.001);
    EXPECT_NEAR(played.Then("+hli_throttledown 2; -hli_throttledown 2" + kTick)["forwardmove"], 20, 0.001);
}

TEST(UnknownAxes, ATriggerOrAPedalsZoneWaitsForItsFirstMove) {
    Played played(
        "@attach 0 gamepad Pad at 0 0 0 0 16383 16383\n@attach 1 joystick Pedals 3 0 0\n"
        "hli_calibrate Pedals 0 -32768 -32768 32767; hli_zone Pedals 0 0.3 1 +jump\n"
        "hli_zone Pad 5 0.3 1 +attack; hli_axis up Pad 4" +
        kTick);
    EXPECT_EQ(played["buttons"], 0);
    EXPECT_EQ(played["upmove"], 0);
    EXPECT_EQ(played.Then(Moves(5, {30000}) + Moves(0, {30000}, 1))["buttons"], Bits(Button::Attack, Button::Jump));
}

// As it leaves its end, with its fellows when a report comes, and from a driver that tells of each change alone.
const std::string kFirstPresses[] = {Moves(1, {-31000, -9000, 32767, -32768}),
                                     "@axis 0 0 -32768\n@axis 0 2 32767\n" + Moves(1, {-32768, 0, 32767, -32768}),
                                     Moves(1, {-32768, 0, 32767, -32768})};

TEST(UnknownAxes, APedalIsLearnedWithItsTrueRestAndDirection) {
    for (const std::string& press : kFirstPresses) {
        Played played(kSilentPedals);
        played.Then("hli_learn yaw" + kTick).Then(press + kTick);
        EXPECT_NEAR(YawRate(played, ""), 0, 0.01) << press;
        EXPECT_NEAR(YawRate(played, "@axis 0 1 32767"), 210, 0.01) << press;
    }
}

TEST(UnknownAxes, APedalIsCalibratedWithItsTrueRest) {
    for (const std::string& press : kFirstPresses) {
        Played played(kSilentPedals);
        played.Then("hli_axis yaw Pedals 1; hli_calibrate Pedals; hli_setup next").Then(press).Then("hli_setup next");
        EXPECT_NEAR(YawRate(played, ""), 0, 0.01) << press;
        EXPECT_NEAR(YawRate(played, "@axis 0 1 32767"), 210, 0.01) << press;
    }
}

TEST(UnknownAxes, ALeverThatSpeaksUpIsNotTakenForTheAxisThatMoves) {
    const Played played(Attach(0, kT16000) + "hli_learn pitch\n@axis 0 3 32767\n" + Moves(1, {2000, 20000, 20000}));
    EXPECT_THAT(played.messages, HasSubstr("learned: hli_axis pitch \"044f:b10a\" 1"));
}

TEST(NoStick, AMouseThatListsAsOneNeverMovesOrAnswers) {
    Played played("joystick 1; bind JOY1 +forward\n@attach 0 joystick \"VirtualBox USB Tablet\" 2 5 0" + kTick +
                  "hli_learn yaw\n@button 0 0 1\n" + Moves(0, {9000, 32767}) + Moves(1, {32767}));
    EXPECT_EQ(played.View(), kNoRotation);
    EXPECT_EQ(played["forwardmove"], 0);
    EXPECT_THAT(played.messages, Not(HasSubstr("learned")));
    EXPECT_THAT(played.Then("hli_setup").messages, HasSubstr("this sets up the keys"));
}

TEST(NoStick, NorDoesAKeyboardOfAnyNameThoughARealStickDoes) {
    Played played("joystick 1\n@attach 0 joystick Transceiver 37 75 0 at -32767 -32767" + kTick);
    EXPECT_EQ(played.View(), kNoRotation);
    EXPECT_EQ(played["forwardmove"], 0);
    EXPECT_NEAR(played.Then(Moves(1, {0, -32768}))["forwardmove"], 400, 0.001);
}

TEST(SprungAxes, LeaveNoThrustOnWhereALeverWasGuessed) {
    Played played("@attach 0 flightstick Twister 3 4 0\nhli_mode flight" + kTick + Moves(2, {-9000, 300}));
    EXPECT_EQ(played["forwardmove"], 0);
    EXPECT_EQ(played.Then("hli_tune roll Twister curve 2" + kTick)["forwardmove"], 0);
}

TEST(SprungAxes, ALeverThatStartsAtAnEndHasItsWholeTravel) {
    const Played played("@attach 0 flightstick Old 3 4 0 at 0 0 32767\nhli_mode flight" + kTick + Moves(2, {0}));
    EXPECT_NEAR(played["forwardmove"], 400 * 0.45 / 0.95, 0.01);
}

TEST(SprungAxes, SoHasOneWhoseDriverSaidZeroUntilItMoved) {
    const Played played("@attach 0 flightstick Old 3 4 0\nhli_mode flight" + kTick + Moves(2, {32000, 9000, 0}));
    EXPECT_NEAR(played["forwardmove"], 400 * 0.45 / 0.95, 0.01);
}

TEST(SprungAxes, ARockerIsLearnedThoughAnotherAxisJitters) {
    Played played("@attach 0 joystick Hotas 4 4 0\nhli_mode flight" + kTick + Moves(0, {3000}) + "hli_learn yaw" +
                  kTick + "@axis 0 0 3001\n" + Moves(3, {32767, 32767, 0, 0, 0}));
    EXPECT_THAT(played.messages, testing::ContainsRegex("learned: hli_axis yaw \"[^\"]*\" 3"));
    const double yaw = played["yaw"];
    EXPECT_EQ(played.Then("@frames 1 1")["yaw"], yaw);
}

TEST(SprungAxes, AThumbStickDoesNotAnswerForTheThrottleButATriggerDoes) {
    const Played played(Attach(0, kGamepad) + "hli_learn throttle\n" + Moves(1, {-32768}) + Moves(5, {20000, 20000}));
    EXPECT_THAT(played.messages, testing::ContainsRegex("learned: hli_axis throttle \"[^\"]*\" 5"));
}

TEST(AnyGamepad, IsAlsoTheOneThatRemainsButNotOneThatIsBoundByItsNumber) {
    Played played(Attach(0, kGamepad) + Attach(1, kGamepad) + "hli_axis side \"*gamepad\" 0\n" + Moves(0, {32767}, 1));
    EXPECT_EQ(played["sidemove"], 400);
    played.Then("hli_axis up \"*gamepad#2\" 0" + kTick);
    EXPECT_EQ(played["sidemove"], 0);
    EXPECT_EQ(played["upmove"], 320);
    EXPECT_EQ(played.Then("hli_unbind up\n@detach 0" + kTick)["sidemove"], 400);
    EXPECT_EQ(played.Then("hli_axis side \"*gamepad#1\" 0" + kTick)["sidemove"], 0);
}

TEST(SharedIds, ADeviceThatComesLaterDoesNotTakeWhatAnotherHasLearned) {
    const std::string rudder = "@attach 0 joystick Home 3 0 0 0483:5757\n";
    Played played(rudder + "hli_mode flight; hli_learn yaw\n" + Moves(0, {3000, 20000, 0}) +
                  "@detach 0\n@attach 1 joystick \"Home Panel\" 3 0 0 0483:5757\n" + rudder);
    EXPECT_EQ(YawRate(played, "@axis 1 0 32767"), 0);
    EXPECT_NEAR(YawRate(played, "@axis 0 0 32767"), 210, 0.01);
}

TEST(HeadTrackers, OneThatIsBoundByHandAnswersOnlyForTheHead) {
    Played played("@attach 0 joystick vJoy 6 8 0\nhli_axis headyaw vJoy 3; hli_learn roll\n" +
                  Moves(3, {3000, 20000, 0}));
    EXPECT_THAT(played.messages, Not(HasSubstr("learned")));
    played.Then("hli_learn headroll\n" + Moves(3, {20000, 20000}));
    EXPECT_THAT(played.messages, HasSubstr("learned: hli_axis headroll"));
}

TEST(AxisButtons, AreThoseOfTheNearestWayThatKeysCanGive) {
    Played played(Attach(0, kGamepad) + "hli_axis side Pad 0; hli_axis forward Pad 1; hli_axis yaw Pad 2\n");
    const auto buttons = [&](int right, int back) {
        return played.Then(Line("@axis 0 0", right) + Moves(1, {back}))["buttons"];
    };
    EXPECT_EQ(buttons(4560, -32448), Bits(Button::Forward));
    EXPECT_EQ(buttons(-32448, 4560), Bits(Button::MoveLeft));
    EXPECT_EQ(buttons(23000, 23000), Bits(Button::MoveRight, Button::Back));
    EXPECT_EQ(buttons(0, 0), 0);
    EXPECT_EQ(played.Then(Moves(2, {-32768}))["buttons"], Bits(Button::Left));
}

TEST(RoundDeadZone, KeepsEveryDirectionAndIsAsWideInAll) {
    Played played(Attach(0, kGamepad) + "hli_profile load gamepad\n");
    for (int degrees = -175; degrees < 180; degrees += 13) {
        for (const double reach : {0.14, 0.575, 1.0}) {
            const Vec3 way = FromAngles({0, static_cast<double>(degrees), 0}) * kForward * (reach * 32767);
            played.Then(Line("@axis 0 0", static_cast<int>(-way.y)) + Moves(1, {static_cast<int>(-way.x)}));
            const Vec3 move{played["forwardmove"], -played["sidemove"], 0};
            EXPECT_LT(glm::distance(move, glm::normalize(way) * (400 * std::max(reach - 0.15, 0.0) / 0.85)), 0.1)
                << degrees;
        }
    }
}

TEST(TwoPedals, TheSetUpOffersTheSecond) {
    Played played(
        "@attach 0 joystick Pedals 3 0 0 at -32768 -32768 -32768\nhli_setup; hli_setup next; hli_setup next; hli_setup "
        "next\n" +
        Moves(0, {32767, -32768}) + "@frames 5 0.1\n");
    for (int skipped = 0; skipped < 8; ++skipped)
        played.Then("hli_setup next");
    EXPECT_THAT(played.Then(kTick).messages, HasSubstr("Step 13 of 13. Yaw goes only one way"));
    played.Then(Moves(2, {32767, -32768}) + "@frames 5 0.1\nhli_setup next");
    EXPECT_NEAR(YawRate(played, "@axis 0 2 32767"), -210, 0.01);
    EXPECT_NEAR(YawRate(played, "@axis 0 0 32767"), 0, 0.01);
    EXPECT_NEAR(YawRate(played, "@axis 0 2 -32768"), 210, 0.01);
}

}  // namespace
}  // namespace hli::test
