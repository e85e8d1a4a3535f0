// Wall walking on the generated maps, whose traces go through a tree as the engines' do.
#include "tests/movement/scenes.h"
#include "tools/bsp/map_world.h"
#include "tools/bsp/read_map.h"
#include "tools/gamedata/maps.h"

namespace hli::test {
namespace {

using testing::ElementsAre;
namespace course = gamedata::course;
namespace room = gamedata::room;

bsp::MapWorld Load(const std::string& bytes) {
    bsp::ReadResult read = bsp::ReadMap(bytes);
    if (!read.map)
        throw std::runtime_error("the map " + read.cause);
    return bsp::MapWorld(std::move(*read.map));
}

class OnMaps : public testing::TestWithParam<int> {
protected:
    static Pilot FacingIt(const Tracer& world, const gamedata::Box& box) {
        return {world, Mode::Wall, {box.mins.x - 64, box.Centre().y, kStanding}, {}, GetParam()};
    }
};

INSTANTIATE_TEST_SUITE_P(Msec, OnMaps, kFrameMsecs);

TEST_P(OnMaps, LapsTheRoomAndCrossesItsBlock) {
    const bsp::MapWorld world = Load(gamedata::RoomMap());
    Pilot lapping(world, Mode::Wall, room::kStart, {}, GetParam());
    ASSERT_TRUE(lapping.WalkOnto(kEast) && lapping.WalkOnto(kUp));
    EXPECT_THAT(lapping.surfaces, ElementsAre(kUp, kWest, kDown, kEast, kUp));

    Pilot crossing = FacingIt(world, room::kBlock);
    ASSERT_TRUE(crossing.WalkOnto(kEast) && crossing.WalkOnto(kUp));
    EXPECT_THAT(crossing.surfaces, ElementsAre(kUp, kWest, kUp, kEast, kUp));
    EXPECT_LT(crossing.body.origin.x, room::kBlock.maxs.x + 32);
}

TEST_P(OnMaps, TakesTheCoursesObstacles) {
    const bsp::MapWorld world = Load(gamedata::CourseMap());
    Pilot onStairs = FacingIt(world, course::kStairs);
    ASSERT_TRUE(onStairs.HoldUntil(kAhead, [&] { return onStairs.body.origin.x > course::kPlatform.mins.x; }));
    EXPECT_THAT(onStairs.surfaces, ElementsAre(kUp));

    Pilot onRamp = FacingIt(world, course::kRamp);
    ASSERT_TRUE(onRamp.WalkOnto(kEast));
    EXPECT_THAT(onRamp.surfaces, ElementsAre(kUp, IsNear(glm::normalize(Vec3(-1, 0, 2)), 1e-6), kUp, kEast));

    Pilot onEntity = FacingIt(world, course::kFuncWall);
    ASSERT_TRUE(onEntity.WalkOnto(kEast));
    EXPECT_GT(onEntity.last.groundEntity, kWorldEntity);

    Pilot underSky(world, Mode::Wall, {1400, 900, kStanding}, {}, GetParam());
    underSky.Hold(4, kAhead);
    EXPECT_THAT(underSky.surfaces, ElementsAre(kUp, kWest));
}

TEST_P(OnMaps, RoundsAnEdgeWhileSlidingAlongAWall) {
    const bsp::MapWorld world = Load(gamedata::CourseMap());
    const gamedata::Box& slab = course::kLowCeiling;
    for (int tenths = 1; tenths < 40; ++tenths) {
        const Vec3 onItsSide{slab.maxs.x + 16.03125, slab.mins.y + 16.1, slab.mins.z - 20};
        Pilot pilot(world, Mode::Wall, onItsSide, {0, 180 + tenths / 10.0, 0}, GetParam());
        pilot.Hold(0.6, kAhead);
        ASSERT_THAT(pilot.surfaces, ElementsAre(kUp, kEast, kUp)) << tenths;
    }
}

}  // namespace
}  // namespace hli::test
