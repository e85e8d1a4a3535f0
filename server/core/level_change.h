// Takes each player's own rules across a change of level in multiplayer. Xash3D connects everyone anew then, with a new
// userid, so a player is known by the address and port that they connect from.
#pragma once

#include "common/abi/server_functions.h"

namespace hli::server {

void WrapLevelChanges(abi::DLL_FUNCTIONS& table);

}  // namespace hli::server
