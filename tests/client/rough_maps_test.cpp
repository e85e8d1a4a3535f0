// The shapes of real maps that once shook, dropped or stopped a walker, each as a generated map.
#include "tests/support/played.h"
#include "tests/support/script_text.h"
#include "tools/gamedata/map_compiler.h"
#include "tools/sweep/saw_meter.h"

namespace hli::test {
namespace {

using gamedata::Box;
using gamedata::Brush;

Brush Solid(const Box& box) { return {gamedata::ConvexOf(box), gamedata::Material::Red}; }

// The part of a box that lies behind a plane through the point.
Brush Cut(const Box& box, const Vec3& normal, const Vec3& point) {
    const Vec3 unit = glm::normalize(normal);
    return {gamedata::PartBehind(gamedata::ConvexOf(box), {unit, glm::dot(unit, point)}), gamedata::Material::Red};
}

class RoughMap : public testing::TestWithParam<int> {
protected:
    // On an endless floor, at the origin, facing +x.
    void Start(std::vector<Brush> brushes, const std::string& script = "",
               const std::vector<gamedata::BrushEntitySource>& entities = {}) {
        brushes.push_back(
            {gamedata::ConvexOf({Vec3{-gamedata::kWorldEdge}, {gamedata::kWorldEdge, gamedata::kWorldEdge, 0}})});
        played.TheHost().LoadMap(gamedata::CompileMap({brushes, entities, {0, 0, 37}}), "shape");
        played.Then("hli_mode wall\n" + script + "\n" + For(0.2) + "+forward");
        played.rows.clear();
    }
    static std::string For(double seconds) { return Frames(seconds, GetParam()); }

    void WalkUntil(const char* column, double least) {
        for (int frame = 0; frame < 10 * GetParam() && (frame == 0 || played[column] < least); ++frame)
            played.Then(Line("@frames 1", 1.0 / GetParam()));
        ASSERT_GE(played[column], least);
    }

    double LargestTilt() const {
        double tilt = 0;
        for (const Row& row : played.rows)
            tilt = std::max(tilt, DegreesBetween(Played::ViewOf(row), Played::ViewOf(played.rows.front())));
        return tilt;
    }

    bool Sawed() const {
        SawMeter saw;
        for (std::size_t frame = 0; frame < played.rows.size(); ++frame)
            saw.Add(Played::ViewOf(played.rows[frame]), static_cast<double>(frame) / GetParam());
        return saw.HasSawed();
    }

    double FastestEye() const {
        const auto eye = [](const Row& row) {
            return Vec3{Played::Cell(row, "camx"), Played::Cell(row, "camy"), Played::Cell(row, "camz")};
        };
        double step = 0;
        for (std::size_t frame = 1; frame < played.rows.size(); ++frame)
            step = std::max(step, glm::distance(eye(played.rows[frame]), eye(played.rows[frame - 1])));
        return step * GetParam();
    }

    Played played;
};

std::vector<Brush> Stairs(double rise, double run, int count) {
    std::vector<Brush> steps;
    steps.reserve(static_cast<std::size_t>(count));
    for (int step = 0; step < count; ++step)
        steps.push_back(Solid({{128 + run * step, -256, rise * step}, {2048, 256, rise * (step + 1)}}));
    return steps;
}

TEST_P(RoughMap, StairsAreSteppedWithALevelViewAndASmoothEye) {
    Start(Stairs(8, 16, 12));
    played.Then(For(2));
    EXPECT_NEAR(played["z"], 96 + 36, 0.1);
    EXPECT_LT(LargestTilt(), 0.5);
    EXPECT_LT(FastestEye(), 700);
}

TEST_P(RoughMap, AStackOfCratesDoesNotSawTheView) {
    Start(Stairs(32, 32, 10));
    played.Then(For(4));
    EXPECT_NEAR(played["z"], 320 + 36, 0.1);
    EXPECT_FALSE(Sawed());
}

TEST_P(RoughMap, TheViewPassesOverALedgeAndSettlesExactlyOnABroadFace) {
    Start({Solid({{128, -256, 0}, {256, 256, 2048}}), Solid({{120, -256, 400}, {128, 256, 416}})});
    WalkUntil("z", 300);
    EXPECT_LT(DegreesBetween(played.View() * kUp, -kForward), 0.01);
    played.rows.clear();
    WalkUntil("z", 700);
    EXPECT_LT(LargestTilt(), 3);
}

TEST_P(RoughMap, TheEyeNeverJumpsWhileTheViewPassesThroughUpright) {
    Start({Solid({{128, -256, 0}, {136, 256, 256}})});
    played.Then(For(4));
    EXPECT_GT(played["x"], 200);
    EXPECT_LT(FastestEye(), 800);
}

TEST_P(RoughMap, DuckingAndStandingOnTheEdgeOfASlabKeepsTheHold) {
    Start({Solid({{-256, -256, 300}, {128, 256, 308}})}, "@origin 100 0 345\ncl_forwardspeed 60");
    WalkUntil("upx", 0.99);
    played.Then("-forward\n" + For(0.5) + "+duck\n" + For(1) + "@expect upx 1 0.01\n-duck\n" + For(1));
    EXPECT_NEAR(played["upx"], 1, 0.01);
}

TEST_P(RoughMap, AnEdgeBesideALeaningWallDoesNotStopTheWalker) {
    Start({Solid({{-512, -256, 0}, {256, 512, 256}}),
           Cut({{-512, 0, 0}, {1024, 768, 600}}, {0, -0.8, 0.6}, {0, 100, 256})},
          "@origin -200 40 293\n@angles 0 14 0");
    played.Then(For(3));
    EXPECT_GT(glm::length(Vec3{played["vx"], played["vy"], played["vz"]}), 200);
}

TEST_P(RoughMap, AnOverhangDoesNotFlickerUnderAnUprightViewWhoseEyeDoesNotSink) {
    Start(
        {Solid({{128, -256, 0}, {256, 256, 512}}), Cut({{0, -256, 384}, {128, 256, 512}}, {-1, 0, -1}, {128, 0, 384})},
        "hli_wall_follow 0");
    WalkUntil("z", 250);
    EXPECT_NEAR(played["camz"] - played["z"], 28, 0.5);
    played.Then(For(2));
    played.rows.clear();
    played.Then(For(1));
    for (const Row& row : played.rows)
        ASSERT_EQ(Played::Cell(row, "upz"), played["upz"]);
}

TEST_P(RoughMap, ADoorIsWaitedAtAndGoneThrough) {
    Start({}, "",
          {{"func_door",
            Vec3{0},
            {Solid({{128, -64, 0}, {136, 64, 128}})},
            {{"angle", "-1"}, {"speed", "100"}, {"wait", "4"}}}});
    played.Then(For(3));
    EXPECT_GT(played["x"], 300);
    EXPECT_LT(LargestTilt(), 0.5);
}

TEST_P(RoughMap, TheLipOfAnOpenDoorIsClimbed) {
    Start({}, "",
          {{"func_door",
            Vec3{0},
            {Solid({{128, -56, 0}, {136, 8, 512}})},
            {{"angle", "90"}, {"lip", "4"}, {"wait", "-1"}}}});
    WalkUntil("z", 200);
}

INSTANTIATE_TEST_SUITE_P(FramesASecond, RoughMap, testing::Values(20, 100, 1000));

}  // namespace
}  // namespace hli::test
