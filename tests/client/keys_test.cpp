// The keys that fly with nothing typed, and the hints that name them.
#include "tests/support/played.h"
#include "tests/support/screen_text.h"
#include "tests/support/script_text.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

const std::string kUsualBinds =
    "bind SPACE +jump; bind CTRL +duck; bind SHIFT \"+speed; echo also\"; bind w +forward\n";

double RollBy(Played& played, const std::string& key) {
    played.Then("@angles 0 0 0\n@key " + key + " 1\n@frames 10 0.01\n@key " + key + " 0\n@frames 5 0.01");
    return std::round(played["roll"]);
}

// As a game does, it draws each frame.
void Watch(Played& played, double seconds) {
    for (int frame = 0; frame < seconds * 10; ++frame)
        played.Then("@frames 1 0.1").TheHost().DrawHud(320, 240);
}

TEST(FlightKeys, JumpAndDuckRiseAndSinkOnlyInFlight) {
    Played played(kUsualBinds + "hli_mode flight\n@key SPACE 1\n@frames 2 0.01");
    EXPECT_EQ(played["upmove"], 320);
    EXPECT_EQ(played["buttons"], 0);
    EXPECT_EQ(played.Then("@key SPACE 0\n@key CTRL 1\n@frames 2 0.01")["upmove"], -320);
    played.Then("hli_mode standard\n@frames 1 0.01\n@key CTRL 0\n@key SPACE 1\n@frames 2 0.01");
    EXPECT_EQ(played["upmove"], 0);
    EXPECT_EQ(played["buttons"], Bits(Button::Jump));
    EXPECT_EQ(played.Then("hli_mode flight\n@frames 1 0.01\n@key SPACE 0\n@frames 2 0.01")["buttons"], 0);
}

TEST(FlightKeys, TheWalkKeyBoostsByDefaultAndKeepsTheRestOfItsBind) {
    Played played(kUsualBinds + "@airfield\nhli_mode flight\n@origin 0 0 1000\n@key w 1\n@frames 200 0.01");
    const double plain = std::hypot(played["vx"], played["vy"]);
    played.Then("@key SHIFT 1\n@frames 200 0.01");
    EXPECT_NEAR(std::hypot(played["vx"], played["vy"]), 2 * plain, 1);
    EXPECT_THAT(played.messages, HasSubstr("also"));
}

TEST(FlightKeys, TheCommandsKeepTheirMeanings) {
    Played played(kUsualBinds + "hli_mode flight; +jump 32\n@frames 2 0.01");
    EXPECT_EQ(played["upmove"], 0);
    EXPECT_EQ(played["buttons"], Bits(Button::Jump));
    EXPECT_EQ(Played("// hlinput replay 2\n" + kUsualBinds + "hli_mode flight\n@key SPACE 1\n@frames 2 0.01").rows,
              played.rows);
}

TEST(FlightKeys, TheDeadStillHaveTheirJumpKey) {
    Played played(kUsualBinds + "hli_mode flight\n@alive 0\n@frames 1 0.01\n@key SPACE 1\n@frames 1 0.01");
    EXPECT_EQ(played["buttons"], Bits(Button::Jump, Button::Score));
}

TEST(FlightKeys, ZAndXRollUnlessTheyAreBoundAndThenAFreeKeyDoes) {
    Played played("hli_mode flight");
    EXPECT_EQ(RollBy(played, "z"), -12);
    EXPECT_EQ(RollBy(played, "x"), 12);
    EXPECT_EQ(RollBy(played, "v"), 0);
    EXPECT_EQ(RollBy(played.Then("bind z \"echo mine\""), "z"), 0);
    EXPECT_EQ(played.messages, "mine\n");
    EXPECT_EQ(RollBy(played, "v"), -12);
    EXPECT_EQ(RollBy(played.Then("bind e +rollright"), "x"), 0);
}

