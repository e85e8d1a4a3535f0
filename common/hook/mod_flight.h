// Flight mode in a mod. The craft is ours, and the mod still ducks, counts its timers down and knows where it is.
#pragma once

#include "common/hook/mod_legs.h"

namespace hli {

// Leaves the result in the playermove_t too, and the physics fit for nothing more.
MoveResult FlyRoundMod(const ModsPlayer& player, const MoveCommand& command, Physics& physics);

}  // namespace hli
