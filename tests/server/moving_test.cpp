// What the server does round a command: the eye, falls, saved games and poses.
#include "common/pose/attitude_wire.h"
#include "tests/server/stand_in_server.h"
#include "tests/stand_in_mod/server/pm_shared.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

constexpr Vec3 kBesideWall{0, 3900, 37};
constexpr Vec3 kWallsNormal{0, -1, 0};
constexpr MoveCommand kInverted{{0, 0, 180}, {}, 0, 0, {Mode::Wall, true, kUp, {0, 0, -1}}};
constexpr MoveCommand kOnWall{{-90, 90, 0}, {}, 0, 0, {Mode::Wall, true, kWallsNormal, kWallsNormal}};

void ClimbWall(ServerEngine& server, Slot& slot) {
    server.Place(slot, kBesideWall);
    MoveCommand toTheWall = Ahead(Mode::Wall);
    toTheWall.angles.yaw = 90;
    server.Hold(slot, toTheWall, 0.5);
    server.Hold(slot, kOnWall, 1);
}

Vec3 EyeSentTo(const ServerEngine& server, const Slot& slot) {
    abi::clientdata_t data{};
    server.functions.pfnUpdateClientData(&slot.edict, 0, &data);
    return LoadVector(data.view_ofs);
}

TEST_P(EitherServer, TellsEachPlayerTheirOwnSurface) {
    Slot& one = server->Connect(1, "one");
    Slot& two = server->Connect(2, "two");
    server->Hold(two, {{}, {}, 0, 0, {Mode::Wall}}, 0.1);
    ClimbWall(*server, one);
    EXPECT_EQ(ParseSurface(InfoValue(one.physInfo.Text(), kSurfaceKey)), kWallsNormal);
    EXPECT_EQ(ParseSurface(InfoValue(two.physInfo.Text(), kSurfaceKey)), kUp);
}

TEST_P(EitherServer, TiltsTheModsOwnEyeAndSendsItUpright) {
    Slot& slot = server->Connect(1, "one");
    MoveCommand ducking = kInverted;
    ducking.buttons = kDuckButton;
    SpeedAloft(slot, ducking, 0.1);
    EXPECT_EQ(LoadVector(slot.edict.v.view_ofs), -kUp * double{stand_in::kDuckedEye});
    server->Hold(slot, {{0, 0, 90}, {}, 0, 0, {Mode::Wall, true, kUp, kWallsNormal}}, 0.1);
    EXPECT_EQ(LoadVector(slot.edict.v.view_ofs), kWallsNormal * 10.0);
    EXPECT_EQ(EyeSentTo(*server, slot), kUp * double{stand_in::kStandingEye});

    // As a change of class would.
    slot.edict.v.view_ofs[2] = 5;
    server->Hold(slot, kInverted, 0.1);
    EXPECT_EQ(LoadVector(slot.edict.v.view_ofs), Vec3(0, 0, -5));
    server->Hold(slot, {}, 0.01);
    EXPECT_EQ(LoadVector(slot.edict.v.view_ofs), Vec3(0, 0, 5));
}

TEST_P(EitherServer, AFallHurtsAsMuchInEveryDirection) {
    Slot& slot = server->Connect(1, "one");
    const auto hurtBy = [&](const std::string& gravity, const Vec3& from) {
        server->Type("hli_player one hli_gravity " + gravity);
        server->Place(slot, from);
        slot.edict.v.dmg_take = 0;
        server->Hold(slot, {{}, {}, 0, 0, {Mode::Wall}}, 1.5);
        return slot.edict.v.dmg_take;
    };
    const float downward = hurtBy("down", {-3000, 0, 36 + 410});
    EXPECT_NEAR(downward, 800, 0.01);
    EXPECT_EQ(hurtBy("0 0 1", {-3000, 0, 3072 - 36 - 410}), downward);
    EXPECT_EQ(hurtBy("-1 0 0", {-3968 + 16 + 410, 0, 100}), downward);
    EXPECT_THAT(server->Type("hli_player one hli_gravity sideways"), HasSubstr("to X Y Z"));
}

TEST_P(EitherServer, ACraftTurnsAboutTheEye) {
    Slot& slot = server->Connect(1, "one");
    for (const Mode mode : {Mode::Flight, Mode::Standard}) {
        SpeedAloft(slot, {{0, 0, 180}, {}, 0, 0, {mode, true, kUp, -kUp}}, 0.1);
        EXPECT_EQ(slot.edict.v.view_ofs[2], 28);
    }
}

