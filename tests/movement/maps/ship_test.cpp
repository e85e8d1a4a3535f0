// A ship among the things that maps have for walkers.
#include "tests/movement/maps/hooked_player.h"
#include "tools/gamedata/maps.h"

namespace hli::test {
namespace {

namespace course = gamedata::course;

const std::string& Course() {
    static const std::string map = gamedata::CourseMap();
    return map;
}

// A wall from x = 128 to 384, with a vent through it along y = 0.
std::string VentMap(double bottom, double side) {
    return RoomOf({{{128, -1024, 0}, {384, -side / 2, 1024}},
                   {{128, side / 2, 0}, {384, 1024, 1024}},
                   {{128, -side / 2, 0}, {384, side / 2, bottom}},
                   {{128, -side / 2, bottom + side}, {384, side / 2, 1024}}});
}

// Whether a ship that comes from there at full speed gets past x with none of it lost.
bool SpeedsPast(HookedPlayer& ship, const Vec3& from, double x) {
    ship.Place(from);
    ship.move->velocity[0] = 320;
    const double seconds = (x - from.x) / 320 + 0.05;
    ship.pilot.Hold(seconds, kAhead);
    return ship.Origin().x > x && ship.Speed() > 319.9;
}

class Ship : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Msec, Ship, kFrameMsecs);

TEST_P(Ship, TakesTheCoursesStairsAtFullSpeedInAnySize) {
    HookedPlayer ship(Course(), Mode::Flight, GetParam());
    for (const char* size : {"auto", "small", "player"}) {
        ship.Set("hli_craft_size", size);
        EXPECT_TRUE(SpeedsPast(ship, {-64, course::kStairs.Centre().y, 37}, course::kPlatform.mins.x)) << size;
        EXPECT_EQ(ship.pilot.body.ducked, size == std::string("small"));
    }
}

TEST_P(Ship, TakesTheCoursesCrawlwayWithNoKeyAndThenGrowsAgain) {
    HookedPlayer ship(Course(), Mode::Flight, GetParam());
    const gamedata::Box& roof = course::kCrawlCeiling;
    for (const double height : {36.1, 45.0, 60.0}) {
        EXPECT_TRUE(SpeedsPast(ship, {64, roof.Centre().y, height}, roof.Centre().x)) << height;
        EXPECT_LT(ship.Origin().z, roof.mins.z - 18) << height;
        EXPECT_EQ(ship.move->view_ofs[2], stand_in::kDuckedEye);
    }
    ship.pilot.Hold(0.6, kAhead);
    ship.pilot.Hold(0.3, {0, 0, 400});
    EXPECT_FALSE(ship.pilot.body.ducked);
}

TEST_P(Ship, EntersAVentHighInAWallThatItsEyeIsAimedAt) {
    HookedPlayer ship(VentMap(200, 40), Mode::Flight, GetParam());
    for (const double y : {-18, 0, 11}) {
        for (const double eye : {215, 230, 239})
            EXPECT_TRUE(SpeedsPast(ship, {64, y, eye - 28}, 200)) << y << ' ' << eye;
    }
}

TEST_P(Ship, FindsAVentAsItSlidesAlongTheWall) {
    HookedPlayer ship(VentMap(8, 48), Mode::Flight, GetParam());
    for (int start = 200; start < 224; start += 3) {
        ship.Place({111, -start, 45}, {0, 45, 0});
        ship.pilot.Hold(2, kAhead);
        EXPECT_GT(ship.Origin().x, 200) << start;
    }
}

TEST(ShipSize, PlayerNeedsTheDuckKeyAndAModThatCannotDuckStaysOut) {
    HookedPlayer ship(VentMap(8, 48), Mode::Flight);
    ship.Set("hli_craft_size", "player");
    EXPECT_FALSE(SpeedsPast(ship, {64, 0, 50}, 130));
    ship.pilot.Hold(1, kAhead, kDuckButton);
    EXPECT_GT(ship.Origin().x, 160);
    EXPECT_NEAR(ship.Speed(), 320 / 3.0, 3);

    ship.Set("hli_craft_size", "auto");
    ship.mod.function = [](void*, int) {};
    EXPECT_FALSE(SpeedsPast(ship, {64, 0, 50}, 130));
    EXPECT_THAT(ship.Origin(), IsNear(Vec3(112, 0, 50), 0.1));
}

TEST(ShipSize, ShrinksUnderARoofThatSlopesDown) {
    const BoxWorld world = RoomWith({{{64, -512, 60}, {192, 512, 124}, {-1, 0, -2}}});
    Pilot ship(world, Mode::Flight, {0, 0, 40});
    ship.Hold(1, kAhead);
    EXPECT_NEAR(ship.body.origin.x, 241.5, 1);
}

TEST(ShipSlips, RoundADoorFrameAndDownAShaftButNotRoundTrim) {
    HookedPlayer ship(RoomOf({{{128, 8, 0}, {160, 1024, 1024}},
                              {{1020, -1024, 490}, {1024, 0, 500}},
                              {{-1024, -1024, 0}, {-512, 1024, 512}}}),
                      Mode::Flight);
    EXPECT_TRUE(SpeedsPast(ship, {64, 0, 300}, 200));
    EXPECT_THAT(ship.Origin(), IsNear(Vec3(ship.Origin().x, -8, 300), 0.2));

    ship.Place({-505, 0, 600});
    ship.pilot.Hold(1, {0, 0, -400});
    EXPECT_LT(ship.Origin().z, 400);

    ship.Place({900, -500, 525});
    ship.pilot.Hold(1, kAhead);
    EXPECT_THAT(ship.Origin(), IsNear(Vec3(1008, -500, 500 + 36), 0.1));
    ship.Place({900, -500, 465});
    ship.pilot.Hold(1, kAhead);
    EXPECT_THAT(ship.Origin(), IsNear(Vec3(1004, -500, 465), 0.1));
}

TEST(ShipSlips, APlainWallCostsTwoTraces) {
    HookedPlayer ship(RoomOf({}), Mode::Flight);
    const auto tracesAt = [&](double x) {
        ship.Place({x, 0, 500});
        ship.pilot.Hold(0.1, kAhead);
        ship.move.traces = 0;
        ship.pilot.Frame(kAhead);
        return ship.move.traces;
    };
    EXPECT_EQ(tracesAt(0), 1U);
    EXPECT_LE(tracesAt(1007.9), 3U);
}

TEST(ShipFlies, UpALadderAndHoldsItsPlaceInWater) {
    HookedPlayer ship(RoomOf({}, {BrushEntity("func_ladder", {{8, -32, 0}, {16, 32, 512}})}), Mode::Flight);
    ship.pilot.Hold(1, {0, 0, 400});
    EXPECT_EQ(ship.move->nummoveent, 1);
    EXPECT_NEAR(ship.Origin().z, kStanding + 241.5, 1);

    ship.move.isFlooded = true;
    ship.Place({-200, 0, 300});
    ship.pilot.Hold(1);
    EXPECT_EQ(ship.move->waterlevel, 2);
    EXPECT_TRUE(ship.step.moved);
    EXPECT_EQ(ship.Origin(), Vec3(-200, 0, 300));
}

TEST(ShipFlies, ReportsTheSpeedThatAnyFaceTakes) {
    HookedPlayer ship(RoomOf({}), Mode::Flight);
    ship.Set("hli_craft", "drift");
    ship.Set("hli_craft_speed", "1000");
    for (const Vec3& way : {kEast, kUp, kDown}) {
        ship.Place({512, 0, 512});
        StoreVector(way * 700.0 + kNorth * 300.0, ship.move->velocity);
        ASSERT_TRUE(ship.pilot.HoldUntil({}, [&] { return ship.step.crash > 0; }));
        EXPECT_NEAR(ship.step.crash, 700, 0.01);
    }
}

TEST(ShipRides, AVehicleThatItIsInsideOrJustOverAndCanStillRise) {
    gamedata::BrushEntitySource lift = BrushEntity("func_train", {{-128, -128, 0}, {128, 128, 16}});
    HookedPlayer open(RoomOf({}, {lift}), Mode::Flight);
    const auto ridesAt = [](HookedPlayer& ship, const Vec3& place) {
        ship.Place(place);
        ship.pilot.Hold(0.1);
        EXPECT_EQ(ship.Origin(), place);
        return ship.pilot.body.onGround && ship.move->onground == 1;
    };
    EXPECT_FALSE(ridesAt(open, {0, 0, 100}));
    open.MarkEntity(Mark::Vehicle);
    EXPECT_FALSE(ridesAt(open, {0, 0, 200}));
    EXPECT_FALSE(ridesAt(open, {200, 0, 100}));
    EXPECT_TRUE(ridesAt(open, {0, 0, 100}));
    EXPECT_TRUE(ridesAt(open, {0, 0, 52.5}));
    open.pilot.Hold(0.5, {0, 0, 40});
    EXPECT_GT(open.Origin().z, 60);

    lift.brushes.push_back({gamedata::ConvexOf({{-128, -128, 256}, {128, 128, 272}})});
    HookedPlayer roofed(RoomOf({}, {lift}), Mode::Flight);
    roofed.MarkEntity(Mark::Vehicle);
    EXPECT_TRUE(ridesAt(roofed, {0, 0, 200}));

    // The keys then work the train.
    roofed.move->flags |= abi::FL_ONTRAIN;
    roofed.pilot.Hold(0.5, kAhead);
    EXPECT_EQ(roofed.Origin(), Vec3(0, 0, 200));
    EXPECT_TRUE(roofed.pilot.body.onGround);
}

}  // namespace
}  // namespace hli::test
