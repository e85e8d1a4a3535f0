// The hook round a mod's own movement.
#include <functional>
#include <limits>

#include "tests/movement/box_engine.h"
#include "tests/support/random.h"

namespace hli::test {
namespace {

using testing::ElementsAre;

constexpr MoveCommand kWalkAhead{{}, kAhead, 0, 10, {Mode::Wall}};
constexpr MoveCommand kInvertedStrafe{{0, 0, 180}, {0, 200, 0}, 0, 10, {Mode::Flight, true, kUp, kDown}};

void HoldCommand(BoxEngine& engine, int frames, const MoveCommand& command) {
    for (int frame = 0; frame < frames; ++frame)
        ASSERT_TRUE(engine.Run(command).moved);
}

// Strafes to and fro, with a jump whenever the feet are down.
void StrafeJump(Pilot& pilot, int frame) {
    const double side = frame / 40 % 2 == 0 ? 1 : -1;
    if (frame < 40)
        return pilot.Frame(kAhead);
    pilot.Frame({0, 400 * side, 0}, pilot.body.onGround ? kJumpButton : 0, {0, -1.5 * side, 0});
}

TEST(ModsWalk, OnLevelFloorsIsExactlyStandardMode) {
    std::vector<Box> stairs;
    stairs.reserve(4);
    for (int i = 0; i < 4; ++i)
        stairs.push_back(
            {Vec3{-2000, -2000, 0} + Vec3{500, 500, 0} * double(i), {2000 - 500 * i, 2000 - 500 * i, 16 * (i + 1)}});
    const BoxWorld world = RoomWith(stairs, 30000, 1000);
    BoxEngine standard(world, {0, 0, 101});
    BoxEngine wall(world, {0, 0, 101});
    Random random(7);
    MoveCommand command;
    double lowest = 101;
    for (int frame = 0; frame < 6000; ++frame) {
        if (frame % 50 == 0) {
            // With +use, a jump at a stair takes no hold of it.
            const unsigned jump = random.OneIn(3) ? kJumpButton | kUseButton : 0;
            command = {{random.Between(-89, 89), random.Between(-70, 70) + (frame > 3000 ? 180 : 0), 0},
                       {random.Between(100, 400), random.Between(-200, 200), 0},
                       jump | (random.OneIn(5) ? kDuckButton : 0),
                       1 + random.Below(20),
                       {}};
        }
        command.intent = {};
        ASSERT_FALSE(standard.Run(command).moved);
        command.intent = {Mode::Wall};
        ASSERT_TRUE(wall.Run(command).moved);
        ASSERT_EQ(wall.Origin(), standard.Origin()) << frame;
        ASSERT_EQ(LoadVector(wall.pm.velocity), LoadVector(standard.pm.velocity)) << frame;
        lowest = std::min(lowest, wall.Origin().z);
    }
    EXPECT_LT(lowest, 37);
}

TEST(ModsWalk, AStepOnAFlatFaceTracesNoMoreThanTheMod) {
    BoxEngine standard;
    BoxEngine wall;
    Pilot onFloor = standard.Driver(Mode::Standard);
    Pilot onWall = wall.Driver(Mode::Wall);
    ASSERT_TRUE(onWall.WalkOnto(kWest));
    onFloor.Hold(0.1, kAhead);
    standard.traces = wall.traces = 0;
    onFloor.Hold(0.2, kAhead);
    onWall.Hold(0.2, kAhead);
    EXPECT_LE(wall.traces, standard.traces);
}

BoxWorld Below(const Vec3& normal) {
    BoxWorld world;
    world.boxes = {{Vec3{-4000}, Vec3{4000}, normal}};
    return world;
}

class AnyGravity : public testing::TestWithParam<std::pair<const char*, Vec3>> {
protected:
    // Stands on a plane that is square to gravity, with the view settled and facing `ahead`.
    AnyGravity() : up(glm::normalize(GetParam().second)), engine(Below(up), up * 100.0) {
        engine.Set("hli_gravity", GetParam().first);
        pilot.Hold(2);
        start = engine.Origin();
        ahead = pilot.look.View() * kForward;
    }

