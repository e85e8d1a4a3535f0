#include "tools/bsp/map_world.h"

#include <gtest/gtest.h>

#include <limits>

#include "tests/support/tiny_map.h"
#include "tools/bsp/read_map.h"
#include "tools/gamedata/map_compiler.h"

namespace hli::bsp {
namespace {

constexpr double kClearance = 1.0 / 32;
constexpr const char* kWallAt100 = R"("model" "*1" "origin" "100 0 0" )";

MapWorld WorldWith(const std::vector<std::string>& entities = {}) {
    test::TinyMap tiny;
    for (const std::string& entity : entities)
        tiny.AddEntity(entity);
    ReadResult result = ReadMap(tiny.Bytes());
    if (!result.map)
        throw std::runtime_error(result.cause);
    return MapWorld(*result.map);
}

TEST(MapWorld, EachHullStopsJustShortOfTheFloor) {
    for (const auto& [hull, height] : {std::pair{Hull::Standing, 36}, {Hull::Ducked, 18}, {Hull::Point, 0}}) {
        const Trace trace = WorldWith().Move({0, 0, 128}, {0, 0, -128}, hull);
        EXPECT_EQ(trace.end, Vec3(0, 0, height + kClearance));
        EXPECT_EQ(trace.fraction, (128 - height - kClearance) / 256);
        EXPECT_EQ(trace.normal, kUp);
        EXPECT_EQ(trace.entity, kWorldEntity);
        EXPECT_FALSE(trace.startSolid || trace.allSolid);
    }
}

TEST(MapWorld, AClearMoveEndsExactlyAtItsEnd) {
    for (const Vec3& end : {Vec3{0.1, 0.2, 36.01}, Vec3{7, 7, 77}}) {
        const Trace trace = WorldWith().Move({7, 7, 77}, end, Hull::Standing);
        EXPECT_EQ(trace.fraction, 1);
        EXPECT_EQ(trace.end, end);
        EXPECT_EQ(trace.entity, kNoEntity);
    }
}

TEST(MapWorld, AMoveFromInsideSolidGoesNowhere) {
    const Trace leaving = WorldWith().Move({0, 0, 10}, {0, 0, 100}, Hull::Standing);
    EXPECT_TRUE(leaving.startSolid);
    EXPECT_FALSE(leaving.allSolid);
    EXPECT_EQ(leaving.fraction, 0);
    EXPECT_EQ(leaving.end, Vec3(0, 0, 10));
    EXPECT_TRUE(WorldWith().Move({0, 0, 10}, {9, 0, 10}, Hull::Standing).allSolid);
}

TEST(MapWorld, WildPointsCountAsSolid) {
    for (const double wild :
         {std::numeric_limits<double>::quiet_NaN(), -std::numeric_limits<double>::infinity(), 1e308}) {
        const Trace trace = WorldWith().Move({0, 0, 99}, {0, 0, wild}, Hull::Standing);
        EXPECT_TRUE(trace.allSolid);
        EXPECT_EQ(trace.end, Vec3(0, 0, 99));
        EXPECT_EQ(WorldWith().ContentsAt({wild, 0, 99}), Contents::Solid);
    }
}

TEST(MapWorld, TheNearestEntityBlocksAtItsOrigin) {
    const MapWorld world = WorldWith({R"("classname" "func_wall" "model" "*1" "origin" "300 0 0")",
                                      kWallAt100 + std::string(R"("classname" "func_wall")")});
    const Trace trace = world.Move({0, 0, 99}, {512, 0, 99}, Hull::Standing);
    EXPECT_EQ(trace.end, Vec3(84 - kClearance, 0, 99));
    EXPECT_EQ(trace.normal, -kForward);
    EXPECT_EQ(trace.entity, 2);
    EXPECT_EQ(world.ContentsAt({90, 0, 99}), Contents::Empty);
    EXPECT_EQ(world.ContentsAt({90, 0, 99}, Hull::Standing), Contents::Solid);
    EXPECT_FALSE(world.HitsSky({0, 0, 99}, {600, 0, 600}));
}

TEST(MapWorld, OnlySolidEntitiesBlock) {
    const auto blocks = [](const std::string& pairs) {
        return WorldWith({kWallAt100 + pairs}).Move({0, 0, 99}, {512, 0, 99}, Hull::Point).fraction < 1;
    };
    for (const std::string name :
         {"func_wall", "func_wall_toggle", "func_conveyor", "func_breakable", "func_door", "func_train"})
        EXPECT_TRUE(blocks(R"("classname" ")" + name + '"')) << name;
    for (const std::string name : {"trigger_once", "func_illusionary", "func_ladder", "func_water"})
        EXPECT_FALSE(blocks(R"("classname" ")" + name + '"')) << name;
    EXPECT_FALSE(blocks(R"("classname" "func_wall_toggle" "spawnflags" "1")"));
    EXPECT_FALSE(blocks(R"("classname" "func_conveyor" "spawnflags" "3")"));
}

TEST(MapWorld, AClipBrushBlocksFarOutsideItsModelsBox) {
    const gamedata::Brush floor{gamedata::ConvexOf({{-512, -512, -16}, {512, 512, 0}})};
    const gamedata::Brush pillar{gamedata::ConvexOf({{100, -8, 0}, {116, 8, 400}})};
    Map map =
        ReadMap(gamedata::CompileMap({{floor}, {{"func_wall", Vec3{0}, {pillar}}}, {0, 0, 37}})).map.value_or(Map{});
    map.models.at(1).maxs.z = 4;
    EXPECT_EQ(MapWorld(map).Move({0, 0, 300}, {128, 0, 300}, Hull::Standing).end.x, 84 - kClearance);
}

TEST(MapWorld, FindsSky) {
    const MapWorld world = WorldWith();
    EXPECT_TRUE(world.HitsSky({0, 0, 500}, {0, 0, 520}));
    EXPECT_TRUE(world.HitsSky({0, 0, 520}, {0, 0, 530}));
    EXPECT_FALSE(world.HitsSky({0, 0, 500}, {0, 0, 510}));
    EXPECT_FALSE(world.HitsSky({0, 0, 500}, {0, 0, -10}));
    EXPECT_FALSE(world.HitsSky({0, 0, -10}, {0, 0, 520}));
    EXPECT_EQ(world.ContentsAt({0, 0, 520}), Contents::Sky);
    EXPECT_EQ(world.Move({0, 0, 500}, {0, 0, 520}, Hull::Point).fraction, 1);
}

TEST(MapWorld, PrefersTheSinglePlayerStart) {
    const std::string deathmatch = R"("classname" "info_player_deathmatch" "origin" "1 2 3" "angle" "90")";
    const std::string single = R"("classname" "info_player_start" "origin" "4 5 6.5" "angles" "10 20 30")";
    EXPECT_FALSE(WorldWith().PlayerStart());

    const Start fallback = WorldWith({deathmatch}).PlayerStart().value_or(Start{});
    EXPECT_EQ(fallback.origin, Vec3(1, 2, 3));
    EXPECT_EQ(fallback.angles.yaw, 90);

    const Start start = WorldWith({deathmatch, single}).PlayerStart().value_or(Start{});
    EXPECT_EQ(start.origin, Vec3(4, 5, 6.5));
    EXPECT_EQ(Vec3(start.angles.pitch, start.angles.yaw, start.angles.roll), Vec3(10, 20, 30));
}

}  // namespace
}  // namespace hli::bsp
