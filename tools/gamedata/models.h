// Studio models of version 10, made of boxes.
#pragma once

#include <string>

namespace hli::gamedata {

// It has hitboxes, aims, walks and crouches, with the sequences that the SDKs look for.
std::string PlayerModel();

// A gun at the lower right of the view.
std::string ViewModel();

// A gun in the hand of the player's model. The SDKs crash when they draw a player whose weapon has none.
std::string HeldModel();

}  // namespace hli::gamedata
