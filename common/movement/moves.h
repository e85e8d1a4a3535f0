#pragma once

#include "common/math/rotation.h"

namespace hli {

// A command's three moves, in units a second.
struct Moves {
    double forward = 0;
    double side = 0;  // to the right
    double up = 0;
};

// Stock movement discards the command's roll. These are the moves that make it go the way a rolled player sees.
// With no roll they are unchanged. In noclip and under water the body moves freely in all three dimensions.
Moves MovesForStockMovement(const Moves& seen, const Angles& view, bool movesFreely);

}  // namespace hli
