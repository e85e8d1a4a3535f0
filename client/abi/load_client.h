#pragma once

#include "client/abi/client_functions.h"
#include "client/system/shared_library.h"

namespace hli::abi {

// A client library's functions, from its table or by name, as an engine finds them. Those that it lacks are null.
ClientFunctions LoadClientFunctions(const SharedLibrary& library);

// Fills each required function that is null with one that does nothing, and returns their names.
std::string FillMissingFunctions(ClientFunctions& functions);

}  // namespace hli::abi
