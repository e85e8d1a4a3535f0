// A mod's server. With MOD_HAS_HLINPUT it has the documented lines, and the recipes of docs/recipes.md.
#include <cstring>
#include <utility>

#include "client/drop_in/exports.h"
#include "tests/stand_in_mod/server/pm_shared.h"
#include "tests/stand_in_mod/server/util.h"
#include "tests/stand_in_mod/server/weapons.h"

#ifdef MOD_HAS_HLINPUT
#include "classes.h"
#include "server/sdk/hlinput_server.h"
#include "start_flight.h"

HLI_EXPORT_BLENDING
#endif

enginefuncs_t g_engfuncs;
globalvars_t* gpGlobals;

HLI_EXPORT void CrateThink(entvars_t* crate) { crate->health += 1; }

// An entity class. It saves its think function by name, as a saved game does, and calls what that name gives back.
HLI_EXPORT void stand_in_crate(entvars_t* crate) {
    crate->health = 41;
    const char* name = g_engfuncs.pfnNameForFunction(reinterpret_cast<void*>(&CrateThink));
    if (void* think = name ? g_engfuncs.pfnFunctionFromName(name) : nullptr)
        reinterpret_cast<decltype(&CrateThink)>(think)(crate);
}

HLI_EXPORT void HLI_STDCALL GiveFnptrsToDll(const enginefuncs_t* functions, globalvars_t* globals) {
    g_engfuncs = *functions;
    gpGlobals = globals;
}

// As in the SDKs, the speed of a fall is noted before each command, and hurts after the one that lands. It is
// kept where movement does not write.
static void NoteFall(edict_t* player) {
    if ((player->v.flags & FL_ONGROUND) == 0)
        player->v.speed = -player->v.velocity[2];
}

static void Land(edict_t* player) {
    if ((player->v.flags & FL_ONGROUND) != 0)
        player->v.dmg_take += std::exchange(player->v.speed, 0.0F);
}

HLI_EXPORT int GetEntityAPI2(DLL_FUNCTIONS* table, int*) {
    *table = {};
    table->pfnGameInit = table->pfnStartFrame = [] {};
    table->pfnServerDeactivate = [] {};
    table->pfnClientConnect = [](edict_t*, const char*, const char*, char*) { return 1; };
    table->pfnClientPutInServer = table->pfnClientDisconnect = [](edict_t*) {};
    table->pfnPlayerPreThink = NoteFall;
    table->pfnPlayerPostThink = [](edict_t* player) {
        stand_in::RunWeapon(player);
        Land(player);
    };
    table->pfnGetWeaponData = stand_in::GetWeaponData;
    table->pfnSetAbsBox = [](edict_t* edict) { edict->v.absmax[2] = 1; };
    table->pfnSave = [](edict_t* player, void* saved) { *static_cast<entvars_t*>(saved) = player->v; };
    table->pfnRestore = [](edict_t* player, void* saved, int) {
        player->v = *static_cast<entvars_t*>(saved);
        return 0;
    };
    table->pfnUpdateClientData = [](const edict_t* player, int, void* data) {
        std::memcpy(static_cast<clientdata_t*>(data)->view_ofs, player->v.view_ofs, sizeof player->v.view_ofs);
    };
    table->pfnAddToFullPack = [](void*, int, edict_t*, edict_t*, int, int, unsigned char*) { return 1; };
    table->pfnCmdStart = [](const edict_t*, const usercmd_t*, unsigned) {};
    table->pfnPM_FindTextureType = [](const char*) { return 'C'; };
    table->pfnPM_Move = PM_Move;
#ifdef MOD_HAS_HLINPUT
    table->pfnGameInit = [] { HLI_RegisterMovement(); };
    table->pfnPlayerPostThink = [](edict_t* player) {
        HLI_PublishMovement(player);
        Land(player);
    };
    table->pfnClientPutInServer = [](edict_t* player) {
        if (player->v.playerclass > 0)
            SetClass(player, static_cast<PlayerClass>(player->v.playerclass - 1));
    };
    table->pfnTouch = [](edict_t*, edict_t* other) { StartFlight(other); };
    hli_server_wrap(table);
#endif
    return 1;
}
