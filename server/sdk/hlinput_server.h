/* The server's half of the movement hook: it chooses the modes, and tells each client. Include it after util.h.
 *
 *     GameDLLInit, in game.cpp:          HLI_RegisterMovement();
 *     PlayerPostThink, in client.cpp:    HLI_PublishMovement(pEntity);
 */
#ifndef HLINPUT_SERVER_H
#define HLINPUT_SERVER_H

#include <string.h>

#include "common/movement/hook.h"

/* hli_allow is a sum: 2 for flight, 4 for wall walking. */
static __inline void HLI_RegisterMovement(void) {
    static char name[] = "hli_allow";
    static char both[] = "6";
    static cvar_t allow = {name, both, FCVAR_SERVER, 0, NULL};
    g_engfuncs.pfnCVarRegister(&allow);
}

static __inline void hli_sv_publish(const edict_t* player, const char* key, const char* value) {
    if (strcmp(g_engfuncs.pfnGetPhysicsKeyValue(player, key), value) != 0)
        g_engfuncs.pfnSetPhysicsKeyValue(player, key, value);
}

/* It runs after every command, so a spawn, a loaded game, a new level and a changed cvar need no line of their own. */
static __inline void HLI_PublishMovement(const edict_t* player) {
    const float allow = g_engfuncs.pfnCVarGetFloat("hli_allow");
    char modes[2] = "0";
    if (allow > 0 && allow < 8)
        modes[0] = (char)('0' + (int)allow);
    hli_sv_publish(player, HLI_ALLOWED_MODES_KEY, modes);
    hli_sv_publish(player, HLI_SURFACE_KEY, hli_surface_value());
}

#endif
