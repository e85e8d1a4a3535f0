// The stand-in mod's server, wrapped by hlinput install and built with hlinput.
#include <gmock/gmock.h>

#include "tests/server/server_engine.h"
#include "tests/support/background_process.h"
#include "tests/support/random.h"
#include "tests/support/scratch_folder.h"
#include "tools/files.h"

namespace hli::test {
namespace {

using testing::HasSubstr;
using Slot = ServerEngine::Slot;

constexpr Vec3 kAloft{-3000, 0, 1500};
constexpr unsigned kAttack2 = 1U << 11;
constexpr unsigned kAlt1 = 1U << 14;

MoveCommand Ahead(Mode mode, unsigned buttons = 0) { return {{}, {400, 0, 0}, buttons, 0, {mode}}; }
double SpeedOf(const Slot& slot) { return glm::length(LoadVector(slot.edict.v.velocity)); }

Rules RulesSentTo(const Slot& slot) {
    return FromPhysInfo(InfoValue(slot.physInfo.Text(), kAllowedModesKey), InfoValue(slot.physInfo.Text(), kRulesKey));
}

class StandInServer : public testing::Test {
protected:
    void Start(bool isWrapped) {
        const std::filesystem::path library = folder_ / "dlls/game.so";
        create_directory(library.parent_path());
        std::filesystem::copy_file(isWrapped ? HLINPUT_STOCK_SERVER : HLINPUT_SOURCE_SERVER, library);
        WriteFile(folder_ / "liblist.gam", "gamedll_linux \"dlls/game.so\"\n");
        if (isWrapped)
            BackgroundProcess({HLINPUT_PROGRAM, "install", folder_.Path()}, folder_ / "log").WaitForSuccess();
        server = std::make_unique<ServerEngine>(library);
    }

    double SpeedAloft(Slot& slot, const MoveCommand& command, double seconds = 4) {
        server->Place(slot, kAloft);
        server->Hold(slot, command, seconds);
        return SpeedOf(slot);
    }

