#include "tests/movement/scenes.h"
#include "tests/support/random.h"

namespace hli::test {
namespace {

using testing::ElementsAre;

class WallWalk : public testing::TestWithParam<int> {
protected:
    static Pilot Walker(const Tracer& world, double yaw = 0, const Vec3& origin = kMiddle) {
        return {world, Mode::Wall, origin, {0, yaw, 0}, GetParam()};
    }

    // The view turns no faster than `degrees` in one ease, and the eye not much faster than the body.
    static void ExpectSmooth(const Pilot& pilot, double degrees) {
        const double seconds = pilot.msec / 1000.0;
        EXPECT_LE(pilot.largestViewTurn, degrees / 0.3 * seconds + 0.01);
        EXPECT_LE(pilot.largestEyeMove, 2 * pilot.physics.maxSpeed * seconds);
    }
};

INSTANTIATE_TEST_SUITE_P(Msec, WallWalk, kFrameMsecs);

TEST_P(WallWalk, ForwardAloneLapsTheRoom) {
    const BoxWorld room = BoxWorld::Room();
    Pilot pilot = Walker(room);
    ASSERT_TRUE(pilot.WalkOnto(kEast) && pilot.WalkOnto(kUp));
    pilot.Hold(0.4, kAhead);

    EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, kWest, kDown, kEast, kUp));
    EXPECT_LT(DegreesBetween(pilot.look.View(), kNoRotation), 1e-6);
    EXPECT_THAT(pilot.body.velocity, IsNear(Vec3(320, 0, 0), 0.5));
    EXPECT_NEAR(pilot.body.origin.y, 0, 0.1);
    ExpectSmooth(pilot, 90);
}

TEST_P(WallWalk, LapsSidewaysAndBackward) {
    const BoxWorld room = BoxWorld::Room();
    for (const auto& [yaw, moves] : {std::pair{90.0, Moves{0, 400, 0}}, std::pair{180.0, Moves{-400, 0, 0}}}) {
        Pilot pilot = Walker(room, yaw);
        ASSERT_TRUE(pilot.WalkOnto(kEast, moves) && pilot.WalkOnto(kUp, moves));
        EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, kWest, kDown, kEast, kUp));
    }
}

TEST_P(WallWalk, GoesUpOverAndDownABlockOrAThinSlab) {
    for (const double thickness : {128.0, 4.0}) {
        const BoxWorld room = RoomWith({{{128, -128, 0}, {128 + thickness, 128, 128}}});
        Pilot pilot = Walker(room);
        ASSERT_TRUE(pilot.WalkOnto(kEast) && pilot.WalkOnto(kUp));
        pilot.Hold(0.31, kAhead);

        EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, kWest, kUp, kEast, kUp));
        EXPECT_GT(pilot.body.origin.x, 200 + thickness);
        EXPECT_LT(DegreesBetween(pilot.look.View(), kNoRotation), 1e-6);
        // A slab's two edges come within one ease.
        ExpectSmooth(pilot, thickness > 100 ? 90 : 180);
    }
}

TEST_P(WallWalk, CirclesAPillar) {
    const BoxWorld room = RoomWith({{{128, -32, 0}, {192, 32, 384}}});
    Pilot pilot = Walker(room);
    ASSERT_TRUE(pilot.WalkOnto(kWest));
    pilot.Hold(0.3, kAhead);
    pilot.Hold(1);
    const double height = pilot.body.origin.z;
    pilot.Frame({}, 0, {0, 90, 0});
    ASSERT_TRUE(pilot.WalkOnto(kSouth) && pilot.WalkOnto(kWest));

    EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, kWest, kNorth, kEast, kSouth, kWest));
    EXPECT_NEAR(pilot.body.origin.z, height, 1);
}

