#pragma once

#include "client/abi/client_functions.h"

namespace hli {

// Whose code builds the command: the mod's own, or ours by way of the adapter.
enum class InputCode { Mods, Ours };

// A compiled mod's functions, with those for input and the view going through the input layer.
// All that are required must be there. The others stay as the mod has them, or lacks them.
abi::ClientFunctions WrappedModFunctions(const abi::ClientFunctions& inner, InputCode input);

}  // namespace hli
