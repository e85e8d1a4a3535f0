#pragma once

#include "client/abi/engine_functions.h"
#include "client/adapter.h"
#include "client/core/mods_input.h"

namespace hli {

// hli_init, also for a mod that keeps its own input code.
void StartClient(const abi::EngineFunctions& functions, const hli_mod_hooks& hooks, const ModsInput* modsInput);

}  // namespace hli
