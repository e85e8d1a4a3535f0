#pragma once

#include "common/modes.h"

namespace hli {

enum class Mode { Standard = HLI_MODE_STANDARD, Flight = HLI_MODE_FLIGHT, Wall = HLI_MODE_WALL };

// A set of modes, such as hli_allow, is a sum of these.
constexpr int ModeBit(Mode mode) { return 1 << static_cast<int>(mode); }

// The modes in which the hook moves a player.
inline constexpr int kHookedModes = ModeBit(Mode::Flight) | ModeBit(Mode::Wall);

}  // namespace hli
