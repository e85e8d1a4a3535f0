// As SDL's virtual gamepad is told it.
#include "tests/support/played.h"
#include "tests/support/script_text.h"

namespace hli::test {
namespace {

const std::string kHeldPad = "hli_rumble 1\n" + Attach(0, kGamepad) + "@axis 0 0 900\n@frames 2 0.01\n";
const std::string kHurt = "@course\n" + kHeldPad + "@health 50\n@frames 2 0.01\n@expect rumble 1 0\n";

TEST(Rumble, DamageGivesAJoltThatEndsAndHealingGivesNone) {
    EXPECT_EQ(Outcome(kHurt + "@frames 45 0.01\n@expect rumble 0 0\n@health 100\n@frames 2 0.01\n@expect rumble 0 0\n"
                              "hli_rumble 0.5\n@health 75\n@frames 2 0.01\n@expect rumble 0.325 0.001\n"),
              "0 ");
    EXPECT_THAT(Outcome(kHurt + "@expect rumble 0.5 0.1\n"), testing::HasSubstr("rumble is 1, expected 0.5"));
}

TEST(Rumble, StopsForGoodWhenTheGamePausesOrLosesFocusOrItIsSwitchedOff) {
    EXPECT_EQ(Outcome(kHurt +
                      "@paused 1\n@frames 1 0.01\n@expect rumble 0 0\n@paused 0\n@frames 1 0.01\n@expect rumble 0 0\n"),
              "0 ");
    EXPECT_EQ(Outcome(kHurt + "@active 0\n@expect rumble 0 0\n@frames 1 0.01\n@expect rumble 0 0\n"), "0 ");
    EXPECT_EQ(Outcome(kHurt + "hli_rumble 0\n@frames 1 0.01\n@expect rumble 0 0\n"), "0 ");
}

TEST(Rumble, StopsInAPauseThatOnlyTheViewTellsOf) {
    Played played("@course\n" + kHeldPad + "hli_mode flight; +hli_boost\n@frames 60 0.01\n@expect rumble 0.35 0.001");
    abi::RefParams view = played.TheHost().View();
    view.paused = 1;
    played.TheHost().Client().V_CalcRefdef(&view);
    EXPECT_NO_THROW(played.Then("@frames 1 0.01\n@expect rumble 0 0\n@frames 1 0.01\n@expect rumble 0.35 0.001"));
}

TEST(Rumble, AGamepadThatNobodyHasTouchedLiesStill) {
    EXPECT_EQ(Outcome("@course\nhli_rumble 1\n" + Attach(0, kGamepad) +
                      "@frames 2 0.01\n@health 9\n@frames 2 0.01\n@expect rumble 0 0\n"),
              "0 ");
}

TEST(Rumble, LastsAsLongAsABoostThatTheCraftHas) {
    EXPECT_EQ(Outcome("@course\n" + kHeldPad +
                      "+hli_boost\n@frames 2 0.01\n@expect rumble 0 0\n"
                      "hli_mode flight\n@frames 60 0.01\n@expect rumble 0.35 0.001\n"
                      "hli_craft_boost 1\n@frames 3 0.01\n@expect rumble 0 0\n"),
              "0 ");
}

TEST(Rumble, TellsOfAStall) {
    EXPECT_EQ(Outcome("@airfield\nhli_craft plane\n@frames 10 0.1\nhli_mode flight\n" + kHeldPad +
                      "@expect rumble 0 0\n@origin 0 0 900\n@frames 10 0.01\n@expect rumble 0.5 0.001\n"),
              "0 ");
}

TEST(Rumble, TellsOfACrashButNotOfLeaningOnAWall) {
    EXPECT_EQ(Outcome("@course\nhli_craft drift; hli_mode flight\n" + kHeldPad +
                      "@origin -640 384 80\n@velocity 0 0 -900\n@frames 12 0.01\n@expect rumble 1 0\n"
                      "hli_craft ship; +movedown\n@frames 200 0.01\n@expect rumble 0 0\n"),
              "0 ");
}

}  // namespace
}  // namespace hli::test
