#pragma once

#include "client/abi/client_functions.h"

namespace hli {

// The least that a client can be: the input layer, a plain view, the instruments, and no weapons or movement.
abi::ClientFunctions BareModFunctions();

}  // namespace hli
