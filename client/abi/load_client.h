#pragma once

#include "client/abi/client_functions.h"
#include "client/system/shared_library.h"

namespace hli::abi {

struct GoldSrcExtras {
    int (*HUD_GetPlayerTeam)(int player) = nullptr;
    void* (*ClientFactory)() = nullptr;
};

// A client library's functions, from its table or by name, as an engine finds them. Those that it lacks are null.
ClientFunctions LoadClientFunctions(const SharedLibrary& library);
// Adds those that the library exports by name.
void FindClientFunctions(const SharedLibrary& library, ClientFunctions& functions);
GoldSrcExtras LoadGoldSrcExtras(const SharedLibrary& library);
// What F does.
void WriteGoldSrcTable(const ClientFunctions& functions, const GoldSrcExtras& extras, void* table);

// Fills each required function that is null with one that does nothing, and returns their names.
std::string FillMissingFunctions(ClientFunctions& functions);

}  // namespace hli::abi