TEST_P(EitherServer, ACrashIsAFallOnlyByTheRuleAndThenIntoAnyFace) {
    Slot& slot = server->Connect(1, "one");
    server->Type("hli_craft drift");
    server->Type("hli_craft_speed 1000");
    const auto fallOf = [&](const std::string& scale, const Vec3& from, const Vec3& velocity) {
        server->Type("hli_craft_damage " + scale);
        server->Hold(slot, {}, 0.01);
        server->Place(slot, from);
        server->Hold(slot, {{}, {}, 0, 0, {Mode::Flight}}, 0.01);
        StoreVector(velocity, slot.edict.v.velocity);
        slot.edict.v.dmg_take = 0;
        server->Hold(slot, {{}, {}, 0, 0, {Mode::Flight}}, 0.5);
        return slot.edict.v.dmg_take;
    };
    EXPECT_EQ(fallOf("0", {-3000, 0, 200}, {0, 0, -900}), 0);
    EXPECT_NEAR(fallOf("1", {-3000, 0, 200}, {0, 0, -900}), 900, 0.01);
    EXPECT_NEAR(fallOf("1", kBesideWall + kUp * 500.0, {0, 900, 0}), 900, 0.01);
    EXPECT_NEAR(fallOf("0.5", kBesideWall + kUp * 500.0, {0, 900, 0}), 580 + 160, 0.01);
    EXPECT_EQ(fallOf("1", kBesideWall + kUp * 500.0, {0, 500, 0}), 0);
}

TEST_P(EitherServer, PosesOnlyAPlayerWhoIsNotUpright) {
    Slot& slot = server->Connect(1, "one");
    const auto sent = [&] {
        abi::EntityState state{};
        server->functions.pfnAddToFullPack(&state, 1, &slot.edict, &slot.edict, 0, 1, nullptr);
        return UnpackAttitude(state);
    };
    server->Hold(slot, Ahead(Mode::Wall), 0.1);
    EXPECT_FALSE(sent());
    ClimbWall(*server, slot);
    EXPECT_LT(DegreesBetween(sent().value_or(Attitude{}).up, kWallsNormal), 1);
}

TEST_P(EitherServer, ASavedGameKeepsTheWallAndTheGravityAndHasAnUprightEye) {
    Start(GetParam(), ServerEngine::Kind::SinglePlayer);
    Slot& before = server->Connect(1, "one");
    server->Type("hli_player one hli_gravity to 1 2 -50000.5");
    ClimbWall(*server, before);
    const abi::entvars_t saved = server->Save(before);
    EXPECT_EQ(LoadVector(saved.view_ofs), Vec3(0, 0, 28));
    EXPECT_EQ(LoadVector(before.edict.v.view_ofs), kWallsNormal * 10.0);

    Start(GetParam(), ServerEngine::Kind::SinglePlayer);
    Slot& after = server->Restore(saved);
    server->Hold(after, {}, 0.5);
    EXPECT_EQ(ResumedMode(InfoValue(after.physInfo.Text(), kTeleportsKey)), Mode::Wall);
    server->Hold(after, kOnWall, 2);
    EXPECT_EQ(LoadVector(after.edict.v.origin), LoadVector(saved.origin));
    EXPECT_EQ(RuleText(InfoOf(Rule::Gravity), RulesSentTo(after).ValueOf(Rule::Gravity)).View(), "to 1 2 -50000.5");
}

TEST_P(EitherServer, TheTiltedEyeOfAGameThatTheLastReleaseSavedIsStoodUpright) {
    Start(GetParam(), ServerEngine::Kind::SinglePlayer);
    abi::entvars_t saved{};
    saved.message = ServerEngine::AllocString("hlinput rules |1 0 0 1 0 0 180");
    StoreVector(kAloft, saved.origin);
    saved.view_ofs[2] = -28;
    EXPECT_EQ(LoadVector(server->Restore(saved).edict.v.view_ofs), Vec3(0, 0, 28));
}

TEST_P(EitherServer, LeavesTheBodyToAModWhoseLayoutItDoesNotKnowAndSaysSoOnce) {
    Slot& slot = server->Connect(1, "one");
    // Where a longer structure has some entity, and not this function.
    slot.move->PM_TraceLine = nullptr;
    EXPECT_FALSE(Flies(slot, Ahead(Mode::Flight)));
    EXPECT_STREQ(InfoValue(slot.physInfo.Text(), kWireKey), "");
    EXPECT_THAT(server->Printed(), testing::MatchesRegex("hlinput: [^\n]*playermove_t[^\n]*\n"));
}

}  // namespace
}  // namespace hli::test
