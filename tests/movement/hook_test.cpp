#include "common/movement/hook.h"

#include <cstring>
#include <functional>

#include "common/movement/hook_steps.h"
#include "tests/movement/scenes.h"
#include "tests/movement/stand_in_pmove.h"

namespace hli::test {
namespace {

// An engine's callbacks take no context.
struct Engine {
    BoxWorld world = BoxWorld::Room();
    double waterHeight = -1;
    double ladderFromX = 0;
} engine;

pmtrace_t* TraceLine(float* start, float* end, int /*flags*/, int hull, int /*ignored*/) {
    static pmtrace_t stored;
    Trace trace = engine.world.Move(LoadVector(start), LoadVector(end), static_cast<Hull>(hull));
    if (static_cast<Hull>(hull) == Hull::Point && engine.world.HitsSky(LoadVector(start), LoadVector(end)))
        trace = {1, LoadVector(end)};
    stored = {0, trace.startSolid ? 1 : 0, trace.entity, static_cast<float>(trace.fraction), {}, {}, {}};
    StoreVector(trace.end, stored.endpos);
    StoreVector(trace.normal, stored.plane.normal);
    return &stored;
}

int PointContents(float* point, int* /*trueContents*/) {
    if (engine.world.HitsSky(kMiddle, LoadVector(point)))
        return CONTENTS_SKY;
    return point[2] < engine.waterHeight ? CONTENTS_WATER : CONTENTS_EMPTY;
}

void* LadderHull(physent_t* /*entity*/, float* offset) {
    static hull_s hull{nullptr, nullptr, 42};
    StoreVector({engine.ladderFromX, 0, 0}, offset);
    return &hull;
}

class Hook : public testing::Test {
protected:
    Hook() {
        engine = {};
        StoreVector(kMiddle, pm.origin);
        pm.view_ofs[2] = 28;
        pm.player_mins[0][2] = -36;
        pm.player_mins[1][2] = -18;
        pm.friction = 1;
        pm.maxspeed = 320;
        pm.movetype = MOVETYPE_WALK;
        pm.physinfo = R"(\hli\6)";
        pm.movevars = &kMoveVars;
        pm.RandomLong = [](int low, int) { return low; };
        pm.PM_TraceLine = TraceLine;
        pm.PM_PointContents = PointContents;
        pm.PM_GetModelType = [](void*) { return 0; };
        pm.PM_HullForBsp = LadderHull;
        pm.PM_HullPointContents = [](hull_s*, int node, float* point) -> int {
            return node == 42 && point[0] > 0 ? CONTENTS_SOLID : CONTENTS_EMPTY;
        };
    }

    bool Run(const MoveCommand& command, bool server = false) {
        StoreAngles(command.angles, pm.cmd.viewangles);
        pm.cmd.forwardmove = static_cast<float>(command.moves.forward);
        pm.cmd.sidemove = static_cast<float>(command.moves.side);
        pm.cmd.upmove = static_cast<float>(command.moves.up);
        pm.cmd.buttons = static_cast<unsigned short>(command.buttons);
        pm.cmd.msec = static_cast<unsigned char>(command.msec);
        PackIntent(command.intent, pm.cmd.impact_index, pm.cmd.impact_position);
        return StandInMove(&pm, server ? 1 : 0) != 0;
    }

    void Hold(int frames, const MoveCommand& command) {
        for (int frame = 0; frame < frames; ++frame)
            ASSERT_TRUE(Run(command));
    }

