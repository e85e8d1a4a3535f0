// The movement hook, compiled against our own declaration of playermove_t.
#pragma once

#include "common/abi/player_move.h"

// The header below is written in a mod's names.
using namespace hli::abi;  // NOLINT(google-build-using-namespace)

#include "common/sdk/hlinput_pmove.h"
