#include <limits>

#include "common/movement/eye.h"
#include "common/movement/stance.h"
#include "tests/movement/scenes.h"
#include "tests/support/random.h"

namespace hli::test {
namespace {

class Flight : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Msec, Flight, kFrameMsecs);

TEST_P(Flight, ThrustIsAlongTheViewsOwnAxes) {
    const BoxWorld space;
    const Angles attitude{30, 100, -140};
    // From rest, after 0.99 seconds of a drag of 4 a second.
    const double distance = 320 * (0.99 - (1 - std::exp(-4 * 0.99)) / 4);
    for (const auto& [moves, axis] : {std::pair{kAhead, kForward}, {{0, 400, 0}, -kLeft}, {{0, 0, 400}, kUp}}) {
        Pilot pilot(space, Mode::Flight, Vec3{0}, attitude, GetParam());
        pilot.Hold(0.9899, moves);
        EXPECT_THAT(pilot.body.origin, IsNear(FromAngles(attitude) * axis * distance, 0.05));
    }
}

TEST_P(Flight, ReachesTheTopSpeedAndCoastsToAHover) {
    const BoxWorld space;
    Pilot pilot(space, Mode::Flight, Vec3{0}, {}, GetParam());
    pilot.Hold(3, {2000, 2000, 2000});
    EXPECT_NEAR(glm::length(pilot.body.velocity), 320, 0.01);
    pilot.Hold(2);
    const Vec3 rest = pilot.body.origin;
    pilot.Hold(1);
    EXPECT_EQ(pilot.body.origin, rest);
    EXPECT_EQ(pilot.last.groundEntity, kNoEntity);
}

TEST_P(Flight, SlidesAlongAWallThenAnEdgeAndStopsInTheCorner) {
    const BoxWorld room = BoxWorld::Room();
    Pilot pilot(room, Mode::Flight, {200, -200, 100}, {-10, 45, 0}, GetParam());
    pilot.Hold(1.5, kAhead);
    EXPECT_NEAR(pilot.body.origin.x, 240, 0.05);
    EXPECT_NEAR(pilot.body.velocity.y, 320 * std::cos(glm::radians(10.0)) / std::sqrt(2.0), 1);
    pilot.Hold(2, kAhead);
    EXPECT_THAT(pilot.body.origin, IsNear(Vec3(240, 240, 220), 0.1));
}

TEST_P(Flight, NeverPassesThroughAThinSlab) {
    const BoxWorld room = RoomWith({{{100, -512, 0}, {101, 512, 384}}});
    Pilot pilot(room, Mode::Flight, {0, 0, 100}, {}, GetParam());
    pilot.body.velocity = {2000, 0, 0};
    pilot.Hold(1, kAhead);
    EXPECT_NEAR(pilot.body.origin.x, 84, 0.05);
}

class PlainWalk : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Msec, PlainWalk, kFrameMsecs);

TEST_P(PlainWalk, TakesStairsAndStopsAtAWall) {
    const BoxWorld room = RoomWithStairs(16);
    Pilot pilot(room, Mode::Standard, kMiddle, {}, GetParam());
    pilot.Hold(3, kAhead);
    EXPECT_THAT(pilot.body.origin, IsNear(Vec3(496, 0, 96 + kStanding), 0.1));
    EXPECT_EQ(pilot.last.eyeOffset, Vec3(0, 0, 28));
}

TEST_P(PlainWalk, JumpsAsHighAsStockAndOnceAPress) {
    const BoxWorld room = BoxWorld::Room();
    Pilot pilot(room, Mode::Standard, kMiddle, {}, GetParam());
    pilot.Frame({}, kJumpButton);
    ASSERT_TRUE(pilot.HoldUntil(
        {}, [&] { return pilot.body.velocity.z <= 0; }, kJumpButton));
    EXPECT_NEAR(pilot.body.origin.z - kStanding, 45, 0.5);
    pilot.Hold(0.6, {}, kJumpButton);
    EXPECT_TRUE(pilot.body.onGround);
}

TEST_P(PlainWalk, FallsOffALedge) {
    const BoxWorld room = RoomWith({{{-64, -64, 0}, {64, 64, 128}}});
    Pilot pilot(room, Mode::Standard, {0, 0, 128 + kStanding}, {}, GetParam());
    ASSERT_TRUE(pilot.HoldUntil(kAhead, [&] { return pilot.body.origin.z < kStanding + 1; }));
    EXPECT_NEAR(pilot.body.origin.x, 80 + 320 * std::sqrt(2 * 128 / 800.0), 15);
}

