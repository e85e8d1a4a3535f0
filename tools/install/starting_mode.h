// The mode to start in is handed to the game once, in the file of settings that wait for it.
#pragma once

#include "tools/install/changes.h"

namespace hli {

// With no mode, takes back one that no game has taken.
void HandOverMode(Changes& changes, const std::filesystem::path& modFolder, std::optional<Mode> mode);

}  // namespace hli
