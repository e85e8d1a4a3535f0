// The mod's own server, which the wrapper has taken the place of. An engine finds each entity class, and each function
// that a saved game names, by name in the library that it loaded, so all of the original's names must seem to be ours.
#pragma once

#include <string>

#include "common/abi/server_functions.h"

namespace hli::server {

// Null if the original, or that function of it, is not there.
void* FindInOriginal(const char* name);
// Why the original could not be loaded. Empty if it was.
std::string ProblemWithOriginal();

// The table to give to the original.
const abi::enginefuncs_t* EngineForOriginal(const abi::enginefuncs_t* engine);
// After the original has had that table, since it may add to its own names then.
void OfferOriginalsNames();

}  // namespace hli::server
