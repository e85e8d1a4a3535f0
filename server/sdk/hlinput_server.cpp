// hlinput_add_to_server compiles this into a mod's server, and gives the mod's own entry points other names.
// clang-format off
#include "extdll.h"
#include "util.h"
// clang-format on

#include "server/sdk/hlinput_server.h"

#undef GetEntityAPI
#undef GetEntityAPI2
#undef Server_GetBlendingInterface

extern "C" {
int hli_mods_GetEntityAPI(DLL_FUNCTIONS* table, int version);
int hli_mods_GetEntityAPI2(DLL_FUNCTIONS* table, int* version);
int hli_mods_Server_GetBlendingInterface(int version, void* blending, void* studio, void* rotation, void* bones);
}

static int AddTo(DLL_FUNCTIONS* table, int isFilled) {
    if (isFilled != 0)
        hli_server_add(table, &g_engfuncs, gpGlobals);
    return isFilled;
}

#ifdef HLI_MOD_HAS_GetEntityAPI
HLI_SERVER_EXPORT int GetEntityAPI(DLL_FUNCTIONS* table, int version) {
    return AddTo(table, hli_mods_GetEntityAPI(table, version));
}
#endif

#ifdef HLI_MOD_HAS_GetEntityAPI2
HLI_SERVER_EXPORT int GetEntityAPI2(DLL_FUNCTIONS* table, int* version) {
    return AddTo(table, hli_mods_GetEntityAPI2(table, version));
}
#endif

#ifdef HLI_MOD_HAS_Server_GetBlendingInterface
HLI_SERVER_EXPORT int Server_GetBlendingInterface(int version, void* blending, void* studio, void* rotation,
                                                  void* bones) {
    const int hasOwn = hli_mods_Server_GetBlendingInterface(version, blending, studio, rotation, bones);
    return hli_server_wrap_blending(version, blending) | hasOwn;
}
#else
HLI_EXPORT_BLENDING
#endif
