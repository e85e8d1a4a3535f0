// Lets a map's own logic switch a zone. That logic is private to the mod, and a trigger_multiple does nothing when it
// is fired, so hidden stock entities answer for the zone. The mod saves them like any others.
#pragma once

#include "server/core/engine.h"

namespace hli::server {

// The mod's own functions, which make and ask those entities.
void UseModForSwitches(const abi::DLL_FUNCTIONS& table);

// The master may be empty.
void AddSwitches(abi::edict_t& zone, bool startsOff, const ShortText& master);

bool HasSwitches(const abi::edict_t& zone);
// A master can be a team's.
bool IsSwitchedOn(const abi::edict_t& zone, abi::edict_t& player);

// The name of a master that the map lacks, or an empty text. As in the stock game, such a master holds nothing back.
ShortText DropMissingMaster(abi::edict_t& zone);

}  // namespace hli::server