    Vec3 up;
    BoxEngine engine;
    Pilot pilot = engine.Driver(Mode::Wall);
    Vec3 start{0};
    Vec3 ahead{0};
};

INSTANTIATE_TEST_SUITE_P(Directions, AnyGravity,
                         testing::Values(std::pair("down", kUp), std::pair("0 0 1", kDown), std::pair("5 0 0", kWest),
                                         std::pair("1 -2 3", Vec3{-1, 2, -3})));

TEST_P(AnyGravity, StrafeJumpsFollowTheFloorsPath) {
    BoxEngine floor(BoxWorld::Room(4000, 1000));
    Pilot upright = floor.Driver(Mode::Standard);
    upright.Hold(0.1);
    double topSpeed = 0;
    for (int frame = 0; frame < 450; ++frame) {
        StrafeJump(pilot, frame);
        StrafeJump(upright, frame);
        const Vec3 gone = engine.Origin() - start;
        const Vec3 seen{glm::dot(gone, ahead), glm::dot(gone, glm::cross(up, ahead)), glm::dot(gone, up)};
        // The wire rounds a tilted view's angles, which bends the path by about a unit in a thousand.
        ASSERT_THAT(seen, IsNear(floor.Origin() - kMiddle, 0.05 + glm::length(gone) / 1000)) << frame;
        topSpeed = std::max(topSpeed, glm::length(AlongPlane(pilot.body.velocity, up)));
    }
    EXPECT_GT(topSpeed, 350);
}

TEST_P(AnyGravity, TheModsJumpDoubleJumpAndBanAllAct) {
    const auto topOf = [&](int jumps) {
        start = engine.Origin();
        for (int jump = 0; jump < jumps; ++jump) {
            pilot.Frame({}, kJumpButton);
            pilot.HoldUntil({}, [&] { return glm::dot(pilot.body.velocity, up) <= 0; });
        }
        const double height = glm::dot(engine.Origin() - start, up);
        pilot.Hold(1);
        return height;
    };
    const double one = stand_in::kJumpSpeed * stand_in::kJumpSpeed / 1600;
    EXPECT_NEAR(topOf(1), one, 0.1);
    EXPECT_NEAR(topOf(2), 2 * one, 0.2);
    engine.pm.iuser2 = stand_in::kMayNotJump;
    EXPECT_NEAR(topOf(1), 0, 0.01);
}

TEST_P(AnyGravity, DucksToTheModsEyeAndStaysOnTheSurface) {
    EXPECT_LT(DegreesBetween(pilot.look.Up(), up), 0.01);
    pilot.Hold(0.2, {}, kDuckButton);
    EXPECT_TRUE(pilot.body.ducked && pilot.body.onGround);
    EXPECT_EQ(engine.pm.view_ofs[2], stand_in::kDuckedEye);
    EXPECT_THAT(engine.Origin(), IsNear(start - up * (18 * std::abs(up.z)), 0.05));
    pilot.Hold(0.2);
    EXPECT_THAT(engine.Origin(), IsNear(start, 0.05));
}

TEST(ModsWalk, LapsTheRoomOverABlockAtAnyFrameRate) {
    for (const int msec : {33, 10, 1}) {
        BoxEngine engine(RoomWith({{{128, -128, 0}, {256, 128, 128}}}));
        Pilot pilot = engine.Driver(Mode::Wall, {}, msec);
        ASSERT_TRUE(pilot.WalkOnto(kDown) && pilot.WalkOnto(kUp));
        EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, kWest, kUp, kEast, kUp, kWest, kDown, kEast, kUp)) << msec;
        EXPECT_NEAR(engine.Origin().y, 0, 0.2);
    }
}

TEST(ModsWalk, DucksAtTheTopOfAWallWithoutLosingIt) {
    BoxEngine engine(RoomWith({{{128, -128, 0}, {256, 128, 128}}}));
    Pilot pilot = engine.Driver(Mode::Wall);
    ASSERT_TRUE(pilot.HoldUntil({100, 0, 0}, [&] { return engine.Origin().z > 150; }));
    pilot.Hold(0.5);
    pilot.Hold(0.2, {}, kDuckButton);
    EXPECT_TRUE(pilot.body.ducked);
    EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, kWest));
}

TEST(Gravity, SurfaceBringsAJumpBackToTheWallWhateverTheClientClaims) {
    BoxEngine engine(BoxWorld::Room(256, 1024));
    engine.Set("hli_gravity", "surface");
    Pilot pilot = engine.Driver(Mode::Wall);
    ASSERT_TRUE(pilot.HoldUntil(kAhead, [&] { return engine.Origin().z > 400; }));
    pilot.Hold(1);
    const Vec3 rest = engine.Origin();
    pilot.Frame({}, kJumpButton);
    HoldCommand(engine, 30, {{}, {}, 0, 10, {Mode::Wall, true, kDown, kDown}});
    EXPECT_LT(engine.Origin().x, rest.x - 40);
    pilot.Hold(1);
    EXPECT_THAT(engine.Origin(), IsNear(rest, 0.05));
}

TEST(Gravity, WithoutClimbingOtherFacesAreWalls) {
    BoxEngine engine;
    engine.Set("hli_climb", "0");
    engine.Set("hli_gravity", "0 0 1");
    Pilot pilot = engine.Driver(Mode::Wall);
    pilot.Hold(1);
    pilot.Hold(3, kAhead);
    EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, kDown));
    EXPECT_NEAR(std::abs(engine.Origin().x), 240, 0.1);
    EXPECT_NEAR(engine.Origin().z, 220, 0.1);
}

