// What the two shared libraries have in common: the names that an engine looks for, which lead to a table.
#pragma once

#include "client/abi/client_functions.h"

#ifdef _WIN32
#define HLI_EXPORT extern "C" __declspec(dllexport)
#else
#define HLI_EXPORT extern "C" __attribute__((visibility("default")))
#endif

namespace hli {

// Each library defines this. Only optional functions may be null.
const abi::ClientFunctions& LibraryFunctions() noexcept;

// The SDKs' g_iAlive, turned round: a spectator keeps the aim.
inline bool IsAimFrozen(const abi::ClientData& player) { return player.deadFlag != 0 && player.observerMode == 0; }

}  // namespace hli