TEST_P(PlainWalk, StaysDuckedUnderALowRoof) {
    const BoxWorld room = RoomWith({{{32, -512, 48}, {128, 512, 384}}});
    Pilot pilot(room, Mode::Standard, kMiddle, {}, GetParam());
    ASSERT_TRUE(pilot.HoldUntil(
        kAhead, [&] { return pilot.body.origin.x > 64; }, kDuckButton));
    pilot.Hold(0.4, kAhead);
    EXPECT_TRUE(pilot.body.ducked);
    EXPECT_NEAR(pilot.body.velocity.x, 320.0 / 3, 0.1);
    pilot.Hold(1, kAhead);
    EXPECT_FALSE(pilot.body.ducked);
}

TEST(Entities, AConveyorCarriesAndAPushMovesAFlier) {
    const BoxWorld room = BoxWorld::Room();
    for (const Mode mode : {Mode::Standard, Mode::Flight, Mode::Wall}) {
        Pilot pilot(room, mode, kMiddle);
        pilot.physics.baseVelocity = {0, 100, 0};
        pilot.Hold(1);
        EXPECT_THAT(pilot.body.origin, IsNear(kMiddle + Vec3(0, 100, 0), 0.01));
        EXPECT_EQ(pilot.body.velocity, Vec3(0));
    }
}

TEST(Entities, AnUpdraughtAcceleratesAFallingWalker) {
    const BoxWorld space;
    Pilot pilot(space, Mode::Wall, Vec3{0});
    pilot.physics.baseVelocity = {0, 0, 1000};
    pilot.Hold(1);
    EXPECT_NEAR(pilot.body.velocity.z, 1000 - 800, 1e-6);
}

TEST(Entities, ADoorIsTouchedInEveryMode) {
    const BoxWorld room = RoomWith({{{64, -64, 0}, {72, 64, 128}, Vec3{0}, 7}});
    for (const Mode mode : {Mode::Standard, Mode::Flight, Mode::Wall}) {
        Pilot pilot(room, mode, kMiddle);
        ASSERT_TRUE(pilot.HoldUntil(kAhead, [&] { return pilot.body.origin.x > 47.9; }));
        ASSERT_GE(pilot.last.touches.count, 1U);
        const Touch& touch = pilot.last.touches.list[0];
        EXPECT_EQ(touch.trace.entity, 7);
        EXPECT_EQ(touch.trace.normal, kWest);
        EXPECT_GT(touch.velocity.x, 100);
    }
}

// The engine moves whoever has a platform for their ground entity along with it.
TEST(Entities, APlatformIsTheGroundOfAWalkerOnItsSide) {
    BoxWorld room = RoomWith({{{64, -64, 0}, {128, 64, 256}, Vec3{0}, 7}});
    Pilot pilot(room, Mode::Wall, kMiddle);
    ASSERT_TRUE(pilot.WalkOnto(kWest));
    const Vec3 push{3, 1, 0};
    for (int frame = 0; frame < 100; ++frame) {
        ASSERT_EQ(pilot.last.groundEntity, 7);
        room.boxes.back().low += push;
        room.boxes.back().high += push;
        pilot.body.origin += push;
        pilot.Frame();
    }
    room.boxes.pop_back();
    pilot.Frame();
    EXPECT_EQ(pilot.last.groundEntity, kNoEntity);
    EXPECT_EQ(pilot.last.surface, kUp);
}

TEST(Solid, RoundingIsNudgedOutAndAnythingDeeperIsReported) {
    const BoxWorld room = BoxWorld::Room();
    const MoveCommand command{{}, {}, 0, 10, {Mode::Wall}};
    const MoveResult grazing = StepBody({{240.01, -240.01, 35.99}}, command, {}, room);
    EXPECT_FALSE(grazing.stuck);
    EXPECT_FALSE(room.Move(grazing.body.origin, grazing.body.origin, Hull::Standing).startSolid);

    const MoveResult buried = StepBody({{0, 0, 20}}, command, {}, room);
    EXPECT_TRUE(buried.stuck);
    EXPECT_EQ(buried.body.origin, Vec3(0, 0, 20));
}

