// What a saved game or a level change keeps of a player: their own rules, the rules for all, and how they stood. It
// goes into the player's `message`, which is saved and which Half-Life never uses. Text that a mod has put there is
// left alone.
#pragma once

#include "server/core/player.h"

namespace hli::server {

void ReadSavedRules(Player& player);
void WriteSavedRules(const Player& player);

// Round the mod's own pfnSave, so that only the saved copy has the stance.
void SaveWithStance(Player& player, void (*save)(abi::edict_t*, void*), void* saveData);
// After the mod's own pfnRestore, which clears the view's roll.
void RestoreAngles(abi::edict_t& edict);
// Before each command. A body that has been loaded is held until its client has turned the view to match.
void ResumeStance(Player& player, const abi::usercmd_t& command);

}  // namespace hli::server
