#pragma once

#include "client/abi/client_functions.h"

namespace hli {

// The least that a client can be: the input layer, a plain view, and no HUD, weapons or prediction.
abi::ClientFunctions BareModFunctions();

}  // namespace hli