TEST(Gravity, PullsToOrFromAPointAndPullsThePlane) {
    for (const auto& [gravity, way] : {std::pair("to 300 0 400", 1.0), std::pair("from 300 0 400", -1.0)}) {
        for (const Mode mode : {Mode::Wall, Mode::Flight}) {
            BoxEngine engine({}, Vec3{0});
            engine.Set("hli_gravity", gravity);
            engine.Set("hli_craft", "plane");
            HoldCommand(engine, 10, {{0, 90, 0}, {}, 0, 10, {mode}});
            const double afterDrag = mode == Mode::Flight ? 0.9957 : 1;
            EXPECT_THAT(LoadVector(engine.pm.velocity), IsNear(Vec3(48, 0, 64) * way * afterDrag, 0.01));
            EXPECT_THAT(engine.step.surface, IsNear(Vec3(-0.6, 0, -0.8) * way, 1e-3));
        }
    }
}

TEST(Gravity, TheModClimbsALadderAndSwimsInItsFrame) {
    BoxEngine engine(BoxWorld::Room(256, 1024), {200, 0, 988});
    engine.Set("hli_gravity", "0 0 1");
    engine.AddLadder({{250, -32, 0}, {256, 32, 1024}});
    Pilot pilot = engine.Driver(Mode::Wall);
    pilot.Hold(1);
    pilot.look.AimAlong(kForward, {});
    pilot.Hold(1, kAhead);
    EXPECT_EQ(engine.pm.movetype, abi::MOVETYPE_FLY);
    EXPECT_THAT(pilot.body.velocity, IsNear(Vec3(0, 0, -200), 0.1));

    engine.pm.nummoveent = 0;
    engine.pm.movetype = abi::MOVETYPE_WALK;
    engine.waterHeight = 2000;
    pilot.look.AimAlong({-0.6, 0, -0.8}, {});
    pilot.Hold(0.2, kAhead);
    EXPECT_THAT(pilot.body.velocity, IsNear(Vec3(-96, 0, -128), 0.2));
    EXPECT_THAT(pilot.surfaces, ElementsAre(kUp, kDown));
}

TEST(ModsFlight, KeepsTheModsBooks) {
    BoxEngine engine(BoxWorld::Room(), kMiddle + kUp);
    engine.pm.fuser1 = 1;
    HoldCommand(engine, 50, {{10, 270, 30}, {}, kDuckButton | kJumpButton, 10, {Mode::Flight}});
    EXPECT_NEAR(engine.pm.fuser1, 0.5, 1e-4);
    EXPECT_EQ(engine.pm.view_ofs[2], stand_in::kDuckedEye);
    EXPECT_EQ(engine.pm.movetype, abi::MOVETYPE_WALK);
    EXPECT_EQ(engine.Origin(), kMiddle + kUp);
    EXPECT_EQ(LoadVector(engine.pm.angles), Vec3(10, -90, 30));

    // The jump key has been down all along, so it is no new press.
    engine.Run({{}, {}, kJumpButton, 10, {}});
    EXPECT_LE(engine.pm.velocity[2], 0);
    EXPECT_EQ(engine.pm.usehull, 0);
}

TEST(ModsFlight, GivesWayWithTheMovesRewritten) {
    const std::function<void(BoxEngine&)> situations[] = {
        [](BoxEngine& engine) { engine.pm.dead = 1; },
        [](BoxEngine& engine) { engine.pm.spectator = 1; },
        [](BoxEngine& engine) { engine.pm.iuser1 = 3; },
        [](BoxEngine& engine) { engine.pm.movetype = abi::MOVETYPE_NONE; },
        [](BoxEngine& engine) { engine.pm.movetype = abi::MOVETYPE_NOCLIP; },
        [](BoxEngine& engine) {
            engine.Set("hli_craft_ladders", "1");
            engine.pm.movetype = abi::MOVETYPE_FLY;
        },
        [](BoxEngine& engine) {
            engine.Set("hli_craft_swims", "1");
            engine.pm.waterjumptime = 100;
        },
        [](BoxEngine& engine) {
            engine.Set("hli_craft_swims", "1");
            engine.pm.waterlevel = 2;
        },
        [](BoxEngine& engine) { engine.pm.origin[2] = 0; },
        [](BoxEngine& engine) {
            engine.Set("hli_craft_ladders", "1");
            engine.AddLadder({{10, -32, 0}, {16, 32, 256}});
        },
        [](BoxEngine& engine) { engine.Set("hli_allow", "4"); },
        [](BoxEngine& engine) { engine.SetPhysInfo(""); },
        [](BoxEngine& engine) { engine.SetPhysInfo(R"(\hli\14)"); },  // release 1.2's wire
    };
    for (const auto& enter : situations) {
        BoxEngine engine;
        enter(engine);
        EXPECT_FALSE(engine.Run(kInvertedStrafe).moved);
        EXPECT_EQ(engine.pm.cmd.sidemove, -200);
    }
}

