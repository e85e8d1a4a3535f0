#pragma once

#include "client/abi/types.h"

namespace hli {

// What a wrapped mod has set up for its own input code, which then reads the mouse and builds the command.
struct ModsInput {
    // Null unless the mod has registered this stock cvar.
    abi::Cvar* (*findCvar)(const char* name);
    bool (*hasCommand)(const char* name);
};

}  // namespace hli
