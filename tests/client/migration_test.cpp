// Scripts and recordings of older versions, where they have results that today's do not.
#include "tests/support/played.h"
#include "tools/files.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

std::string OutcomeOf(const std::string& name) {
    return Outcome(ReadFile(HLINPUT_SOURCE_DIR "/tests/data/" + name + ".replay", 1 << 20));
}

TEST(Migration, AScriptWithNoVersionLinePlaysAsTheGameDoes) { EXPECT_EQ(OutcomeOf("cases/no-version-line"), "0 "); }

class Version1 : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Migration, Version1,
                         testing::Values("script", "xash-script", "buttons", "devices", "view", "doubt"));

TEST_P(Version1, KeepsItsResultsWhichTodaysScriptsDoNotHave) {
    const std::string text =
        ReadFile(HLINPUT_SOURCE_DIR "/tests/data/version-1/" + std::string(GetParam()) + ".replay", 1 << 20);
    EXPECT_EQ(Outcome(text), "0 ");
    EXPECT_NE(Outcome(text.substr(text.find('\n'))).front(), '0');
}

TEST(Migration, AnOlderRecordingKeepsWhatItMadeOfItsDevices) {
    const std::string text = ReadFile(HLINPUT_SOURCE_DIR "/tests/data/version-2/devices.replay", 1 << 20);
    EXPECT_EQ(Outcome(text), "0 ");
    EXPECT_THAT(Outcome(text.substr(text.find('\n'))), testing::StartsWith("1 "));
}

TEST(Migration, SaysWhatItCanNoLongerCheckAndChecksTheRest) {
    const std::string text = ReadFile(HLINPUT_SOURCE_DIR "/tests/data/version-1/axes.replay", 1 << 20);
    const std::string outcome = Outcome(text);
    EXPECT_THAT(outcome, testing::StartsWith("0 "));
    EXPECT_THAT(outcome, HasSubstr("the moves are not checked"));
    EXPECT_THAT(outcome, HasSubstr("the angles and moves are not checked"));
    EXPECT_THAT(Outcome(text + "@expect buttons 1 0\n"), testing::StartsWith("1 "));
}

// The numbers are those of release 1.2.
TEST(Migration, AnOlderScriptsViewStillTurnsInAModeThatItsServerDoesNotAllow) {
    const std::string script =
        "@hook 4\nhli_mode flight; +rollright; +moveright\n@frames 100 0.01\n"
        "@expect roll 120 0.001; @expect sidemove -200 0.01; @expect upmove -346.41 0.01\n";
    EXPECT_THAT(Outcome("// hlinput replay 1\n" + script), testing::StartsWith("0 "));
    EXPECT_THAT(Outcome(script), testing::StartsWith("1 "));
}

TEST(Migration, AnOlderRecordingsViewFollowsItsOwnSurfacesAndNotTodaysPath) {
    Played older("// hlinput replay 2\n@course\n// hlinput replay 2\n@recording\n@origin -640 384 37\n");
    older.Then("hli_mode wall; +forward");
    double leastUp = 1;
    for (int frame = 0; frame < 400; ++frame) {
        EXPECT_EQ(older.Then("@frames 1 0.01\n").View(), kNoRotation);
        leastUp = std::min(leastUp, older["upz"]);
    }
    EXPECT_THAT(older.messages, HasSubstr("the path may not be the one that was played"));
    EXPECT_LT(leastUp, 0.5);
}

}  // namespace
}  // namespace hli::test