TEST(Hook, LeavesAStockClientsCommandAlone) {
    BoxEngine engine;
    EXPECT_FALSE(engine.Run({{0, 0, 180}, {400, 200, 0}, 0, 10, {}}).moved);
    EXPECT_EQ(engine.pm.cmd.sidemove, 200);
}

TEST(Hook, StandsTheViewUprightWhenItLetsGo) {
    BoxEngine engine;
    HoldCommand(engine, 100, kWalkAhead);
    EXPECT_EQ(engine.step.surface, kWest);
    engine.Set("hli_allow", "0");
    EXPECT_EQ(engine.Run(kWalkAhead).surface, kUp);
    EXPECT_FALSE(engine.step.moved);
}

TEST(Hook, TouchesInTheWorldsAxesAndClimbsOnlyBrushes) {
    BoxEngine engine(RoomWith({{{200, -64, 128}, {256, 64, 140}, Vec3{0}, 3}}, 256));
    Pilot pilot = engine.Driver(Mode::Wall);
    pilot.Hold(2, kAhead);
    EXPECT_EQ(engine.step.surface, kWest);
    ASSERT_GE(engine.pm.numtouch, 1);
    EXPECT_EQ(engine.pm.touchindex[0].ent, 3);
    EXPECT_EQ(LoadVector(engine.pm.touchindex[0].plane.normal), kDown);
    EXPECT_THAT(LoadVector(engine.pm.touchindex[0].endpos), IsNear(Vec3(240, 0, 92), 0.1));

    engine.pm.physents[3].solid = abi::SOLID_BSP;
    pilot.Hold(0.05, kAhead);
    EXPECT_EQ(engine.pm.onground, 3);
}

TEST(Hook, RefusesSky) {
    BoxEngine engine;
    engine.world.boxes[kWallAheadBox].sky = true;
    HoldCommand(engine, 120, kWalkAhead);
    EXPECT_THAT(engine.Origin(), IsNear(kMiddle + Vec3(240, 0, 0), 0.1));
}

TEST(Hook, ClimbsAThinWallWithSkyBehindIt) {
    BoxEngine engine(RoomWith({{{255.5, -256, 0}, {256, 256, 384}}}, 256));
    engine.world.boxes[kWallAheadBox].sky = true;
    HoldCommand(engine, 120, kWalkAhead);
    EXPECT_EQ(engine.step.surface, kWest);
}

TEST(Hook, HoldsEveryNumberFromTheEngineToARange) {
    for (const float odd : {std::numeric_limits<float>::infinity(), std::nanf(""), -3e38F, 3e38F}) {
        for (const char* craft : {"ship", "drift", "plane"}) {
            for (int field = 0; field < 9; ++field) {
                BoxEngine engine;
                engine.Set("hli_craft", craft);
                abi::playermove_t& pm = engine.pm;
                *std::array{
                    &pm.maxspeed,          &pm.clientmaxspeed,        &pm.gravity,
                    &pm.friction,          &pm.velocity[0],           &pm.basevelocity[1],
                    &pm.movevars->gravity, &pm.movevars->maxvelocity, &pm.movevars->stepsize}[std::size_t(field)] = odd;
                HoldCommand(engine, 5, {{-20, 10, 0}, kAhead, 0, 10, {Mode::Flight}});
                EXPECT_LE(glm::length(engine.Origin()), 400) << craft << ' ' << field << ' ' << odd;
            }
        }
    }
}

TEST(Layout, OneWithRoomForMoreEntitiesIsNotTrusted) {
    const BoxEngine engine;
    EXPECT_TRUE(HasKnownLayout(engine.pm));

    // Sven Co-op's has 1,024 in each of the lists. What we take for the end is then within its visible entities.
    auto other = std::make_unique<abi::playermove_t>();
    other->numphysent = 1;
    EXPECT_FALSE(HasKnownLayout(*other));
    Random random(8);
    for (int trial = 0; trial < 200; ++trial) {
        auto* floats = reinterpret_cast<unsigned char*>(other.get());
        for (std::size_t at = offsetof(abi::playermove_t, physinfo); at < sizeof *other; at += sizeof(float)) {
            const auto number = static_cast<float>(random.OneIn(2) ? 0 : random.Between(-64, 64));
            std::memcpy(floats + at, &number, sizeof number);
        }
        ASSERT_FALSE(HasKnownLayout(*other)) << trial;
    }
}

}  // namespace
}  // namespace hli::test
