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

TEST(AllowedModes, AreADecimalMask) {
    EXPECT_EQ(ParseAllowedModes("6"), ModeBit(Mode::Flight) | ModeBit(Mode::Wall));
    EXPECT_EQ(ParseAllowedModes("12"), ModeBit(Mode::Wall));
    for (const char* stock : {static_cast<const char*>(nullptr), "", "0", "-2", "6x"})
        EXPECT_EQ(ParseAllowedModes(stock), 0);

    EXPECT_TRUE(TakesIntent(2, Mode::Flight) && TakesIntent(2, Mode::Standard));
    EXPECT_FALSE(TakesIntent(2, Mode::Wall) || TakesIntent(0, Mode::Standard));
    EXPECT_EQ(ParseSurface(""), std::nullopt);
}

}  // namespace
}  // namespace hli::test