TEST_P(WallWalk, TurnsRoundAtTheEndOfALowTunnel) {
    const BoxWorld tunnel = BoxWorld::Room(256, 76);
    Pilot pilot = Walker(tunnel);
    ASSERT_TRUE(pilot.WalkOnto(kDown));
    pilot.Hold(1, kAhead);
    EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, kWest, kDown));
    EXPECT_LT(pilot.body.origin.x, -50);
}

TEST_P(WallWalk, FollowsRampsOfAnySteepness) {
    for (const double run : {256.0, 128.0, 64.0}) {
        const Vec3 slope = glm::normalize(Vec3{-128, 0, run});
        const BoxWorld room =
            RoomWith({{{64, -512, 0}, {64 + run, 512, 128}, slope}, {{64 + run, -512, 0}, {512, 512, 128}}});
        Pilot pilot = Walker(room);
        ASSERT_TRUE(pilot.WalkOnto(slope) && pilot.WalkOnto(kUp));
        pilot.Hold(0.1, kAhead);
        pilot.Frame({}, 0, {0, 180, 0});
        ASSERT_TRUE(pilot.WalkOnto(slope) && pilot.WalkOnto(kUp));
        pilot.Hold(0.3, kAhead);
        EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, IsNear(slope, 1e-9), kUp, IsNear(slope, 1e-9), kUp)) << run;
        EXPECT_NEAR(pilot.body.origin.z, kStanding, 0.05);
    }
}

TEST_P(WallWalk, StairsAreSteppedUpAndDown) {
    for (const auto& [tread, yaw] : {std::pair{16.0, 0.0}, {32.0, 0.0}, {16.0, 50.0}}) {
        const BoxWorld room = RoomWithStairs(tread);
        Pilot pilot = Walker(room, yaw);
        ASSERT_TRUE(pilot.HoldUntil(kAhead, [&] { return pilot.body.origin.x > 260; }));
        EXPECT_NEAR(pilot.body.origin.z, 96 + kStanding, 0.05);
        EXPECT_NEAR(glm::length(pilot.body.velocity), 320, 1);
        pilot.Frame({}, 0, {0, 180, 0});
        ASSERT_TRUE(pilot.HoldUntil(kAhead, [&] { return pilot.body.origin.x < 0 || !pilot.body.onGround; }));
        EXPECT_NEAR(pilot.body.origin.z, kStanding, 0.05);
        EXPECT_THAT(pilot.surfaces, ElementsAre(kUp));
    }
}

TEST_P(WallWalk, AJumpAtStairsDoesNotTakeThemForAWall) {
    const BoxWorld room = RoomWithStairs(16);
    for (const double x : {-100.0, -60.0, -20.0, 20.0}) {
        Pilot pilot = Walker(room, 0, {-200, 0, kStanding});
        pilot.HoldUntil(kAhead, [&] { return pilot.body.origin.x > x; });
        ASSERT_TRUE(pilot.HoldUntil(
            kAhead, [&] { return pilot.body.origin.x > 260; }, kJumpButton));
        EXPECT_THAT(pilot.surfaces, ElementsAre(kUp)) << x;
    }
}

TEST_P(WallWalk, ComesUprightOnStairsThatStartAtTheTopOfAWall) {
    const BoxWorld room = RoomWith({{{64, -512, 0}, {512, 512, 128}}, {{80, -512, 0}, {512, 512, 144}}});
    Pilot pilot = Walker(room);
    ASSERT_TRUE(pilot.WalkOnto(kWest) && pilot.WalkOnto(kUp));
    EXPECT_NEAR(pilot.body.origin.z, 128 + kStanding, 0.05);
}

TEST_P(WallWalk, SlidesAlongAWallThatItOnlyGrazes) {
    const BoxWorld room = BoxWorld::Room();
    Pilot pilot = Walker(room, 80, {230, -230, kStanding});
    pilot.Hold(1.2, kAhead);
    EXPECT_THAT(pilot.surfaces, ElementsAre(kUp));
    EXPECT_NEAR(pilot.body.origin.x, 240, 0.1);
    EXPECT_GT(pilot.body.origin.y, 100);
}

