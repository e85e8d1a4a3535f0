#include "tools/gamedata/maps.h"

#include <gtest/gtest.h>

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include "tests/support/random.h"
#include "tools/bsp/map_world.h"
#include "tools/bsp/read_map.h"
#include "tools/gamedata/map_compiler.h"

namespace hli::gamedata {
namespace {

using bsp::Contents;
using bsp::MapWorld;

constexpr double kClearance = 1.0 / 32;
constexpr std::array<std::pair<Hull, Vec3>, 3> kHulls{
    {{Hull::Standing, {16, 16, 36}}, {Hull::Ducked, {16, 16, 18}}, {Hull::Point, {0, 0, 0}}}};

MapWorld Load(const std::string& bytes) {
    bsp::ReadResult result = bsp::ReadMap(bytes);
    if (!result.map)
        throw std::runtime_error(result.cause);
    return MapWorld(*result.map);
}

Vec3 PointIn(const Box& box, test::Random& random) {
    return {random.Between(box.mins.x, box.maxs.x), random.Between(box.mins.y, box.maxs.y),
            random.Between(box.mins.z, box.maxs.z)};
}

Box Widened(const Box& box, const Vec3& margin) { return {box.mins - margin, box.maxs + margin}; }

bool Contains(const Box& box, const Vec3& point) {
    return glm::all(glm::greaterThan(point, box.mins)) && glm::all(glm::lessThan(point, box.maxs));
}

Trace Drop(const MapWorld& world, const Vec3& from, Hull hull = Hull::Point) {
    return world.Move(from, from - 1024.0 * kUp, hull);
}

struct Generated {
    const char* name;
    std::string (*bytes)();
    Box inside;
    Vec3 start;
};

void PrintTo(const Generated& map, std::ostream* out) { *out << map.name; }

class GeneratedMap : public testing::TestWithParam<Generated> {
protected:
    const MapWorld world_ = Load(GetParam().bytes());
};

INSTANTIATE_TEST_SUITE_P(Both, GeneratedMap,
                         testing::Values(Generated{room::kName, RoomMap, room::kInside, room::kStart},
                                         Generated{course::kName, CourseMap, course::kInside, course::kStart}),
                         [](const auto& named) { return named.param.name; });

TEST_P(GeneratedMap, IsTheSameEveryTime) { EXPECT_TRUE(GetParam().bytes() == GetParam().bytes()); }

TEST_P(GeneratedMap, StartsJustAboveTheFloorFacingForward) {
    const bsp::Start start = world_.PlayerStart().value_or(bsp::Start{});
    EXPECT_EQ(start.origin, GetParam().start);
    EXPECT_EQ(start.angles.yaw, 0);
    EXPECT_NEAR(Drop(world_, start.origin, Hull::Standing).end.z, 36 + kClearance, 1e-9);
}

TEST_P(GeneratedMap, HasAClearLapAcrossTheWholeLane) {
    const Box reach = Widened(GetParam().inside, -Vec3{16, 16, 36} - kClearance);
    for (const double y : {17 - kLaneHalfWidth, 0.0, kLaneHalfWidth - 17}) {
        Vec3 at{reach.mins.x, y, reach.mins.z};
        for (const auto& [heading, corner] : {std::pair{kForward, Vec3{reach.maxs.x, y, reach.mins.z}},
                                              {kUp, {reach.maxs.x, y, reach.maxs.z}},
                                              {-kForward, {reach.mins.x, y, reach.maxs.z}},
                                              {-kUp, {reach.mins.x, y, reach.mins.z}}}) {
            EXPECT_FALSE(world_.HitsSky(at, at + heading * 4096.0));
            at = world_.Move(at, at + heading * 4096.0, Hull::Standing).end;
            EXPECT_LT(glm::distance(at, corner), 1e-9);
        }
    }
}

TEST_P(GeneratedMap, RandomMovesNeverEndInSolidOrOutside) {
    test::Random random(2);
    for (const Hull hull : {Hull::Standing, Hull::Ducked}) {
        Vec3 at = GetParam().start;
        for (int move = 0; move < 20000; ++move) {
            at = world_.Move(at, at + random.Direction() * random.Between(0, 600), hull).end;
            ASSERT_EQ(world_.ContentsAt(at, hull), Contents::Empty) << move;
            ASSERT_TRUE(Contains(GetParam().inside, at)) << move;
        }
    }
}

bool Covers(const bsp::Face& face, const Vec3& point) {
    for (std::size_t at = 0; at < face.corners.size(); ++at) {
        const Vec3 from(face.corners[at].position);
        const Vec3 edge = glm::normalize(Vec3(face.corners[(at + 1) % face.corners.size()].position) - from);
        if (std::abs(glm::dot(point - from, face.normal)) > 0.01 ||
            glm::dot(glm::cross(edge, face.normal), point - from) < -0.001)
            return false;
    }
    return true;
}

TEST_P(GeneratedMap, EverySurfaceHasExactlyOneClockwiseFace) {
    const bsp::Map& map = world_.Data();
    const auto worldFacesEnd = map.faces.begin() + static_cast<std::ptrdiff_t>(map.models[0].faceCount);
    test::Random random(3);
    int checked = 0;
    while (checked < 300) {
        const Vec3 from = PointIn(GetParam().inside, random);
        const Vec3 to = from + random.Direction() * 4096.0;
        const Trace trace = world_.Move(from, to, Hull::Point);
        if (trace.fraction == 0 || trace.entity != kWorldEntity || world_.HitsSky(from, to))
            continue;
        const Vec3 hit = trace.end + (to - from) * (kClearance / -glm::dot(to - from, trace.normal));
        const auto faces = std::count_if(map.faces.begin(), worldFacesEnd, [&](const bsp::Face& face) {
            return face.normal == trace.normal && Covers(face, hit);
        });
        ASSERT_EQ(faces, 1) << hit.x << ' ' << hit.y << ' ' << hit.z;
        ++checked;
    }
}

TEST_P(GeneratedMap, FacesAreSmallEnoughForGoldSrcAndTheirTexturesAreEmbedded) {
    for (const bsp::Face& face : world_.Data().faces) {
        ASSERT_FALSE(world_.Data().textures[face.texture].pixels.empty());
        for (const bsp::Corner& a : face.corners) {
            for (const bsp::Corner& b : face.corners)
                ASSERT_LE(std::max(a.texel.x - b.texel.x, a.texel.y - b.texel.y), 240);
        }
    }
}

TEST(RoomMap, EveryHullMatchesBoxArithmetic) {
    const MapWorld world = Load(RoomMap());
    test::Random random(4);
    for (const auto& [hull, half] : kHulls) {
        for (int sample = 0; sample < 20000; ++sample) {
            const Vec3 point = PointIn(Widened(room::kInside, Vec3{64}), random);
            const bool fits =
                Contains(Widened(room::kInside, -half), point) && !Contains(Widened(room::kBlock, half), point);
            ASSERT_EQ(world.ContentsAt(point, hull), fits ? Contents::Empty : Contents::Solid) << sample;
        }
    }
}

TEST(CourseMap, BoxesAreWhereTheHeaderSays) {
    using namespace course;
    const MapWorld world = Load(CourseMap());
    for (const Box& box : {kBlock, kPlatform, kPillar, kLowCeiling, kCrawlCeiling, kThinSlab, kFuncWall, kTower}) {
        for (const auto& [hull, half] : kHulls) {
            const Vec3 beyond{box.maxs.x + 40, box.Centre().y, box.Centre().z};
            EXPECT_NEAR(world.Move(beyond, box.Centre(), hull).end.x, box.maxs.x + half.x + kClearance, 1e-9);
        }
    }
    EXPECT_GT(Drop(world, kFuncWall.Centre() + 200.0 * kUp).entity, kWorldEntity);
}

TEST(CourseMap, RampAndStairsRiseToThePlatform) {
    using namespace course;
    const MapWorld world = Load(CourseMap());
    const Trace ramp = Drop(world, kRamp.Centre() + 100.0 * kUp, Hull::Standing);
    EXPECT_LT(glm::distance(ramp.normal, glm::normalize(Vec3{-1, 0, 2})), 1e-6);
    EXPECT_NEAR(ramp.end.z, 96 + 36 + 8, 2 * kClearance);
    for (int step = 0; step < kStepCount; ++step)
        EXPECT_NEAR(Drop(world, {kStairs.mins.x + 32 * step + 16, 600, 300}).end.z, 16 * (step + 1) + kClearance, 1e-9);
}

TEST(CourseMap, OpeningsLetTheRightHullsThrough) {
    using namespace course;
    const MapWorld world = Load(CourseMap());
    const auto passes = [&](const Box& box, double z, Hull hull) {
        return world.Move({box.mins.x - 40, box.Centre().y, z}, {box.maxs.x + 40, box.Centre().y, z}, hull).fraction ==
               1;
    };
    EXPECT_TRUE(passes(kTunnelOpening, 37, Hull::Standing));
    EXPECT_FALSE(passes(kTunnelOpening, kTunnelOpening.maxs.z - 35, Hull::Standing));
    EXPECT_TRUE(passes(kHoopOpening, kHoopOpening.Centre().z, Hull::Standing));
    EXPECT_FALSE(passes(kHoopOpening, kHoopOpening.mins.z + 35, Hull::Standing));
    EXPECT_TRUE(passes(kLowCeiling, 37, Hull::Standing));
    EXPECT_FALSE(passes(kCrawlCeiling, 37, Hull::Standing));
    EXPECT_TRUE(passes(kCrawlCeiling, 19, Hull::Ducked));
}

TEST(CourseMap, SkyIsBesideTheRoofAndStopsAPlayer) {
    using namespace course;
    const MapWorld world = Load(CourseMap());
    for (const double y : {-kRoofHalfWidth - 20, -kRoofHalfWidth + 20, kRoofHalfWidth - 20, kRoofHalfWidth + 20}) {
        const Vec3 from{-800, y, 600};
        EXPECT_EQ(world.HitsSky(from, from + 512.0 * kUp), std::abs(y) > kRoofHalfWidth);
        EXPECT_EQ(world.Move(from, from + 512.0 * kUp, Hull::Standing).end.z, kInside.maxs.z - 36 - kClearance);
    }
}

// Without bevels at its corners and edges, a grown brush would reach too far.
TEST(CompileMap, ABoxTouchesASlantedBrushExactlyWhenTheyOverlap) {
    std::vector<Plane> octahedron;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 normal = glm::normalize(Vec3{corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1});
        octahedron.push_back({normal, 100 / std::sqrt(3.0)});
    }
    const MapWorld world = Load(CompileMap({{{ConvexBehind(octahedron), Material::Red}}, {}, {0, 0, 200}}));
    test::Random random(5);
    for (const auto& [hull, half] : kHulls) {
        for (int sample = 0; sample < 20000; ++sample) {
            const Vec3 point = PointIn({Vec3{-160}, Vec3{160}}, random);
            const Vec3 gap = glm::max(glm::abs(point) - half, 0.0);
            ASSERT_EQ(world.ContentsAt(point, hull) == Contents::Solid, gap.x + gap.y + gap.z < 100) << sample;
        }
    }
}

}  // namespace
}  // namespace hli::gamedata
