// A mod's server, with the habits of real ones that matter to a wrapper.
#include "client/drop_in/exports.h"
#include "common/abi/server_functions.h"

using namespace hli::abi;

#ifdef NEEDS_A_LIBRARY
extern "C" int Needed();
HLI_EXPORT int CallNeeded() { return Needed(); }
#endif

namespace {

enginefuncs_t engine;
// The SDK registers its messages once for each time that the library is loaded.
bool hasRegistered = false;

}  // namespace

HLI_EXPORT void CrateThink(entvars_t* crate) { crate->health += 1; }

// An entity class. It saves its think function by name, as a saved game does, and calls what that name gives back.
HLI_EXPORT void stand_in_crate(entvars_t* crate) {
    crate->health = 41;
    const char* name = engine.pfnNameForFunction(reinterpret_cast<void*>(&CrateThink));
    if (void* think = name ? engine.pfnFunctionFromName(name) : nullptr)
        reinterpret_cast<decltype(&CrateThink)>(think)(crate);
}

HLI_EXPORT void HLI_STDCALL GiveFnptrsToDll(const enginefuncs_t* functions, globalvars_t*) { engine = *functions; }

HLI_EXPORT int GetEntityAPI(DLL_FUNCTIONS* table, int) {
    *table = {};
    table->pfnGameInit = [] {
        if (!hasRegistered)
            engine.pfnServerPrint("registered the messages, and read sound/materials.txt\n");
        hasRegistered = true;
    };
    return 1;
}

// Through a pointer, so that the call goes by the exported name as it does in an unoptimised build.
HLI_EXPORT int GetEntityAPI2(DLL_FUNCTIONS* table, int* version) {
    GetEntityApiFunction* const volatile older = GetEntityAPI;
    return older(table, *version);
}
