// The rules, by each route into a server, and the recipes.
#include "tests/server/stand_in_server.h"
#include "tests/support/random.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

constexpr unsigned kAttack2 = 1U << 11;

TEST_P(EitherServer, LeavesStandardModeToTheModAndFliesAFlier) {
    Slot& slot = server->Connect(1, "one");
    SpeedAloft(slot, Ahead(Mode::Standard), 1);
    EXPECT_NEAR(glm::distance(LoadVector(slot.edict.v.origin), kAloft + Vec3(30, 0, -400)), 0, 0.1);
    EXPECT_NEAR(SpeedAloft(slot, Ahead(Mode::Flight)), 320, 0.1);
    EXPECT_EQ(slot.edict.v.origin[2], kAloft.z);
    EXPECT_EQ(server->Printed(), "");
}

TEST_P(EitherServer, HoldsACvarToItsRangeAndRefusesAnUnknownValue) {
    server->Type("hli_craft_boost 99");
    EXPECT_EQ(server->Cvar("hli_craft_boost"), "10");
    server->Type("hli_craft drift");
    EXPECT_THAT(server->Type("hli_craft blimp"), testing::ContainsRegex("blimp.*ship.*drift.*plane"));
    EXPECT_EQ(server->Cvar("hli_craft"), "drift");
    server->Connect(1, "one");
    EXPECT_THAT(server->Type("hli_player one hli_colour red"), HasSubstr("hli_craft_rollrate"));
    EXPECT_THAT(server->Type("hli_player nobody hli_force wall"), HasSubstr("there is no player"));
}

TEST_P(EitherServer, OnePlayersRulesAreTheirsAloneAndLeaveWithThem) {
    Slot& one = server->Connect(1, "one");
    Slot& two = server->Connect(2, "two");
    server->Type("hli_player two hli_force flight");
    server->Type("hli_player 2 hli_craft_speed 100");
    EXPECT_FALSE(Flies(one, Ahead(Mode::Standard)));
    EXPECT_NEAR(SpeedAloft(two, Ahead(Mode::Standard)), 100, 0.1);
    EXPECT_EQ(RulesSentTo(two).Forced(), Mode::Flight);
    server->Type("hli_player two hli_craft_speed default");
    EXPECT_NEAR(SpeedAloft(two, Ahead(Mode::Wall)), 320, 0.1);
    EXPECT_EQ(RulesSentTo(server->Connect(2, "two")), Rules());
}

TEST_P(EitherServer, NoBitsThatAClientSendsGainAModeASpeedOrABoost) {
    Random random(13);
    const auto any = [&](double limit) { return static_cast<float>(random.Between(-limit, limit)); };
    Slot& slot = server->Connect(1, "one");
    server->Type("hli_craft_speed 200");
    for (int run = 0; run < 40; ++run) {
        const bool flies = run % 2 == 0;
        const int boost = run % 8 < 4 ? 1 : 2;
        server->Type(flies ? "hli_force flight" : "hli_force standard");
        server->Type(run % 4 == 0 ? "hli_craft drift" : "hli_craft ship");
        server->Type("hli_craft_boost " + std::to_string(boost));
        server->Hold(slot, {}, 0.01);
        server->Place(slot, kAloft);
        for (int frame = 0; frame < 200; ++frame) {
            abi::usercmd_t command{};
            command.msec = static_cast<std::uint8_t>(random.Between(0, 60));
            command.buttons =
                static_cast<std::uint16_t>(static_cast<unsigned>(random.Between(0, 65536)) & ~(kAttack2 | kJumpButton));
            command.forwardmove = any(100);
            command.sidemove = any(1e5);
            command.upmove = frame % 50 == 0 ? NAN : any(1e5);
            command.impact_index = static_cast<int>(any(1e9));
            for (int axis = 0; axis < 3; ++axis) {
                command.viewangles[axis] = any(1000);
                command.impact_position[axis] = frame % 3 == 0 ? 0.125F : any(5000);
            }
            const float rising = slot.edict.v.velocity[2];
            server->Run(slot, command);
            if (flies)
                ASSERT_LE(SpeedOf(slot), 200.001 * boost) << run << ' ' << frame;
            else
                ASSERT_TRUE(slot.edict.v.velocity[2] <= rising || (slot.edict.v.flags & abi::FL_ONGROUND) != 0)
                    << run << ' ' << frame;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Routes, EitherServer, testing::Values("wrapped", "source", "added", "both"),
                         [](const auto& route) { return route.param; });

class Recipes : public StandInServer {
protected:
    Recipes() { Start("source"); }
};

TEST_F(Recipes, NoClassCanLeaveItsMode) {
    Slot& marine = server->Connect(1, "marine", 1);
    Slot& creature = server->Connect(2, "creature", 2);
    Slot& ship = server->Connect(3, "ship", 3);
    EXPECT_FALSE(Flies(marine, Ahead(Mode::Flight)));
    SpeedAloft(creature, Ahead(Mode::Flight), 0.5);
    EXPECT_NEAR(creature.edict.v.velocity[2], -400, 1);
    EXPECT_NEAR(SpeedAloft(ship, Ahead(Mode::Standard)), 500, 0.1);
    EXPECT_EQ(RulesSentTo(ship)[Rule::RollRate], 45);
    EXPECT_FALSE(RulesSentTo(marine).IsOn(Rule::AllowCameras));
}

TEST_F(Recipes, ATriggerStartsFlight) {
    Slot& slot = server->Connect(1, "one");
    abi::edict_t trigger{};
    server->functions.pfnTouch(&trigger, &slot.edict);
    EXPECT_EQ(RulesSentTo(slot).Flies(), Craft::Plane);
    server->Hold(slot, Ahead(Mode::Standard), 3);
    EXPECT_GT(SpeedOf(slot), 200);
}

TEST_F(Recipes, AnAfterburnerAddsSpeed) {
    EXPECT_GT(SpeedAloft(server->Connect(1, "one"), Ahead(Mode::Flight, kAttack2)), 600);
}

}  // namespace
}  // namespace hli::test