TEST(Eye, StaysSixUnitsInsideTheHull) {
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
        Body body;
        body.ducked = random.OneIn(2);
        body.duckMsec = random.Below(1200) - 200;
        const Vec3 margin = HalfSize(HullOf(body)) - glm::abs(TiltedEye(kUp * EyeHeight(body), random.Direction()));
        ASSERT_GE(std::min({margin.x, margin.y, margin.z}), 6);
    }
}

TEST(Hostile, NonFiniteCommandsLeaveTheBodyFinite) {
    const BoxWorld room = BoxWorld::Room();
    Random random(3);
    const auto odd = [&] {
        constexpr double kInfinity = std::numeric_limits<double>::infinity();
        const double values[] = {std::nan(""), kInfinity, -kInfinity, 1e308, -1e308, 5e-324, 0, 90, 400};
        return values[random.Below(9)];
    };
    Body body{kMiddle};
    for (int i = 0; i < 10000; ++i) {
        const MoveIntent intent{
            static_cast<Mode>(random.Below(3)), random.OneIn(2), {odd(), odd(), odd()}, {odd(), odd(), odd()}};
        const MoveCommand command{{odd(), odd(), odd()},
                                  {odd(), odd(), odd()},
                                  static_cast<unsigned>(random.Below(64)),
                                  random.Below(600) - 200,
                                  intent};
        const MoveResult result = StepBody(body, command, {}, room);
        body = result.body;
        ASSERT_TRUE(IsFinite(body.origin) && IsFinite(body.velocity) && IsFinite(result.eyeOffset)) << i;
        ASSERT_FALSE(result.stuck) << i;
    }
}

// In each frame the cheat tries many commands and sends the one that gets it farthest. A jump off a wall adds to
// the speed, as any game's own jump does, so it is left out.
TEST(Hostile, NoCommandOutrunsTheTopSpeed) {
    const BoxWorld corridor = RoomWith({{{-20000, 17, 0}, {20000, 64, 384}}}, 20000);
    for (const Mode mode : {Mode::Flight, Mode::Wall}) {
        for (const int msec : {1, 20}) {
            Random random(4);
            Body body{kMiddle};
            constexpr int kFrames = 300;
            for (int frame = 0; frame < kFrames; ++frame) {
                Body best = body;
                for (int attempt = 0; attempt < 30; ++attempt) {
                    const MoveIntent intent{mode, random.OneIn(2), random.Direction(), random.Direction()};
                    const MoveCommand command{random.Attitude(), {2047, 2047, 2047}, 0, msec, intent};
                    const Body next = StepBody(body, command, {}, corridor).body;
                    if (attempt == 0 || next.velocity.x > best.velocity.x)
                        best = next;
                }
                body = best;
                ASSERT_LE(body.velocity.x, 320.001);
            }
            EXPECT_GT(body.origin.x, 0);
            EXPECT_LE(body.origin.x, 320 * kFrames * msec / 1000.0);
        }
    }
}

TEST(Wire, QuantizesAsTheEnginesDo) {
    const MoveCommand received = Quantized({{-0.001, 270, 10}, {99.9, -99.9, 5000}, 0x12345, 300, {}});
    EXPECT_EQ(received.angles.pitch, -360.0 / 65536);
    EXPECT_EQ(received.angles.yaw, -90);
    EXPECT_EQ(received.angles.roll, 1820 * 360.0 / 65536);
    EXPECT_EQ(received.moves.forward, 99);
    EXPECT_EQ(received.moves.side, -99);
    EXPECT_EQ(received.moves.up, 2047);
    EXPECT_EQ(received.buttons, 0x2345U);
    EXPECT_EQ(received.msec, 255);
}

TEST(Wire, TheClientsOwnCommandMovesExactlyAsTheReceivedOne) {
    const BoxWorld room = BoxWorld::Room();
    Random random(6);
    Pilot pilot(room, Mode::Wall, kMiddle);
    for (int frame = 0; frame < 3000; ++frame) {
        const Body before = pilot.body;
        pilot.Frame({random.Between(200, 400), random.Between(-50, 50), 0}, 0, {0, random.Between(-2, 2), 0});
        const MoveResult onServer = StepBody(before, Quantized(pilot.command), pilot.physics, room);
        ASSERT_EQ(onServer.body.origin, pilot.body.origin);
        ASSERT_EQ(onServer.body.velocity, pilot.body.velocity);
    }
}

}  // namespace
}  // namespace hli::test