TEST(OwnKeys, LieOverTheEnginesBindsAndLeaveThemAlone) {
    Played played("bind q \"echo theirs\"; hli_key q +rollleft mode flight; hli_mode flight");
    EXPECT_EQ(RollBy(played, "q"), -12);
    EXPECT_EQ(RollBy(played, "z"), 0);
    EXPECT_EQ(played.messages, "");
    RollBy(played.Then("hli_mode standard"), "q");
    RollBy(played.Then("hli_mode flight; hli_unbind key Q"), "q");
    EXPECT_EQ(played.messages, "theirs\ntheirs\n");
}

TEST(OwnKeys, LetGoWhenTheBindingOrTheFocusGoesFirst) {
    Played played("hli_key q +attack; hli_key e +use\n@key q 1\n@key e 1\n@frames 1 0.01");
    EXPECT_EQ(played["buttons"], Bits(Button::Attack, Button::Use));
    EXPECT_EQ(played.Then("hli_unbind all\n@key q 0\n@frames 1 0.01")["buttons"], Bits(Button::Use));
    played.TheHost().Client().IN_DeactivateMouse();
    EXPECT_EQ(played.Then("@frames 1 0.01")["buttons"], 0);
}

TEST(OwnKeys, CannotTakeTheWaysOutOfTheGame) {
    for (const char* key : {"ESCAPE", "`", "~", "nokey", "JOY1"})
        EXPECT_THAT(Outcome("hli_key " + std::string(key) + " +attack"), testing::StartsWith("2 ")) << key;
}

TEST(Hints, NameTheRealKeysAndThenFade) {
    Played played(kUsualBinds + "bind z noclip; bind F8 snapshot\n@course\nhli_mode flight");
    Watch(played, 2);
    for (const char* line : {"v x: roll", "space: rise", "ctrl: sink", "shift: boost", "f9: menu"})
        EXPECT_TRUE(Shows(played.TheHost(), line)) << line;
    EXPECT_EQ(played.messages, "");
    EXPECT_EQ(RollBy(played, "v"), -12);
    Watch(played, 10);
    EXPECT_FALSE(Shows(played.TheHost(), "menu"));
}

TEST(Hints, LeaveOutAJobThatHasNoKey) {
    Played played("bind SPACE +jump\n@course\nhli_mode flight");
    Watch(played, 2);
    EXPECT_TRUE(Shows(played.TheHost(), "space: rise"));
    EXPECT_FALSE(Shows(played.TheHost(), "sink"));
}

TEST(Hints, NameAGamepadsControls) {
    Played played(Attach(0, kGamepad) + "@course\nhli_mode flight");
    Watch(played, 2);
    EXPECT_TRUE(Shows(played.TheHost(), "z x, or left stick x: roll"));
    EXPECT_TRUE(Shows(played.TheHost(), "f8, or click both sticks: menu"));
}

TEST(Hints, StayAwayInStandardModeOnceSeenAndCanBeSwitchedOff) {
    Played played("@course");
    Watch(played, 2);
    EXPECT_TRUE(Shows(played.TheHost(), "f8: menu"));
    Watch(played, 10);
    Watch(played.Then("hli_mode wall"), 0.2);
    EXPECT_TRUE(Shows(played.TheHost(), "wall mode"));
    Watch(played.Then("hli_mode standard"), 2);
    EXPECT_TRUE(played.TheHost().DrawHud(320, 240).drawn.empty());
    Watch(played.Then("hli_hints 0; hli_mode wall"), 2);
    EXPECT_TRUE(played.TheHost().DrawHud(320, 240).drawn.empty());
}

TEST(Hints, SayWhatTheServerDoes) {
    Played played("@course\nhli_allow 4; hli_mode flight");
    Watch(played, 2);
    EXPECT_TRUE(Shows(played.TheHost(), "does not allow flight mode"));
    Watch(played.Then("hli_force wall"), 2);
    EXPECT_TRUE(Shows(played.TheHost(), "keeps you in wall mode"));
    EXPECT_STREQ(played.TheHost().console.cvars.Find("hli_mode")->string, "flight");
}

}  // namespace
}  // namespace hli::test
