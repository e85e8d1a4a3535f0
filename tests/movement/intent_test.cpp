#include "common/movement/intent.h"

#include "tests/movement/scenes.h"
#include "tests/support/random.h"

namespace hli::test {
namespace {

// Through the fields as delta.lst has them: 6 bits, and 16 signed bits of eighths, truncated.
MoveIntent Sent(const MoveIntent& intent) {
    int index = 0;
    float position[3];
    PackIntent(intent, index, position);
    for (float& value : position)
        value = static_cast<float>(std::clamp(static_cast<int>(value * 8), -32767, 32767)) / 8;
    return UnpackIntent(std::clamp(index, 0, 63), position);
}

TEST(Intent, StandardModeIsAllZeros) {
    int index = 1;
    float position[3] = {1, 1, 1};
    PackIntent({}, index, position);
    EXPECT_EQ(index, 0);
    EXPECT_THAT(position, testing::Each(0));

    const MoveIntent stock = UnpackIntent(index, position);
    EXPECT_EQ(stock.mode, Mode::Standard);
    EXPECT_EQ(stock.viewUp, kUp);
}

TEST(Intent, SurvivesTheWire) {
    Random random(1);
    for (int i = 0; i < 50000; ++i) {
        const MoveIntent intent{static_cast<Mode>(i % 3), random.OneIn(2), random.Direction(), random.Direction()};
        const MoveIntent received = Sent(intent);
        ASSERT_EQ(received.mode, intent.mode);
        ASSERT_EQ(received.viewFollows, intent.viewFollows);
        ASSERT_LT(DegreesBetween(received.surface, intent.surface), 0.07);
        ASSERT_LT(DegreesBetween(received.viewUp, intent.viewUp), 0.07);
    }
}

TEST(Intent, LettingGoTravelsWithTheViewAndOnlyInWallMode) {
    for (const bool follows : {true, false}) {
        const MoveIntent received = Sent({Mode::Wall, follows, kEast, kSouth, false, true, true});
        EXPECT_TRUE(received.mode == Mode::Wall && received.letsGo && !received.keepsHeading);
        EXPECT_EQ(received.viewFollows, follows);
        EXPECT_EQ(received.viewUp, kSouth);
    }
    EXPECT_FALSE(Sent({Mode::Flight, true, kUp, kUp, false, false, true}).letsGo);
}

TEST(Intent, TheAxesArriveExactly) {
    for (const Vec3& axis : {kUp, kDown, kEast, kWest, kNorth, kSouth}) {
        const MoveIntent received = Sent({Mode::Wall, true, axis, -axis});
        EXPECT_EQ(received.surface, axis);
        EXPECT_EQ(received.viewUp, -axis);
        EXPECT_EQ(ParseSurface(FormatSurface(axis).data()), axis);
    }
}

TEST(Intent, AUselessDirectionArrivesAsUp) {
    const MoveIntent received = Sent({Mode::Wall, true, Vec3{0}, {std::nan(""), 1, 0}});
    EXPECT_EQ(received.surface, kUp);
    EXPECT_EQ(received.viewUp, kUp);
}

TEST(Intent, AnyFieldsGiveAModeAndUnitVectors) {
    const float odd[] = {std::nanf(""), HUGE_VALF, -4096, 4095.875F, 256, 1e30F, 0.01F};
    for (int index = -70; index < 70; ++index) {
        for (const float value : odd) {
            const float position[3] = {value, 256, value};
            const MoveIntent intent = UnpackIntent(index, position);
            ASSERT_LE(intent.mode, Mode::Wall);
            ASSERT_NEAR(glm::length(intent.surface), 1, 1e-12);
            ASSERT_NEAR(glm::length(intent.viewUp), 1, 1e-12);
        }
    }
}

TEST(Wire, OfAnotherVersionOffersNothing) {
    const ShortText ours = Wire{kWireVersion, kHookedModes, true}.Text();
    EXPECT_EQ(Wire::Parse(ours.CString()).allowedModes, kHookedModes);
    EXPECT_TRUE(Wire::Parse(ours.CString()).holdsBody);
    // This is how releases 1.0 and 1.2 read the modes.
    EXPECT_EQ(std::stoi(ours.CString()) & kHookedModes, 0);

    for (const auto& [text, version] : {std::pair("6", 1), {"15", 2}, {"792", 4}, {"", 0}, {"six", 0}, {nullptr, 0}}) {
        const Wire wire = Wire::Parse(text);
        EXPECT_EQ(wire.version, version);
        EXPECT_FALSE(wire.holdsBody);
        EXPECT_EQ(FromPhysInfo(wire, "f1"), Rules::OfStockServer());
    }
}

TEST(Intent, GoesOnlyToAServerThatTakesIt) {
    EXPECT_TRUE(TakesIntent(2, Mode::Flight) && TakesIntent(2, Mode::Standard));
    EXPECT_FALSE(TakesIntent(2, Mode::Wall) || TakesIntent(0, Mode::Standard));
    EXPECT_EQ(ParseSurface(""), std::nullopt);
}

TEST(GravityRule, IsReadWrittenAndSentInEachForm) {
    const RuleInfo& info = InfoOf(Rule::Gravity);
    for (const char* text : {"down", "surface", "0 0 1", "to -12.5 0 4096", "from 0 0 0"}) {
        Rules rules;
        rules.Set(Rule::Gravity, ParseRule(info, text).value());
        const RulesInPhysInfo sent = ToPhysInfo(rules);
        const Rules read = FromPhysInfo(Wire::Parse(sent.wire.CString()), sent.rules.CString());
        EXPECT_EQ(RuleText(info, read.ValueOf(Rule::Gravity)).View(), text);
    }
    EXPECT_EQ(RuleText(info, ParseRule(info, " TO\t1  2 3 ").value()).View(), "to 1 2 3");
    for (const char* text : {"", "up", "1", "0 0 0", "to", "to 1 2", "1 2 3 4", "down 1", "1,2,3", "1e3 0 0"})
        EXPECT_FALSE(ParseRule(info, text)) << text;
    EXPECT_THAT(RuleProblem(info, "up").CString(), testing::HasSubstr(R"("to X Y Z" or "from X Y Z")"));
}

}  // namespace
}  // namespace hli::test