TEST_P(WallWalk, AWedgeOfTwoGrazedWallsIsClimbedOutOf) {
    const BoxWorld room =
        RoomWith({{{-400, 0, 0}, {400, 300, 384}, {-0.375, -1, 0}}, {{-512, -64, 0}, {512, 0, 384}}}, 1024);
    Pilot pilot = Walker(room, -10, {-300, 80, kStanding});
    ASSERT_TRUE(pilot.HoldUntil(kAhead, [&] { return pilot.body.origin.z > 100; }));
}

TEST_P(WallWalk, ACornerDoesNotFlicker) {
    const BoxWorld room = BoxWorld::Room(256, 1024);
    for (const bool follow : {true, false}) {
        for (const double yaw : {45.0, 44.9, 44.0, 40.0, 47.0, 30.0}) {
            Pilot pilot = Walker(room, yaw, {200, 200, kStanding});
            pilot.SetMode(Mode::Wall, follow);
            pilot.Hold(1.5, kAhead);
            EXPECT_THAT(pilot.surfaces.size(), testing::AnyOf(2U, 3U)) << yaw << ' ' << follow;
            EXPECT_GT(pilot.body.origin.z, 200) << yaw << ' ' << follow;
        }
    }
}

TEST_P(WallWalk, SkyIsRefused) {
    BoxWorld room = BoxWorld::Room();
    room.boxes[kCeilingBox].sky = true;
    Pilot underSky = Walker(room);
    underSky.Hold(3, kAhead);
    EXPECT_THAT(underSky.surfaces, ElementsAre(kUp, kWest));
    EXPECT_NEAR(underSky.body.origin.z, 220, 0.1);

    room.boxes[kWallAheadBox].high.z = 128;
    room.boxes.push_back({{256, -320, 128}, {320, 320, 256}, Vec3{0}, kWorldEntity, true});
    Pilot belowSky = Walker(room);
    belowSky.Hold(3, kAhead);
    EXPECT_THAT(belowSky.surfaces, ElementsAre(kUp, kWest));
    EXPECT_THAT(belowSky.body.origin.z, testing::AllOf(testing::Gt(120), testing::Le(128)));

    room.boxes[kWallAheadBox].sky = true;
    Pilot atSky = Walker(room);
    atSky.Hold(1, kAhead);
    atSky.Hold(1, kAhead, kJumpButton);
    EXPECT_THAT(atSky.surfaces, ElementsAre(kUp));
}

TEST_P(WallWalk, DoesNotClimbACreatureOrWhileUseIsHeld) {
    BoxWorld room = RoomWith({{{64, -16, 0}, {96, 16, 72}, Vec3{0}, 5}});
    Pilot holdingUse = Walker(room);
    holdingUse.Hold(1, kAhead, kUseButton);
    EXPECT_THAT(holdingUse.surfaces, ElementsAre(kUp));
    EXPECT_NEAR(holdingUse.body.origin.x, 48, 0.1);

    room.boxes.back().climbable = false;
    Pilot pushing = Walker(room);
    pushing.Hold(1, kAhead);
    EXPECT_THAT(pushing.surfaces, ElementsAre(kUp));
    EXPECT_NEAR(pushing.body.origin.x, 48, 0.1);
}

TEST_P(WallWalk, HangsStillOnTheCeiling) {
    const BoxWorld room = BoxWorld::Room();
    Pilot pilot = Walker(room);
    ASSERT_TRUE(pilot.WalkOnto(kDown));
    pilot.Hold(1);
    const Vec3 rest = pilot.body.origin;
    pilot.Hold(2);
    EXPECT_EQ(pilot.body.origin, rest);
    EXPECT_EQ(pilot.last.surface, kDown);
    EXPECT_THAT(pilot.last.eyeOffset, IsNear(Vec3(0, 0, -28), 1e-9));
}

