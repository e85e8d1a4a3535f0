// The movement that the stand-in's client and server share.
#pragma once

#include "common/abi/player_move.h"

void PM_Move(hli::abi::playermove_t* move, int isServer);
