#include "tests/stand_in_mod/server/pm_shared.h"

#ifdef MOD_HAS_HLINPUT
#include "common/abi/own_pmove.h"

enum { IN_ATTACK2 = 1 << 11 };
#include "afterburner.h"
#endif

// The mod's own movement is unlike any other: a slide along x, at a quarter of the forward move.
void PM_Move(hli::abi::playermove_t* move, [[maybe_unused]] int isServer) {
#ifdef MOD_HAS_HLINPUT
    if (HLI_PlayerMoveWith(move, isServer, Afterburner) != 0) {
        move->flags = move->onground != -1 ? move->flags | FL_ONGROUND : move->flags & ~FL_ONGROUND;
        return;
    }
#endif
    move->origin[0] += move->cmd.forwardmove / 4 * static_cast<float>(move->cmd.msec) / 1000;
}