    static constexpr movevars_t kMoveVars{800, 2000, 18, 10, 10, 4, 100, 1};
    static constexpr MoveCommand kWalkAhead{{}, kAhead, 0, 10, {Mode::Wall}};
    static constexpr MoveCommand kInvertedStrafe{{0, 0, 180}, {0, 200, 0}, 0, 10, {Mode::Flight, true, kUp, kDown}};
    playermove_t pm{};
};

TEST_F(Hook, MovesAsTheMoverDoesAndPostsTheSurface) {
    Pilot pilot(engine.world, Mode::Wall, kMiddle);
    for (int frame = 0; frame < 700; ++frame) {
        const bool ducks = frame > 200 && frame < 300;
        pilot.Frame(kAhead, (ducks ? kDuckButton : 0) | (frame > 600 ? kJumpButton : 0));
        ASSERT_TRUE(Run(pilot.command));
        ASSERT_THAT(LoadVector(pm.origin), IsNear(pilot.body.origin, 0.1)) << frame;
        ASSERT_THAT(LoadVector(pm.view_ofs), IsNear(pilot.last.eyeOffset, 1e-4)) << frame;
        ASSERT_EQ(pm.usehull, pilot.body.ducked ? 1 : 0);
        ASSERT_EQ(pm.onground, pilot.last.groundEntity);
        ASSERT_EQ(PredictedStep().surface, pilot.last.surface);
    }
    EXPECT_GE(pilot.surfaces.size(), 5U);
}

TEST_F(Hook, AServerKeepsEachPlayersSurface) {
    const unsigned predicted = PredictedStep().count;
    pm.player_index = 3;
    for (int frame = 0; frame < 100; ++frame)
        Run(kWalkAhead, true);
    EXPECT_EQ(ParseSurface(hli_surface_value()), kWest);

    pm.player_index = 4;
    StoreVector(kMiddle, pm.origin);
    Run(kWalkAhead, true);
    EXPECT_EQ(ServerStep(3).surface, kWest);
    EXPECT_EQ(ServerStep(4).surface, kUp);
    EXPECT_EQ(PredictedStep().count, predicted);
}

TEST_F(Hook, LeavesAStockClientAndTheModsOwnEyeAlone) {
    const Vec3 leaning{0, 8, -4};
    StoreVector(leaning, pm.view_ofs);
    EXPECT_FALSE(Run({{0, 0, 180}, {400, 200, 0}, 0, 10, {}}));
    EXPECT_EQ(pm.cmd.sidemove, 200);
    EXPECT_EQ(LoadVector(pm.origin), kMiddle);
    EXPECT_EQ(LoadVector(pm.view_ofs), leaning);
}

TEST_F(Hook, RefusesAModeThatTheServerDoesNotAllow) {
    for (const char* allowed : {"", R"(\hli\0)", R"(\hli\4)"}) {
        pm.physinfo = allowed;
        EXPECT_FALSE(Run(kInvertedStrafe));
        EXPECT_EQ(pm.view_ofs[2], 28);
    }
}

TEST_F(Hook, LeavesOtherSituationsToTheModWithTheMovesRewritten) {
    const playermove_t free = pm;
    const std::function<void()> situations[] = {
        [&] { pm.dead = 1; },
        [&] { pm.spectator = 1; },
        [&] { pm.iuser1 = 3; },
        [&] { pm.flags = FL_ONTRAIN; },
        [&] { pm.movetype = MOVETYPE_NONE; },
        [&] { pm.movetype = MOVETYPE_NOCLIP; },
        [&] { pm.movetype = MOVETYPE_FLY; },
        [&] { pm.waterjumptime = 100; },
        [&] { pm.origin[2] = 0; },
        [&] { engine.waterHeight = 40; },
    };
    for (const auto& enter : situations) {
        pm = free;
        enter();
        EXPECT_FALSE(Run(kInvertedStrafe));
        EXPECT_EQ(pm.cmd.sidemove, -200);
    }
}

TEST_F(Hook, StandsTheViewUprightWhenItLetsGo) {
    Hold(100, kWalkAhead);
    EXPECT_EQ(PredictedStep().surface, kWest);
    pm.physinfo = R"(\hli\0)";
    Run(kWalkAhead);
    EXPECT_EQ(PredictedStep().surface, kUp);
    EXPECT_FALSE(PredictedStep().moved);
}

TEST_F(Hook, LeavesALadderToTheModOnceItIsTouched) {
    engine.ladderFromX = 100;
    pm.nummoveent = 1;
    pm.moveents[0] = {&pm, 0, CONTENTS_LADDER, 0, 0};
    for (int frame = 0; frame < 100 && Run(kWalkAhead);)
        ++frame;
    EXPECT_NEAR(pm.origin[0], 102, 2);
}

TEST_F(Hook, TheEyeFollowsTheViewInTheModsFramesAndEndsUpright) {
    ASSERT_TRUE(Run(kInvertedStrafe));
    EXPECT_EQ(LoadVector(pm.view_ofs), Vec3(0, 0, -28));
    EXPECT_FALSE(Run({{0, 0, 90}, {}, 0, 10, {Mode::Standard, true, kUp, kSouth}}));
    EXPECT_EQ(LoadVector(pm.view_ofs), Vec3(0, -10, 0));
    EXPECT_FALSE(Run({}));
    EXPECT_EQ(LoadVector(pm.view_ofs), Vec3(0, 0, 28));
}

TEST_F(Hook, TouchesADoorAndClimbsOnlyBrushes) {
    engine.world.boxes.push_back({{64, -64, 0}, {72, 64, 128}, Vec3{0}, 3});
    Hold(50, kWalkAhead);
    EXPECT_EQ(pm.onground, kWorldEntity);
    ASSERT_EQ(pm.numtouch, 2);
    EXPECT_EQ(pm.touchindex[0].ent, 3);
    EXPECT_EQ(LoadVector(pm.touchindex[0].plane.normal), kWest);

    pm.physents[3].solid = SOLID_BSP;
    Hold(5, kWalkAhead);
    EXPECT_EQ(pm.onground, 3);
}

TEST_F(Hook, RefusesSky) {
    engine.world.boxes[kWallAheadBox].sky = true;
    Hold(120, kWalkAhead);
    EXPECT_THAT(LoadVector(pm.origin), IsNear(kMiddle + Vec3(240, 0, 0), 0.1));
}

TEST_F(Hook, ObeysThePlayersOwnSpeedGravityAndDuckBan) {
    pm.clientmaxspeed = 100;
    pm.iuser3 = 1;
    Hold(60, {{}, kAhead, kDuckButton, 10, {Mode::Wall}});
    EXPECT_NEAR(pm.velocity[0], 100, 0.01);
    EXPECT_EQ(pm.usehull, 0);

    pm.origin[2] = 200;
    pm.gravity = 0.5;
    Hold(10, kWalkAhead);
    EXPECT_NEAR(pm.flFallVelocity, 40, 0.01);
}

TEST_F(Hook, DoesStockMovementsOtherChores) {
    engine.waterHeight = 10;
    pm.punchangle[0] = -4;
    pm.flTimeStepSound = 300;
    ASSERT_TRUE(Run({{10, 270, 30}, {}, 0, 100, {Mode::Flight}}, true));
    EXPECT_THAT(LoadVector(pm.angles), IsNear(Vec3(10 - 2.8, -90, 30), 1e-5));
    EXPECT_EQ(pm.flTimeStepSound, 200);
    EXPECT_EQ(pm.waterlevel, 1);
    EXPECT_EQ(pm.watertype, CONTENTS_WATER);
    EXPECT_EQ(pm.server, 1);
}

}  // namespace
}  // namespace hli::test
