#include "common/view/camera.h"

#include <gtest/gtest.h>

namespace hli {
namespace {

// Solid behind x = wall.
struct WallBehind final : LineTracer {
    double wall = -1e9;

    Trace Move(const Vec3& start, const Vec3& end, Hull) const override {
        if (end.x >= wall)
            return {1, end};
        const double fraction = (start.x - wall) / (start.x - end.x);
        return {fraction, start + (end - start) * fraction, kForward};
    }
};

TEST(Camera, SitsOnItsBoomInAnyAttitude) {
    const Pose pose = Camera().Follow({{0, 0, 10}, FromAngles({0, 90, 180})}, 0.01, {100, 20, 0.1, 15}, WallBehind{});
    EXPECT_LT(glm::distance(pose.origin, Vec3(-20, -100, 10)), 1e-9);
    EXPECT_LT(DegreesBetween(pose.orientation, FromAngles({-15, 90, 180})), 1e-9);
}

TEST(Camera, LagsBehindASteadyTurnByTheSameAtAnyFrameRate) {
    for (const int fps : {20, 100, 1000}) {
        Camera camera;
        Pose pose;
        for (int frame = 0; frame <= fps / 2; ++frame)
            pose = camera.Follow({{}, FromAngles({0, 100.0 * frame / fps, 0})}, 1.0 / fps, {96, 0, 0.2}, WallBehind{});
        EXPECT_NEAR(ToAngles(pose.orientation).yaw, 50 - 100 * 0.2 * (1 - std::exp(-0.5 / 0.2)), 1e-9) << fps;
    }
}

TEST(Camera, IsPulledInAtOnceAndEasesBackOut) {
    for (const int fps : {20, 1000}) {
        Camera camera;
        WallBehind world;
        const auto follow = [&] { return -camera.Follow({}, 1.0 / fps, {96, 0, 0.1}, world).origin.x; };
        EXPECT_EQ(follow(), 96);
        world.wall = -36;
        EXPECT_NEAR(follow(), 30, 1e-9);

        world = {};
        double distance = 0;
        for (int frame = 0; frame < fps / 10; ++frame)
            distance = follow();
        EXPECT_NEAR(distance, 96 - 66 * std::exp(-1), 1e-9);
    }
}

TEST(Camera, DoesNotGrazeAWall) {
    WallBehind world;
    world.wall = -10;
    // The boom alone would end a hair's breadth from it.
    const double yaw = 90 - glm::degrees(std::asin(9.99 / 500));
    EXPECT_GT(Camera().Follow({{}, FromAngles({0, yaw, 0})}, 0.01, {500}, world).origin.x, world.wall + 2);
}

TEST(Camera, OrbitsAboutThePlayersOwnUp) {
    const Quat onCeiling = FromAngles({0, 0, 180});
    EXPECT_LT(DegreesBetween(OrbitOrientation(onCeiling, -kUp, {20, 90, 0}), FromAngles({-20, -90, 180})), 1e-9);
    EXPECT_LT(DegreesBetween(OrbitOrientation(FromAngles({60, 0, 0}), kUp, {80, 0, 0}), FromAngles({90, 0, 0})), 1e-9);
}

}  // namespace
}  // namespace hli
