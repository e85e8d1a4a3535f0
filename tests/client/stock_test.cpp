// Standard mode against what stock Half-Life does.
#include <fstream>

#include "tests/support/played.h"
#include "tools/files.h"

namespace hli {
namespace {

using test::Outcome;
using test::Played;

// Returns how many frames matched.
std::size_t ExpectTraceMatches(const std::string& name, EngineKind engine) {
    const std::string stem = HLINPUT_SOURCE_DIR "/tests/data/stock-traces/" + name;
    const Played played(ReadFile(stem + ".replay", 1 << 20), test::Under(engine));
    std::ifstream csv(stem + ".csv");
    std::string line;
    std::getline(csv, line);
    for (const Row& row : played.rows) {
        for (std::size_t column = 0; column < kCommandColumns; ++column) {
            std::getline(csv, line, column + 1 < kCommandColumns ? ',' : '\n');
            const double gap = row[column] - ParseNumber(Trimmed(line)).value();
            EXPECT_LE(std::abs(kColumns[column].IsAngle() ? WrapSigned(gap) : gap), 0.01)
                << name << ", frame " << row[0] << ", " << kColumns[column].name;
        }
    }
    EXPECT_FALSE(std::getline(csv, line)) << name << " has more frames";
    return played.rows.size();
}

TEST(Stock, EveryFrameOfTheTracesMatches) {
    std::size_t frames = 0;
    for (const std::string kind : {"keys-", "mouse-", "pad-", "padadvanced-"}) {
        for (const char number : {'1', '2', '3'})
            frames += ExpectTraceMatches(kind + number, EngineKind::GoldSrc);
    }
    EXPECT_EQ(frames, 3272U);
}

TEST(Stock, TheKeyAndMouseTracesHoldUnderXash) {
    for (const char* name : {"keys-1", "keys-2", "keys-3", "mouse-1", "mouse-2", "mouse-3"})
        EXPECT_GT(ExpectTraceMatches(name, EngineKind::Xash), 0U);
}

TEST(Stock, AThousandCountsTurn22DegreesEachWay) {
    for (const EngineKind engine : {EngineKind::GoldSrc, EngineKind::Xash}) {
        EXPECT_NEAR(Played("sensitivity 1\n@frames 1000 0.01 1 0", test::Under(engine))["yaw"], 338, 0.0001);
        EXPECT_NEAR(Played("sensitivity 1\n@frames 1000 0.01 -1 0", test::Under(engine))["yaw"], 22, 0.0001);
    }
}

TEST(Stock, InputThatArrivesBeforeAFrameIsInItsCommand) {
    Played played(
        "+mlook; joystick 1; bind JOY1 +attack; bind MOUSE2 +attack2; bind w +moveup; impulse 7\n"
        "@attach 0 joystick Stick 2 4 0\n@axis 0 1 -32768\n@button 0 0 1\n@key MOUSE2 1\n@key W 1\n@frames 1 0.01 0 "
        "100");
    EXPECT_EQ(played["forwardmove"], 400);
    EXPECT_EQ(played["upmove"], 160);
    EXPECT_NEAR(played["pitch"], 6.6, 1e-5);
    EXPECT_EQ(played["buttons"], Bits(Button::Attack, Button::Attack2, Button::Forward));
    EXPECT_EQ(played["impulse"], 7);
    EXPECT_EQ(played.Then("@frames 1 0.01")["impulse"], 0);
}

TEST(Stock, APitchBeyondItsLimitIsClampedAfterTheKeysAndBeforeTheMouse) {
    EXPECT_NEAR(Played("+mlook\n@angles 120 0 0\n@frames 1 0.01 0 -100")["pitch"], 89 - 6.6, 1e-5);
    EXPECT_EQ(Played("+lookup\n@angles 120 0 0\n@frames 1 0.01")["pitch"], 89);
}

TEST(Stock, ForceCenterviewLevelsThePitchAlone) {
    EXPECT_EQ(
        Outcome("@angles 40 70 0\n@frames 1 0\nforce_centerview\n@frames 1 0\n@expect pitch 0 0\n@expect yaw 70 0"),
        "0 ");
}

TEST(Stock, TheEngineSeesMlookThroughKbFind) {
    Played played;
    const StockButton* mlook = played.TheHost().Client().KB_Find("in_mlook");
    ASSERT_NE(mlook, nullptr);
    EXPECT_EQ(mlook->state & 1, 0);
    played.Then("+mlook");
    EXPECT_EQ(mlook->state & 1, 1);
    EXPECT_NE(played.TheHost().Client().KB_Find("in_graph"), nullptr);
    EXPECT_EQ(played.TheHost().Client().KB_Find("in_other"), nullptr);
}

TEST(Stock, APausedGameNeitherTurnsNorSavesUpMotion) {
    Played played("+left; +forward; +attack\n@paused 1\n@frames 10 0.1 500 0");
    EXPECT_EQ(played["yaw"], 0);
    EXPECT_EQ(played["forwardmove"], 0);
    EXPECT_EQ(played["buttons"], Bits(Button::Left, Button::Forward, Button::Attack));
    EXPECT_EQ(played.Then("-left\n@paused 0\n@frames 1 0.1")["yaw"], 0);
}

TEST(Stock, NomouseAndNojoyAreHeeded) {
    HostOptions options;
    options.commandLine = {"-nomouse", "-nojoy"};
    EXPECT_EQ(Played("joystick 1\n@attach 0 gamepad Pad\n@axis 0 0 32767\n@frames 5 0.1 50 0", options)["yaw"], 0);
}

TEST(Xash, LookAndMoveEventsGoIntoTheSameDelta) {
    Played played(
        "@engine xash\n+mlook; hli_mode flight; sensitivity 2\n@angles 0 0 90\n@look 0 -15\n@move 0.5 0\n@frames 1 "
        "0.01");
    EXPECT_LT(DegreesBetween(played.View(), FromAngles({0, -30, 90})), 1e-4);
    EXPECT_EQ(played["forwardmove"], 200);
    played.Then("hli_mode standard; hli_wall_ease 0; m_yaw 0\n@look 5 0\n@move 0 1\n@frames 1 0.01");
    EXPECT_NEAR(played["yaw"], 340, 1e-4);
    EXPECT_EQ(played["buttons"], Bits(Button::MoveRight));
}

}  // namespace
}  // namespace hli
