// A mod's own client for the wrapper to load. It holds a button that hlinput never sets.
#include "client/abi/load_client.h"
#include "client/drop_in/exports.h"

using namespace hli::abi;

#ifdef NEEDS_A_LIBRARY
extern "C" int Needed();
HLI_EXPORT int CallNeeded() { return Needed(); }
#endif

HLI_EXPORT void GetClientAPI(ClientFunctions* table) {
    constexpr std::uint16_t kOwnButton = 4096;
    *table = {};
    table->Initialize = [](const EngineFunctions*, int version) -> int { return version == kInterfaceVersion; };
    table->CL_CreateMove = [](float, UserCmd* command, int) { command->buttons = kOwnButton; };
    FillMissingFunctions(*table);
}
