// Keeps each player's rules up to date with the map, with where they are and with who they are.
#pragma once

#include "server/core/player.h"

namespace hli::server {

// Before each command. It does what ApplyRules does, but only when something has changed.
void FollowRules(Player& player, const abi::usercmd_t& command);

void WrapRuling(abi::DLL_FUNCTIONS& table);

}  // namespace hli::server
