// What a turned player launches, held against what an upright one does.
#include "common/pose/launch.h"
#include "tests/server/stand_in_server.h"

namespace hli::test {
namespace {

class Weapons : public StandInServer {
protected:
    enum Weapon { kRocket = 1, kGrenade };

    Weapons() { Start("wrapped"); }

    // A flier who moves along all three of their axes. Returns the projectile.
    const abi::entvars_t& Fire(Weapon weapon, const char* model, const Angles& view) {
        constexpr unsigned kFire = 1;
        player = &server->Connect(1, "one");
        player->edict.v.weaponanim = weapon;
        player->edict.v.viewmodel = ServerEngine::AllocString(model);
        MoveCommand command{view, {200, 0, 100}, 0, 0, {Mode::Flight, true, kUp, FromAngles(view) * kUp}};
        SpeedAloft(*player, command, 0.5);
        command.buttons = kFire;
        server->Hold(*player, command, 0.01);
        command.buttons = 0;
        if (weapon == kGrenade)
            server->Hold(*player, command, 0.01);
        return player->edict.v.euser1->v;
    }

    Vec3 Eye() const { return LoadVector(player->edict.v.origin) + LoadVector(player->edict.v.view_ofs); }

    void ExpectAsUpright(Weapon weapon, const char* model) {
        const abi::entvars_t upright = Fire(weapon, model, {});
        const Vec3 fromEye = LoadVector(upright.origin) - Eye();
        for (const Angles& view : {Angles{0, 0, 180}, {89, 40, 0}, {-30, 200, 90}, {-80, 10, -135}}) {
            const abi::entvars_t& shot = Fire(weapon, model, view);
            const Quat turn = FromAngles(view);
            EXPECT_LT(glm::distance(LoadVector(shot.velocity), turn * LoadVector(upright.velocity)), 0.1) << view.pitch;
            EXPECT_LT(glm::distance(LoadVector(shot.origin), Eye() + turn * fromEye), 0.01) << view.pitch;
            EXPECT_LT(DegreesBetween(FromAngles(LoadAngles(player->edict.v.v_angle)), turn), 0.01);
        }
    }

    Slot* player = nullptr;
};

TEST_F(Weapons, ARocketIsLoftedTowardThePlayersOwnUp) { ExpectAsUpright(kRocket, "models/v_rpg.mdl"); }
TEST_F(Weapons, AGrenadeLeavesAsItDoesOnAFloor) { ExpectAsUpright(kGrenade, "models/v_grenade.mdl"); }
TEST_F(Weapons, AGrenadeOfAnotherNameIsKnownByItsPin) { ExpectAsUpright(kGrenade, "models/v_dynamite.mdl"); }

TEST_F(Weapons, APlayerWithAGrenadeInHandUsesWhatTheyAimAt) {
    const Angles view{60, 40, 90};
    Fire(kGrenade, "models/v_grenade.mdl", view);
    for (const unsigned buttons : {unsigned{kUseButton}, 0U}) {
        server->Hold(*player, {view, {}, buttons, 0, {Mode::Flight, true, kUp, FromAngles(view) * kUp}}, 0.01);
        EXPECT_LT(DegreesBetween(LoadVector(player->edict.v.movedir), FromAngles(view) * kForward), 0.01) << buttons;
    }
}

TEST_F(Weapons, ARocketFallsTowardThePlayersFeetUntilItFirstThinks) {
    const abi::entvars_t& shot = Fire(kRocket, "models/v_rpg.mdl", {0, 0, 180});
    server->functions.pfnStartFrame();
    const float launched = shot.velocity[2];
    for (int frame = 0; frame < 100; ++frame) {
        server->Hold(*player, Ahead(Mode::Flight), 0.01);
        server->functions.pfnStartFrame();
    }
    // This engine has no gravity for it, so all that shows is what undoes the world's and adds the player's.
    EXPECT_NEAR(shot.velocity[2] - launched, 2 * 400 * 0.4, 8.1);
}

TEST(Loft, WhatLeavesAlongTheAimOrOnTheViewsOwnAxesIsLeftAlone) {
    const Vec3 moving{30, -200, 120};
    for (const Angles& view : {Angles{0, 0, 180}, {60, 40, 45}, {-30, 200, -90}}) {
        for (const Vec3& own : {Vec3{800, 0, 0}, Vec3{600, 0, 200}}) {
            EXPECT_FALSE(LoftedOnOwnAxes(FromAngles(view) * own, moving, view));
            EXPECT_FALSE(LoftedOnOwnAxes(FromAngles(view) * own + moving, moving, view));
        }
        EXPECT_FALSE(LoftedOnOwnAxes(Vec3{0}, moving, view));
    }
}

TEST(Loft, KeepsWhatTheThrowersOwnMotionHasAdded) {
    const Vec3 moving{30, -200, 120}, own{600, 0, 200};
    const Vec3 thrown = FromAngles({20, 70, 0}) * own + moving;
    const Vec3 turned = LoftedOnOwnAxes(thrown, moving, {20, 70, 100}).value_or(Vec3{0});
    EXPECT_LT(glm::distance(turned, FromAngles({20, 70, 100}) * own + moving), 1e-9);
}

}  // namespace
}  // namespace hli::test
