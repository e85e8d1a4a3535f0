// Two weapons that launch as Half-Life's do, whose one projectile is left in the player's euser1. A player's
// weaponanim chooses the rocket or the grenade.
#pragma once

#include <cmath>

#include "common/math/rotation.h"
#include "tests/stand_in_mod/server/util.h"

namespace stand_in {

enum Weapon { kNone, kRocket, kGrenade };

inline float pinTime = 0;

inline hli::Vec3 Forward(double pitch, double yaw) {
    const double down = glm::radians(pitch), left = glm::radians(yaw);
    return {std::cos(down) * std::cos(left), std::cos(down) * std::sin(left), -std::sin(down)};
}

inline void Launch(edict_t* player, const hli::Vec3& ahead, const hli::Vec3& velocity) {
    static edict_t shot;
    shot = {};
    float origin[3];
    hli::StoreVector(hli::LoadVector(player->v.origin) + hli::LoadVector(player->v.view_ofs) + ahead * 16.0, origin);
    g_engfuncs.pfnSetOrigin(&shot, origin);
    hli::StoreVector(velocity, shot.v.velocity);
    shot.v.owner = player;
    shot.v.movetype = hli::abi::MOVETYPE_TOSS;
    shot.v.gravity = 0.5F;
    shot.v.nextthink = gpGlobals->time + 0.4F;
    player->v.euser1 = &shot;
}

inline void RunWeapon(edict_t* player) {
    const entvars_t& vars = player->v;
    const bool attacks = (vars.button & 1) != 0;
    const double pitch = vars.v_angle[0], yaw = vars.v_angle[1];
    const hli::Vec3 aim = Forward(pitch, yaw), velocity = hli::LoadVector(vars.velocity);
    // What the player would use is looked for along the aim.
    hli::StoreVector(aim, player->v.movedir);
    if (vars.weaponanim == kRocket && attacks)
        Launch(player, aim, Forward(pitch - 30, yaw) * 250.0 + aim * glm::dot(velocity, aim));
    if (vars.weaponanim == kGrenade && attacks && pinTime == 0)
        pinTime = gpGlobals->time;
    if (vars.weaponanim == kGrenade && !attacks && pinTime != 0) {
        pinTime = 0;
        Launch(player, Forward(pitch - 10, yaw), Forward(pitch - 10, yaw) * (4 * (100 - pitch)) + velocity);
    }
}

inline int GetWeaponData(edict_t*, void* weapons) {
    static_cast<float*>(weapons)[12 * 22 + 19] = pinTime;
    return 1;
}

}  // namespace stand_in
