// A rolled or climbing player is sent, hit and seen from as their pose has it. Any other is left to the mod.
#pragma once

#include "server/core/player.h"

namespace hli::server {

// After a command. The SDKs add the punch to the view's Euler angles, and it belongs on the player's own axes.
void PutPunchOnOwnAxes(const Player& player);

void WrapPosing(abi::DLL_FUNCTIONS& table);

}  // namespace hli::server
