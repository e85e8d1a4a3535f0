// Two weapons that launch as Half-Life's do, whose one projectile is left in the player's euser1. A player's
// weaponanim chooses the rocket or the grenade.
#pragma once

#include <cmath>

#include "tests/stand_in_mod/server/util.h"

namespace stand_in {

enum Weapon { kNone, kRocket, kGrenade };

inline float pinTime = 0;

inline void Forward(float pitch, float yaw, float forward[3]) {
    constexpr float kRadians = 0.017453293F;
    forward[0] = std::cos(pitch * kRadians) * std::cos(yaw * kRadians);
    forward[1] = std::cos(pitch * kRadians) * std::sin(yaw * kRadians);
    forward[2] = -std::sin(pitch * kRadians);
}

// From just ahead of the eye.
inline void Launch(edict_t* player, const float ahead[3], float loft, float speed, const float inherited[3]) {
    static edict_t shot;
    shot = {};
    float way[3], origin[3];
    Forward(player->v.v_angle[0] - loft, player->v.v_angle[1], way);
    for (int axis = 0; axis < 3; ++axis) {
        origin[axis] = player->v.origin[axis] + player->v.view_ofs[axis] + ahead[axis] * 16;
        shot.v.velocity[axis] = way[axis] * speed + inherited[axis];
    }
    g_engfuncs.pfnSetOrigin(&shot, origin);
    shot.v.owner = player;
    shot.v.movetype = MOVETYPE_TOSS;
    shot.v.gravity = 0.5F;
    shot.v.nextthink = gpGlobals->time + 0.4F;
    player->v.euser1 = &shot;
}

inline void RunWeapon(edict_t* player) {
    entvars_t& vars = player->v;
    const bool attacks = (vars.button & 1) != 0;
    // What the player would use is looked for along the aim, so the tests can read it here.
    float* aim = vars.movedir;
    Forward(vars.v_angle[0], vars.v_angle[1], aim);
    if (vars.weaponanim == kRocket && attacks) {
        const float speed = vars.velocity[0] * aim[0] + vars.velocity[1] * aim[1] + vars.velocity[2] * aim[2];
        const float alongAim[3] = {aim[0] * speed, aim[1] * speed, aim[2] * speed};
        Launch(player, aim, 30, 250, alongAim);
    }
    if (vars.weaponanim == kGrenade && attacks && pinTime == 0)
        pinTime = gpGlobals->time;
    if (vars.weaponanim == kGrenade && !attacks && pinTime != 0) {
        pinTime = 0;
        Launch(player, aim, 10, 4 * (100 - vars.v_angle[0]), vars.velocity);
    }
}

inline int GetWeaponData(edict_t*, void* weapons) {
    static_cast<float*>(weapons)[12 * 22 + 19] = pinTime;
    return 1;
}

}  // namespace stand_in