TEST_P(WallWalk, AJumpLeavesAlongTheNormalAndThenFallsDown) {
    const BoxWorld room = BoxWorld::Room(256, 512);
    Pilot pilot = Walker(room);
    ASSERT_TRUE(pilot.HoldUntil(kAhead, [&] { return pilot.body.origin.z > 200; }));
    pilot.Hold(1);
    pilot.Frame({}, kJumpButton);
    EXPECT_THAT(pilot.body.velocity, IsNear(Vec3(-268.33 + 0.8 * pilot.msec, 0, 0), 0.01));
    pilot.Frame();
    EXPECT_NEAR(pilot.body.velocity.z, -0.8 * pilot.msec, 0.01);
    EXPECT_EQ(pilot.last.surface, kUp);
    EXPECT_EQ(pilot.last.groundEntity, kNoEntity);

    ASSERT_TRUE(pilot.WalkOnto(kUp, {}));
    EXPECT_NEAR(pilot.body.origin.z, kStanding, 0.05);
    EXPECT_LT(pilot.body.origin.x, 100);
}

TEST_P(WallWalk, AJumpAtAWallTakesHoldOnlyIfSteeredAtIt) {
    const BoxWorld room = BoxWorld::Room();
    for (const bool steers : {true, false}) {
        Pilot pilot = Walker(room);
        pilot.HoldUntil(kAhead, [&] { return pilot.body.origin.x > 160; });
        pilot.Hold(0.5, steers ? kAhead : Moves{}, kJumpButton);
        EXPECT_EQ(pilot.last.surface, steers ? kWest : kUp);
    }
}

TEST_P(WallWalk, DucksAndStandsOnEverySurfaceWithoutLeavingIt) {
    const BoxWorld room = BoxWorld::Room();
    Pilot pilot = Walker(room);
    for (const Vec3& normal : {kUp, kWest, kDown}) {
        ASSERT_TRUE(pilot.WalkOnto(normal));
        pilot.Hold(1);
        const Vec3 standing = pilot.body.origin;
        pilot.Hold(0.5, {}, kDuckButton);
        EXPECT_TRUE(pilot.body.ducked);
        EXPECT_THAT(pilot.body.origin, IsNear(standing - kUp * (18 * normal.z), 0.05));
        pilot.Hold(0.5);
        EXPECT_FALSE(pilot.body.ducked);
        EXPECT_THAT(pilot.body.origin, IsNear(standing, 0.05));
    }
    EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, kWest, kDown));
    ExpectSmooth(pilot, 90);
}

TEST_P(WallWalk, AnUprightViewStillGetsUpAcrossAndDown) {
    const BoxWorld room = BoxWorld::Room();
    Pilot pilot = Walker(room);
    pilot.SetMode(Mode::Wall, false);
    ASSERT_TRUE(pilot.WalkOnto(kDown));
    pilot.Hold(1, kAhead);
    EXPECT_EQ(pilot.largestViewTurn, 0);

    pilot.Frame({}, 0, {0, 180, 0});
    pilot.Hold(2.5, kAhead);
    EXPECT_THAT(pilot.body.origin, IsNear(Vec3(-240, 0, 220), 0.2));

    pilot.Frame({}, 0, {80, 0, 0});
    ASSERT_TRUE(pilot.WalkOnto(kUp));
    pilot.Hold(1, kAhead);
    EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, kWest, kDown, kEast, kUp));
    EXPECT_EQ(pilot.last.eyeOffset, Vec3(0, 0, 28));
}

TEST_P(WallWalk, AnUprightViewGoesOverABlock) {
    const BoxWorld room = RoomWith({{{128, -128, 0}, {256, 128, 128}}});
    Pilot pilot = Walker(room);
    pilot.SetMode(Mode::Wall, false);
    ASSERT_TRUE(pilot.HoldUntil(kAhead, [&] { return pilot.body.origin.x > 350; }));
    EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, kWest, kUp, kEast, kUp));
}

