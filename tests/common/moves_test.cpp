#include "common/movement/moves.h"

#include <gtest/gtest.h>

#include "tests/support/random.h"

namespace hli {
namespace {

Vec3 StockNoclipVelocity(const Moves& moves, const Angles& view) {
    const Quat level = FromAngles({view.pitch, view.yaw, 0});
    return level * Vec3{moves.forward, -moves.side, 0} + kUp * moves.up;
}

TEST(MovesForStockMovement, AreUnchangedWithoutRoll) {
    for (const bool movesFreely : {false, true}) {
        const Moves moves = MovesForStockMovement({100, -5000, 300}, {40, 70, 0}, movesFreely);
        EXPECT_EQ(Vec3(moves.forward, moves.side, moves.up), Vec3(100, -5000, 300));
    }
}

TEST(MovesForStockMovement, InvertedRightIsLeft) {
    EXPECT_NEAR(MovesForStockMovement({0, 400, 0}, {0, 0, 180}, false).side, -400, 1e-9);
}

TEST(MovesForStockMovement, RolledRightInNoclipRightIsDown) {
    const Moves moves = MovesForStockMovement({0, 400, 0}, {0, 0, 90}, true);
    EXPECT_NEAR(moves.side, 0, 1e-9);
    EXPECT_NEAR(moves.up, -400, 1e-9);
}

TEST(MovesForStockMovement, NoclipGoesWhereThePlayerSeesAndFitsTheWire) {
    test::Random random(1);
    for (int sample = 0; sample < 5000; ++sample) {
        const Angles view{random.Between(-89.9, 89.9), random.Between(0, 360), WrapSigned(random.Between(5, 355))};
        const Moves seen{random.Between(-400, 400), random.Between(-400, 400), random.Between(-400, 400)};
        const Moves moves = MovesForStockMovement(seen, view, true);
        const Vec3 wish = FromAngles(view) * Vec3{seen.forward, -seen.side, seen.up};
        ASSERT_LT(DegreesBetween(StockNoclipVelocity(moves, view), wish), 1e-6);
        ASSERT_LT(std::max({std::abs(moves.forward), std::abs(moves.side), std::abs(moves.up)}), 2047.5);
    }
}

TEST(MovesForStockMovement, DoNotJumpAsRollLeavesZero) {
    const Moves moves = MovesForStockMovement({0, 0, 320}, {60, 0, 0.001}, true);
    EXPECT_LT(glm::distance(Vec3(moves.forward, moves.side, moves.up), Vec3(0, 0, 320)), 0.2);
}

}  // namespace
}  // namespace hli
