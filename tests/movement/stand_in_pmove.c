/* The line in a mod's source, compiled as C89, which is how Valve's SDK has pm_shared.c. */
#include "common/sdk/hlinput_pmove.h"
#include "server/hlinput.h"

struct playermove_s;

int stand_in_moves;

void PM_Move(struct playermove_s* pmove, int server) {
    if (!HLI_PlayerMove(pmove, server))
        ++stand_in_moves;
}

void StandInStart(void* functions, const void* engine, void* globals) { hli_server_add(functions, engine, globals); }
