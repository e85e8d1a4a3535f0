// Devices, patterns and bindings that get in each other's way.
#include "tests/support/played.h"
#include "tests/support/script_text.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

const std::string kStick = Attach(0, kExtreme3D);
const std::string kFrame = "\n@frames 1 0.1\n";

TEST(SeveralPatterns, TheNewestBindingWinsHoweverItNamesTheDevice) {
    const Played played(kStick +
                        "hli_axis yaw 046d:c215 2; hli_axis yaw Extreme 2 scale 0.5; hli_axis yaw 046d:c215 2 invert\n"
                        "hli_button 046d:c215 0 +jump; hli_button Extreme 0 +duck; hli_button 046d:c215 0 +attack\n"
                        "@axis 0 2 32767\n@button 0 0 1" +
                        kFrame);
    EXPECT_NEAR(played["yaw"], 21, 1e-4);
    EXPECT_EQ(played["buttons"], Bits(Button::Attack, Button::Left));
}

TEST(SeveralPatterns, UnbindingSaysWhenNothingMatchesAndTakesADeviceCalledThrottle) {
    EXPECT_THAT(Played("hli_unbind yaww").messages, HasSubstr("nothing is bound to \"yaww\""));
    Played played(Attach(0, kThrottle) + "hli_button throttle 0 +attack; hli_unbind throttle button 0\n@button 0 0 1" +
                  kFrame);
    EXPECT_EQ(played["buttons"], 0);
}

TEST(SeveralDevices, ATwinKeepsItsNumberHoweverOftenAnotherDeviceComesAndGoes) {
    Played played("hli_axis side 16000 0\n" + Attach(0, kT16000) + Attach(1, kT16000) + "@detach 0\n" +
                  Attach(0, kT16000) + "@detach 1\n@axis 0 0 32767");
    for (int time = 0; time < 150; ++time)
        ASSERT_EQ(played.Then(Attach(2, kPedals) + "@detach 2" + kFrame)["sidemove"], 400) << time;
}

TEST(SeveralDevices, SwappingTwoThatDifferDoesNotTieThemToThePlugOrder) {
    const std::string right = "@attach 0 joystick \"VKB Right\" 4 16 1 231d:0200\n";
    const std::string left = "@attach 1 joystick \"VKB Left\" 4 16 1 231d:0201\n";
    const Played played(right + left + "hli_axis side \"VKB Left\" 0; hli_axis up \"VKB Right\" 0; hli_swap VKB\n" +
                        "@detach 0\n@detach 1\n" + left + right + "@axis 1 0 32767" + kFrame);
    EXPECT_EQ(played["upmove"], 320);
}

TEST(SeveralDevices, AKeyIsDownWhileAnyOfThemHoldsIt) {
    Played played(kStick + Attach(1, kThrottle) + "bind JOY1 +attack\n@button 0 0 1\n@button 1 0 1" + kFrame);
    EXPECT_EQ(played.Then("@button 1 0 0" + kFrame)["buttons"], Bits(Button::Attack));
    EXPECT_EQ(played.Then("@button 0 0 0" + kFrame)["buttons"], 0);
}

TEST(SeveralDevices, FlightDoesNotHandTheStockPathToAKeyboard) {
    const Played played("joystick 1; hli_mode flight\n" + kStick +
                        "@attach 1 joystick Keyboard 4 4 0 at -32768 -32768" + kFrame);
    EXPECT_EQ(played.View(), kNoRotation);
    EXPECT_EQ(played["forwardmove"], 0);
}

TEST(SeveralDevices, AGamepadThatXashStillReadsDoesNotMoveTheMousesStick) {
    Played played("@engine xash\n+mlook; hli_mouse stick\n" + Attach(0, kGamepad) + "@axis 0 2 32767\nhli_mode flight" +
                  kFrame + "@detach 0" + kFrame);
    const Quat before = played.View();
    EXPECT_EQ(played.Then(kFrame).View(), before);
}

TEST(HeldButtons, TakeHoldAgainAfterAMenuButDoNotRepeatACommand) {
    Played played(kStick + "hli_button Extreme 0 \"impulse 101; +attack\"\n@button 0 0 1" + kFrame);
    EXPECT_EQ(played["impulse"], 101);
    EXPECT_EQ(played.Then("@active 0" + kFrame)["buttons"], 0);
    EXPECT_EQ(played.Then("@active 1" + kFrame)["buttons"], Bits(Button::Attack));
    EXPECT_EQ(played["impulse"], 0);
    EXPECT_EQ(played.Then("@active 0\n@button 0 0 0\n@active 1" + kFrame)["buttons"], 0);
}

TEST(Learning, IgnoresTheLastAxisAsItSpringsBack) {
    Played played(kStick + "hli_learn roll\n@axis 0 0 32767" + kFrame + "hli_learn pitch\n@axis 0 0 -900" + kFrame +
                  "@axis 0 1 32767" + kFrame);
    EXPECT_THAT(played.messages, HasSubstr("learned: hli_axis pitch \"046d:c215\" 1"));
    played.Then("hli_learn up\n@axis 0 1 -32768" + kFrame);
    EXPECT_THAT(played.messages, HasSubstr("learned: hli_axis up \"046d:c215\" 1"));
}

}  // namespace
}  // namespace hli::test
