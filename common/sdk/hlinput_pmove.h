/* Flight and wall walking for a mod's shared movement, in a build without CMake. Include it in pm_shared.c, and let it
 * have each command first, in PM_Move:
 *
 *     if (HLI_PlayerMove(pmove, server))
 *         PM_UpdateStepSound();
 *     else
 *         PM_PlayerMove(...);
 *
 * It calls PM_Move again for the mod's own movement, and returns 0 to that call. The server also needs
 * hlinput_server.h. It compiles as C and as C++. */
#ifndef HLINPUT_PMOVE_H
#define HLINPUT_PMOVE_H

#include "common/movement/hook.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef void (*hli_move_function)(void* pmove, int server);

int hli_move_round(void* pmove, int server, hli_move_function mods_move, hli_flight_function fly);

#ifdef __cplusplus
}
#endif

/* Returns 1 if the player has been moved, and 0 if the mod is to do that now. */
#define HLI_PlayerMove(pmove, server) HLI_PlayerMoveWith(pmove, server, 0)

/* The same, with the mod's own physics in flight. The function's context is the playermove_t. */
#define HLI_PlayerMoveWith(pmove, server, fly) hli_move_round(pmove, server, (hli_move_function)PM_Move, fly)

#endif
