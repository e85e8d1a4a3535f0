#pragma once

#include "tools/play/hud.h"
#include "tools/play/sandbox.h"

namespace hli::play {

// The default keys that matter in the present mode, and the jobs of a stick's first few buttons.
std::vector<KeyHelp> KeysFor(Sandbox& sandbox);

}  // namespace hli::play
