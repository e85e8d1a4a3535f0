#include "tools/gamedata/airfield.h"

#include <gtest/gtest.h>

#include <glm/vector_relational.hpp>

#include "tests/support/random.h"
#include "tools/bsp/map_world.h"
#include "tools/bsp/read_map.h"

namespace hli::gamedata::airfield {
namespace {

class Airfield : public testing::Test {
protected:
    double ShareFlown(const Vec3& from, const Vec3& to) const { return world_.Move(from, to, Hull::Standing).fraction; }

    const bsp::MapWorld world_{bsp::ReadMap(AirfieldMap()).map.value()};
};

TEST_F(Airfield, TheRunwayIsClearAndLevelWithTheGrass) {
    EXPECT_EQ(world_.PlayerStart().value().origin, kStart);
    EXPECT_EQ(ShareFlown(kStart, {kRunway.maxs.x, kStart.y, kStart.z}), 1);
    for (const Vec3& place : {kStart, kStart + kForward * 300.0, kStart + kLeft * 100.0, kStart + kLeft * 400.0})
        EXPECT_NEAR(world_.Move(place, place - kUp * 100.0, Hull::Standing).end.z, 36, 0.1);
}

TEST_F(Airfield, EachGateIsOpenAndFramedAndHasAClearWayToIt) {
    constexpr double kLeadIn = 256;
    Vec3 at = kStart;
    for (const Gate& gate : kGates) {
        const Vec3 before = gate.centre - gate.direction * kLeadIn;
        const Vec3 after = gate.centre + gate.direction * kLeadIn;
        EXPECT_EQ(ShareFlown(at, before), 1);
        EXPECT_EQ(ShareFlown(before, after), 1);
        const Vec3 side = glm::cross(kUp, gate.direction);
        for (const Vec3& outward : {side, -side, kUp, -kUp}) {
            const Trace trace = world_.Move(gate.centre, gate.centre + outward * 1000.0, Hull::Point);
            EXPECT_NEAR(glm::distance(trace.end, gate.centre), Gate::kHalfSide, 0.1);
        }
        at = after;
    }
}

TEST_F(Airfield, RandomMovesNeverEndInSolidOrOutside) {
    test::Random random(2);
    Vec3 at = kStart;
    for (int move = 0; move < 20000; ++move) {
        at = world_.Move(at, at + random.Direction() * random.Between(0, 2000), Hull::Standing).end;
        ASSERT_EQ(world_.ContentsAt(at, Hull::Standing), bsp::Contents::Empty) << move;
        ASSERT_TRUE(glm::all(glm::greaterThan(at, kInside.mins) && glm::lessThan(at, kInside.maxs))) << move;
    }
}

}  // namespace
}  // namespace hli::gamedata::airfield