TEST_P(WallWalk, GoesOverABlockAndRoundTheRoomWithoutPrediction) {
    const BoxWorld room = RoomWith({{{128, -128, 0}, {256, 128, 128}}});
    Pilot pilot = Walker(room);
    pilot.framesLate = static_cast<std::size_t>(100 / pilot.msec);
    ASSERT_TRUE(pilot.WalkOnto(kDown) && pilot.WalkOnto(kUp));
    EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, kWest, kUp, kEast, kUp, kWest, kDown, kEast, kUp));
}

// The client predicted an edge a command earlier or later than the server reaches it.
TEST(WallClaim, AWrongSurfaceChangesNothing) {
    const BoxWorld room = RoomWith({{{128, -128, 0}, {256, 128, 128}}});
    Pilot pilot(room, Mode::Wall, kMiddle);
    pilot.Hold(0.1, kAhead);
    for (int frame = 0; frame < 900; ++frame) {
        const Body before = pilot.body;
        pilot.Frame(kAhead);
        for (const Vec3& claim : {kUp, kDown, kEast, kWest, kNorth}) {
            MoveCommand mistaken = pilot.command;
            mistaken.intent.surface = claim;
            const MoveResult result = StepBody(before, mistaken, pilot.physics, room);
            ASSERT_THAT(result.body.origin, IsNear(pilot.body.origin, 0.01)) << frame;
            ASSERT_EQ(result.surface, pilot.last.surface) << frame;
        }
    }
    EXPECT_EQ(pilot.surfaces.size(), 9U);
}

TEST(WallClaim, ASurfaceThatIsNotThereHoldsNobodyUp) {
    const BoxWorld room = BoxWorld::Room();
    const Body body{{0, 0, 128}, Vec3{0}, true};
    const MoveResult result = StepBody(body, {{}, {}, 0, 10, {Mode::Wall, true, kDown, kDown}}, {}, room);
    EXPECT_EQ(result.surface, kUp);
    EXPECT_FALSE(result.body.onGround);
    EXPECT_DOUBLE_EQ(result.body.velocity.z, -8);
}

TEST(WallClaim, ACommandOfNoLengthKeepsTheSurfaceAndThePlace) {
    const BoxWorld room = BoxWorld::Room();
    Pilot pilot(room, Mode::Wall, kMiddle);
    ASSERT_TRUE(pilot.WalkOnto(kDown));
    pilot.Hold(0.1, kAhead);
    const Vec3 origin = pilot.body.origin;
    pilot.msec = 0;
    pilot.Frame(kAhead);
    EXPECT_EQ(pilot.last.surface, kDown);
    EXPECT_EQ(pilot.body.origin, origin);
}

// Whatever the heading, holding a key never goes to and fro between two faces within a tenth of a second.
TEST(WallFlicker, NoneOnRandomHeadings) {
    const BoxWorld room = RoomWith({{{32, 32, 0}, {128, 128, 96}}, {{-96, -96, 0}, {-64, -64, 192}}}, 128, 192);
    Random random(5);
    for (int run = 0; run < 120; ++run) {
        Pilot pilot(room, Mode::Wall, kMiddle, {random.Between(-89, 89), random.Between(0, 360), 0});
        pilot.SetMode(Mode::Wall, run % 3 != 0);
        std::vector<int> changedAt{0};
        for (int frame = 0; frame < 400; ++frame) {
            pilot.Frame(kAhead);
            changedAt.resize(pilot.surfaces.size(), frame);
        }
        for (std::size_t i = 4; i < changedAt.size(); ++i) {
            const bool alternates =
                pilot.surfaces[i] == pilot.surfaces[i - 2] && pilot.surfaces[i - 1] == pilot.surfaces[i - 3];
            ASSERT_FALSE(alternates && changedAt[i] - changedAt[i - 3] < 10)
                << "run " << run << ", frame " << changedAt[i];
        }
    }
}

}  // namespace
}  // namespace hli::test
