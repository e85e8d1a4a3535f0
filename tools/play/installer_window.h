// What the program shows when it is started with no command: the mods that it finds, each with one click to install.
#pragma once

#include "tools/install/find_mods.h"

namespace hli::play {

// `dropped` is what the player dropped on the program. Returns false, having done nothing, if there is no display.
bool ShowInstaller(const Folders& dropped);

}  // namespace hli::play
