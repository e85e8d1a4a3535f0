#include "tests/stand_in_mod/server/pm_shared.h"

extern "C" __attribute__((visibility("default"))) void HUD_PlayerMove(hli::abi::playermove_t* move, int isServer) {
    PM_Move(move, isServer);
}
