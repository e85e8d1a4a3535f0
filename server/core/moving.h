// Each command of each player goes through the movement hook, and their client is told the outcome.
#pragma once

#include "server/core/player.h"

namespace hli::server {

// Whether the mod's PlayerPostThink is running inside ours.
bool IsInPostThink();

void WrapMoving(abi::DLL_FUNCTIONS& table);

}  // namespace hli::server
