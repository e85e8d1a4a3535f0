// What a climber does not climb.
#include "tests/movement/box_engine.h"
#include "tests/movement/maps/hooked_player.h"

namespace hli::test {
namespace {

using testing::ElementsAre;

TEST(Climber, UsesAControlThatStandsOutFromTheWallOrIsSetIntoIt) {
    for (const double front : {1016, 1028}) {
        HookedPlayer climber(RoomOf({}, {BrushEntity("func_button", {{front, -16, 40}, {1040, 16, 80}})}), Mode::Wall);
        climber.MarkEntity(Mark::Control);
        climber.Place({900, 20, kStanding});
        climber.pilot.Hold(0.6, kAhead);
        for (int frame = 0; frame < 50; ++frame) {
            climber.pilot.Frame(kAhead);
            ASSERT_TRUE(climber.step.uses) << front << ' ' << frame;
        }
        EXPECT_THAT(climber.pilot.surfaces, ElementsAre(kUp));
        climber.pilot.Hold(0.1);
        EXPECT_FALSE(climber.step.uses);

        climber.Place({900, 40, kStanding});
        EXPECT_TRUE(climber.pilot.WalkOnto(kWest));
    }
}

TEST(Climber, PushesACrateAndJumpsToClimbIt) {
    HookedPlayer climber(RoomOf({}, {BrushEntity("func_pushable", {{64, -64, 0}, {192, 64, 128}})}), Mode::Wall);
    climber.pilot.Hold(1, kAhead);
    EXPECT_THAT(climber.pilot.surfaces, ElementsAre(kUp));
    EXPECT_FALSE(climber.step.uses);
    ASSERT_GE(climber.move->numtouch, 1);
    EXPECT_EQ(climber.move->touchindex[0].ent, 1);
    climber.pilot.Frame(kAhead, kJumpButton);
    EXPECT_TRUE(climber.pilot.WalkOnto(kWest));
}

TEST(Climber, ClimbsOnlyWhileClingingAndDropsOnLettingGo) {
    for (const char* gravity : {"down", "surface"}) {
        HookedPlayer climber(RoomOf({}), Mode::Wall);
        climber.Set("hli_gravity", gravity);
        climber.Place({900, 0, kStanding});
        climber.letsGo = true;
        climber.pilot.Hold(1, kAhead);
        EXPECT_THAT(climber.pilot.surfaces, ElementsAre(kUp));
        climber.letsGo = false;
        ASSERT_TRUE(climber.pilot.WalkOnto(kDown));
        climber.pilot.Hold(1);
        climber.letsGo = true;
        climber.pilot.Hold(2);
        EXPECT_NEAR(climber.Origin().z, kStanding, 0.1) << gravity;
    }
}

TEST(Climber, KeepsToATrainsWallThatTheWireHasRoundedOverThem) {
    HookedPlayer climber(RoomOf({}, {BrushEntity("func_train", {{64, -64, 0}, {192, 64, 512}})}), Mode::Wall);
    ASSERT_TRUE(climber.pilot.WalkOnto(kWest));
    climber.pilot.Hold(1);
    const Vec3 rest = climber.Origin();
    for (int frame = 0; frame < 50; ++frame) {
        StoreVector(rest + kEast * 0.18, climber.move->origin);
        climber.pilot.Frame();
        ASSERT_EQ(climber.step.surface, kWest);
        ASSERT_THAT(climber.Origin(), IsNear(rest, 0.01));
    }
}

TEST(Climber, AtRestDeeperInATrainIsPredictedOnTheServersSurface) {
    HookedPlayer climber(RoomOf({}, {BrushEntity("func_train", {{64, -64, 0}, {192, 64, 512}})}), Mode::Wall);
    ASSERT_TRUE(climber.pilot.WalkOnto(kWest));
    climber.pilot.Hold(1);
    const ShortText info = ShortText() << climber.move->physinfo << R"(\hls\)" << FormatSurface(kWest).data();
    std::copy_n(info.CString(), info.View().size() + 1, climber.move->physinfo);
    climber.move->origin[0] += 1;
    climber.mod.isServer = 0;
    climber.pilot.Hold(0.1);
    EXPECT_EQ(climber.step.surface, kWest);
    climber.mod.isServer = 1;
    climber.pilot.Hold(0.1);
    EXPECT_EQ(climber.step.surface, kUp);
}

TEST(Climber, StandsOnAnUnclimbableBrushButTakesNoHoldOfIt) {
    BoxEngine engine(RoomWith({{{128, -64, 0}, {256, 64, 128}, Vec3{0}, 3}}));
    engine.pm.physents[3].solid = abi::SOLID_BSP;
    engine.pm.physents[3].sequence = WithMark(WithMark(0, Mark::Unclimbable), Mark::Door, false);
    Pilot pilot = engine.Driver(Mode::Wall);
    pilot.Hold(1, kAhead);
    pilot.Hold(1, kAhead, kJumpButton);
    EXPECT_THAT(engine.Origin(), IsNear(Vec3(112, 0, kStanding), 0.1));

    engine.pm.origin[0] = 150;
    engine.pm.origin[2] = 200;
    pilot.Hold(0.5);
    EXPECT_EQ(engine.pm.onground, 3);
    pilot.Hold(0.8, kAhead);
    EXPECT_THAT(pilot.surfaces, ElementsAre(kUp));
    EXPECT_GT(engine.Origin().x, 272);
}

}  // namespace
}  // namespace hli::test
