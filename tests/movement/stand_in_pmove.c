/* Compiled as C89, which is how Valve's SDK has pm_shared.c. */
#include "tests/movement/stand_in_pmove.h"

#include "common/sdk/hlinput_pmove.h"

int StandInMove(playermove_t* pmove, int server) {
    const int moved = HLI_PlayerMove(pmove, server);
    pmove->flags = pmove->onground != -1 ? pmove->flags | FL_ONGROUND : pmove->flags & ~FL_ONGROUND;
    return moved;
}
