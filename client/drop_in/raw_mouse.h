// On Windows, Xash3D puts the mouse into SDL's relative mode only for a client whose file imports SDL2.dll. It looks at
// our file and not at the mod's, so we do that for it. Without it, such a mod's view stops at the window's edge.
#pragma once

#include "client/abi/client_functions.h"

namespace hli {

// Changes `functions` if the original, which holds `inner`, needs that.
void KeepRawMouse(const abi::ClientFunctions& inner, abi::ClientFunctions& functions);

}  // namespace hli
