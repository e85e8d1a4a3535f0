// Players whose client has no hlinput, or another release's.
#pragma once

#include "common/abi/studio.h"
#include "server/core/player.h"

namespace hli::server {

bool StatesOurWire(abi::edict_t& player);

// What overrules every source for one who is left to walk.
SomeRules RulesForWantOfClient(const Player& player);

// Fills in the reason, which has room for 128 bytes.
bool RefusesToConnect(Player& player, char* reason);
// Now and then. It tells them why they move as they do, or drops them.
void MindStockClient(Player& player);

// Their prediction would walk and fall, and be put back by every update. Told that it flies and rides a train, stock
// movement only carries on at the velocity that it was sent.
void SteadyStockClient(const abi::edict_t& player, abi::clientdata_t& sent);
void SteadyStockClient(const abi::edict_t& player, abi::EntityState& sentToThemselves);

}  // namespace hli::server
