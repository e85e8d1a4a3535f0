/* The server's half of the movement hook: it keeps the rules, and tells each client. hlinput_add_to_server does
 * all of this. Without CMake, include it after util.h.
 *
 *     GameDLLInit, in game.cpp:          HLI_RegisterMovement();
 *     PlayerPostThink, in client.cpp:    HLI_PublishMovement(pEntity);
 *     GetEntityAPI and GetEntityAPI2, in cbase.cpp, after the table is filled in:    hli_server_wrap(pFunctionTable);
 *     Anywhere in cbase.cpp, outside a function:    HLI_EXPORT_BLENDING
 *
 * It also brings server/hlinput.h, which has the calls for one player's rules and state. */
#ifndef HLINPUT_SERVER_H
#define HLINPUT_SERVER_H

#include "common/movement/hook.h"
#include "server/hlinput.h"

static __inline void HLI_RegisterMovement(void) { hli_server_init(&g_engfuncs, gpGlobals); }

static __inline void HLI_PublishMovement(const edict_t* player) { hli_server_after_command(player); }

#ifdef _WIN32
#define HLI_SERVER_EXPORT extern "C" __declspec(dllexport)
#else
#define HLI_SERVER_EXPORT extern "C" __attribute__((visibility("default")))
#endif

/* For a mod that has no Server_GetBlendingInterface of its own. */
#define HLI_EXPORT_BLENDING                                                                               \
    HLI_SERVER_EXPORT int Server_GetBlendingInterface(int version, void* blending, void*, void*, void*) { \
        return hli_server_wrap_blending(version, blending);                                               \
    }

#endif