    std::unique_ptr<ServerEngine> server;

private:
    ScratchFolder folder_;
};

class EitherServer : public StandInServer, public testing::WithParamInterface<bool> {
protected:
    EitherServer() { Start(GetParam()); }
};

TEST_P(EitherServer, LeavesStandardModeToTheModAndFliesAFlier) {
    Slot& slot = server->Connect(1, "one");
    EXPECT_EQ(SpeedAloft(slot, Ahead(Mode::Standard), 1), 0);
    EXPECT_NEAR(slot.edict.v.origin[0], kAloft.x + 100, 0.1);
    EXPECT_NEAR(SpeedAloft(slot, Ahead(Mode::Flight)), 320, 0.1);
    EXPECT_EQ(slot.edict.v.origin[2], kAloft.z);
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
    EXPECT_EQ(SpeedAloft(one, Ahead(Mode::Standard)), 0);
    EXPECT_NEAR(SpeedAloft(two, Ahead(Mode::Standard)), 100, 0.1);
    EXPECT_EQ(RulesSentTo(two).Forced(), Mode::Flight);
    server->Type("hli_player two hli_craft_speed default");
    EXPECT_NEAR(SpeedAloft(two, Ahead(Mode::Wall)), 320, 0.1);
    EXPECT_EQ(RulesSentTo(server->Connect(2, "two")), Rules());
}

TEST_P(EitherServer, TellsEachPlayerTheirOwnSurface) {
    Slot& one = server->Connect(1, "one");
    Slot& two = server->Connect(2, "two");
    server->Place(one, {0, 0, 37});
    server->Hold(two, {{}, {}, 0, 0, {Mode::Wall}}, 0.1);
    MoveCommand toTheWall = Ahead(Mode::Wall);
    toTheWall.angles.yaw = 90;
    for (int step = 0; step < 300 && one.edict.v.origin[2] < 60; ++step)
        server->Hold(one, toTheWall, 0.1);
    EXPECT_EQ(ParseSurface(InfoValue(one.physInfo.Text(), kSurfaceKey)), -kLeft);
    EXPECT_EQ(ParseSurface(InfoValue(two.physInfo.Text(), kSurfaceKey)), kUp);
}

TEST_P(EitherServer, NoBitsThatAClientSendsGainAModeASpeedOrABoost) {
    Random random(13);
    const auto any = [&](double limit) { return static_cast<float>(random.Between(-limit, limit)); };
    Slot& slot = server->Connect(1, "one");
    server->Type("hli_craft_speed 200");
    for (int run = 0; run < 40; ++run) {
        const bool flies = run % 2 == 0;
        const int boost = run % 8 < 4 ? 1 : 2;
        server->Type(flies ? "hli_allow 2" : "hli_allow 0");
        server->Type(run % 4 == 0 ? "hli_craft drift" : "hli_craft ship");
        server->Type("hli_craft_boost " + std::to_string(boost));
        server->Hold(slot, {}, 0.01);
        server->Place(slot, kAloft);
        for (int frame = 0; frame < 200; ++frame) {
            abi::usercmd_t command{};
            command.msec = static_cast<std::uint8_t>(random.Between(0, 60));
            command.buttons = static_cast<std::uint16_t>(static_cast<unsigned>(random.Between(0, 65536)) & ~kAttack2);
            command.forwardmove = any(100);
            command.sidemove = any(1e5);
            command.upmove = frame % 50 == 0 ? NAN : any(1e5);
            command.impact_index = static_cast<int>(any(1e9));
            for (int axis = 0; axis < 3; ++axis) {
                command.viewangles[axis] = any(1000);
                command.impact_position[axis] = frame % 3 == 0 ? 0.125F : any(5000);
            }
            server->Run(slot, command);
            // The stand-in's own movement never gives a velocity, and wall mode would fall.
            ASSERT_LE(SpeedOf(slot), flies ? 200.001 * boost : 0) << run << ' ' << frame;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Routes, EitherServer, testing::Bool(),
                         [](const auto& route) { return route.param ? "wrapped" : "source"; });

class Recipes : public StandInServer {
protected:
    Recipes() { Start(false); }
};

TEST_F(Recipes, NoClassCanLeaveItsMode) {
    Slot& marine = server->Connect(1, "marine", 1);
    Slot& creature = server->Connect(2, "creature", 2);
    Slot& ship = server->Connect(3, "ship", 3);
    EXPECT_EQ(SpeedAloft(marine, Ahead(Mode::Flight)), 0);
    SpeedAloft(creature, Ahead(Mode::Flight), 0.5);
    EXPECT_NEAR(creature.edict.v.velocity[2], -400, 1);
    EXPECT_NEAR(SpeedAloft(ship, Ahead(Mode::Standard)), 500, 0.1);
    EXPECT_EQ(RulesSentTo(ship)[Rule::RollRate], 45);
    EXPECT_FALSE(RulesSentTo(marine).IsOn(Rule::AllowCameras));
}

TEST_F(Recipes, AKeyClings) {
    Slot& slot = server->Connect(1, "one");
    slot.edict.v.team = 1;
    server->Hold(slot, Ahead(Mode::Standard, kAlt1), 0.1);
    EXPECT_EQ(RulesSentTo(slot).Forced(), Mode::Wall);
    server->Hold(slot, Ahead(Mode::Wall), 0.1);
    EXPECT_EQ(RulesSentTo(slot).Forced(), Mode::Standard);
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

TEST_F(Recipes, AnInvertedGrenadeIsLoftedTowardTheFloor) {
    Slot& slot = server->Connect(1, "one");
    SpeedAloft(slot, {{0, 0, 180}, {}, 0, 0, {Mode::Flight, true, kUp, -kUp}}, 0.1);
    EXPECT_LT(DegreesBetween(LoadVector(slot.edict.v.movedir), FromAngles({10, 0, 0}) * kForward), 0.01);
}

}  // namespace
}  // namespace hli::test
