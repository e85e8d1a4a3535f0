// Makes what a turned player throws or launches leave as it does for an upright one. A mod's weapon code also traces
// through the world, which cannot be turned, so it gets the player's own frame only where nothing else is fired.
#pragma once

#include "server/core/player.h"

namespace hli::server {

void WrapWeapons(abi::DLL_FUNCTIONS& table);

}  // namespace hli::server
