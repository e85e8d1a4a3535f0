#pragma once

#include "client/abi/client_functions.h"

namespace hli {

// A compiled mod's functions, with those for input and the view going through the input layer.
// All that are required must be there. The others stay as the mod has them, or lacks them.
abi::ClientFunctions WrappedModFunctions(const abi::ClientFunctions& inner);

}  // namespace hli
