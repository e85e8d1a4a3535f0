// hli_step_player, as an engine with no playermove_t calls it.
#include "common/movement/hook.h"
#include "tests/movement/scenes.h"

namespace hli::test {
namespace {

class PlainHook : public testing::Test {
protected:
    PlainHook() {
        StoreVector(kMiddle, player.origin);
        hli_default_step(&step);
    }

    bool Run(const MoveCommand& given) {
        StoreAngles(given.angles, command.angles);
        StoreVector({given.moves.forward, given.moves.side, given.moves.up}, command.moves);
        command.buttons = given.buttons;
        command.msec = given.msec;
        PackIntent(given.intent, command.impact_index, command.impact_position);
        const hli_world world{
            &room,
            [](void* boxes, const float* start, const float* end, int hull, hli_trace* found) {
                EXPECT_LT(hull, 2);
                const Trace trace =
                    static_cast<BoxWorld*>(boxes)->Move(LoadVector(start), LoadVector(end), static_cast<Hull>(hull));
                *found = {static_cast<float>(trace.fraction), {}, {}, trace.startSolid, trace.entity, 1};
                StoreVector(trace.end, found->end);
                StoreVector(trace.normal, found->normal);
            },
            [](void*, const float*, const float*) { return 0; }};
        const hli_rules rules{1, 800, 320, 2000, 18, 10, 10, 4, 100};
        return hli_step_player(&player, &command, &rules, &world, &step) != 0;
    }

    BoxWorld room = BoxWorld::Room();
    hli_player player{};
    hli_command command{};
    hli_step step{};
};

TEST_F(PlainHook, WalksDucksAndJumpsAsStepBodyDoesAndIsHeard) {
    static int sounds = 0;
    hli_feet feet{[](void*, const float*, const float*) { return 'C'; },
                  [](void*, int, const char*, float) { ++sounds; },
                  [](void*) { return 0; },
                  0,
                  0,
                  0,
                  0};
    step.feet = &feet;
    Pilot pilot(room, Mode::Wall, kMiddle);
    for (int frame = 0; frame < 700; ++frame) {
        const bool ducks = frame > 200 && frame < 300;
        pilot.Frame(kAhead, (ducks ? kDuckButton : 0) | (frame > 600 ? kJumpButton : 0));
        ASSERT_TRUE(Run(pilot.command));
        ASSERT_THAT(LoadVector(player.origin), IsNear(pilot.body.origin, 0.1)) << frame;
        ASSERT_THAT(LoadVector(player.view_offset), IsNear(pilot.last.eyeOffset, 1e-4)) << frame;
        ASSERT_EQ(LoadVector(step.surface), pilot.last.surface);
    }
    EXPECT_GE(pilot.surfaces.size(), 5U);
    EXPECT_GE(sounds, 2);
}

TEST_F(PlainHook, TheEyeFollowsTheViewInTheGamesFramesAndEndsUpright) {
    ASSERT_TRUE(Run({{0, 0, 180}, {}, 0, 10, {Mode::Flight, true, kUp, kDown}}));
    EXPECT_EQ(LoadVector(player.view_offset), Vec3(0, 0, 28));
    ASSERT_TRUE(Run({{0, 0, 180}, {}, 0, 10, {Mode::Wall, true, kUp, kDown}}));
    EXPECT_EQ(LoadVector(player.view_offset), Vec3(0, 0, -28));
    EXPECT_FALSE(Run({{0, 0, 90}, {}, 0, 10, {Mode::Standard, true, kUp, kSouth}}));
    EXPECT_EQ(LoadVector(player.view_offset), Vec3(0, -10, 0));
    EXPECT_FALSE(Run({}));
    EXPECT_EQ(LoadVector(player.view_offset), Vec3(0, 0, 28));
}

TEST_F(PlainHook, AShipTakesAStepAndACrawlwayWithOnlyThePlayersHulls) {
    room = RoomWith({{{64, -512, 0}, {512, 512, 16}}, {{128, -512, 64}, {512, 512, 384}}});
    for (int frame = 0; frame < 100; ++frame)
        ASSERT_TRUE(Run({{}, kAhead, 0, 10, {Mode::Flight}}));
    EXPECT_NEAR(player.origin[0], 241.5, 1);
    EXPECT_EQ(player.ducked, 1);
}

TEST_F(PlainHook, TakesTheRulesFromPhysinfo) {
    Rules rules;
    rules.Set(Rule::Gravity, ParseRule(InfoOf(Rule::Gravity), "0 0 1").value());
    const RulesInPhysInfo values = ToPhysInfo(rules);
    const ShortText info = ShortText() << R"(\hli\)" << values.wire.View() << R"(\hlr\)" << values.rules.View();
    step.physinfo = info.CString();
    for (int frame = 0; frame < 100; ++frame)
        ASSERT_TRUE(Run({{}, {}, 0, 10, {Mode::Wall}}));
    EXPECT_NEAR(player.origin[2], 220, 0.1);
    step.physinfo = "";
    EXPECT_FALSE(Run({{}, {}, 0, 10, {Mode::Wall}}));
}

}  // namespace
}  // namespace hli::test
