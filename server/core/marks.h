// Keeps the marks of common/movement/marks.h on the map's brush entities.
#pragma once

#include "common/abi/server_functions.h"

namespace hli::server {

void WrapMarks(abi::DLL_FUNCTIONS& table);

}  // namespace hli::server
