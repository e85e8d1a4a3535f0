// Part of the adapter: what only hlsdk-portable's input does.
#pragma once

#include "client/sdk/mod.h"

// Its view code looks along these while the player is dead.
Vector dead_viewangles(0, 0, 0);  // NOLINT(misc-definitions-in-headers): only the adapter includes this.

namespace hli_portable {

static cvar_t* ladderMode = nullptr;

static void RegisterCvars() { ladderMode = gEngfuncs.pfnRegisterVariable("cl_laddermode", "2", FCVAR_ARCHIVE); }

// On a ladder a touch screen's sideways move does nothing (cl_laddermode 0), turns (1), or moves as usual (2).
static float SideMoveOnLadder(float side) {
    if (!ladderMode || ladderMode->value == 2 || hli_get_mode() != HLI_MODE_STANDARD)
        return side;
    const cl_entity_t* player = gEngfuncs.GetLocalPlayer();
    if (!player || player->curstate.movetype != MOVETYPE_FLY)
        return side;
    constexpr float kDegreesAtFullMove = 5;
    const float lookScale = gHUD.GetSensitivity() != 0 ? gHUD.GetSensitivity() : hli_sensitivity();
    if (ladderMode->value == 1)
        hli_look_event(-side * kDegreesAtFullMove / lookScale, 0);
    return 0;
}

#if HLI_SDK_HAS_PLAIN_MOTD
// Returns whether the click was used up.
static bool CloseMotdOnAttack() {
    if (!gHUD.m_MOTD.m_bShow || (hli_button_bits(0) & IN_ATTACK) == 0)
        return false;
    gHUD.m_MOTD.Reset();
    return true;
}

static void CreateMoveOrScrollMotd(float seconds, usercmd_t* command, int active, const hli_mod_state& state) {
    if (!gHUD.m_MOTD.m_bShow)
        return hli_create_move(seconds, command, active, &state);
    Vector before;
    Vector after;
    gEngfuncs.GetViewAngles(before);
    hli_create_move(seconds, command, active, &state);
    gEngfuncs.GetViewAngles(after);
    gHUD.m_MOTD.scroll += after.x - before.x;
    after.x = before.x;
    gEngfuncs.SetViewAngles(after);
    if (!state.aim_frozen)
        command->viewangles[0] = before.x;
}
#else
static bool CloseMotdOnAttack() { return false; }

static void CreateMoveOrScrollMotd(float seconds, usercmd_t* command, int active, const hli_mod_state& state) {
    hli_create_move(seconds, command, active, &state);
}
#endif

// A dead player looks around in dead_viewangles, and the engine's angles, which turn the corpse, stay as they are.
static void CreateMove(float seconds, usercmd_t* command, int active, hli_mod_state state, bool isDead) {
    Vector corpse;
    if (isDead) {
        state.aim_frozen = 1;
        gEngfuncs.GetViewAngles(corpse);
        gEngfuncs.SetViewAngles(dead_viewangles);
    }
    CreateMoveOrScrollMotd(seconds, command, active, state);
    gEngfuncs.GetViewAngles(dead_viewangles);
    if (isDead)
        gEngfuncs.SetViewAngles(corpse);
}

}  // namespace hli_portable
