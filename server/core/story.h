// hli_story: the triggers that a walker below would touch are touched for a flier or a climber.
#pragma once

#include "server/core/player.h"

namespace hli::server {

// What a saved game keeps of it, as numbers with spaces between them.
ShortText SavedStory(const Player& player);
// Takes that back before the player's first command. A game from an earlier release has no text.
void ResumeStory(Player& player, std::string_view text);

// After WrapMoving.
void WrapStory(abi::DLL_FUNCTIONS& table);

}  // namespace hli::server
