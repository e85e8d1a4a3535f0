#pragma once

#include "common/abi/player_move.h"

namespace hli {

// The bare client's stand-in for a mod's own PM_Move: the hook, and then plain walking, noclip, ladders, swimming and a
// dead body. It is like Half-Life's movement, but not the same. It leaves FL_ONGROUND, the touches and the water level
// up to date.
void MoveBarePlayer(abi::playermove_t& pm, int isServer);

}  // namespace hli
