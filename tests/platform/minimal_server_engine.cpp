// The least engine that loads a server library. It spawns the stand-in's entity by its name, as a map would.
// usage: minimal_server_engine LIBRARY
#include <cstdio>

#include "client/system/shared_library.h"
#include "common/abi/server_functions.h"

#ifndef _WIN32
#include <dlfcn.h>
#endif

using namespace hli::abi;

namespace {

hli::SharedLibrary library;

// On Windows an engine reads these names from the file that it loaded, where a wrapper has none of the mod's.
const char* NameForFunction([[maybe_unused]] void* function) {
#ifdef _WIN32
    return nullptr;
#else
    Dl_info info{};
    return dladdr(function, &info) != 0 ? info.dli_sname : nullptr;
#endif
}

}  // namespace

int main(int argc, char** argv) {
    library = hli::SharedLibrary(argc == 2 ? argv[1] : "");
    GiveFnptrsToDllFunction* give = nullptr;
    GetEntityApi2Function* ask = nullptr;
    if (!library.Find("GiveFnptrsToDll", give) || !library.Find("GetEntityAPI2", ask)) {
        std::printf("that is no server: %s\n", library.Error().c_str());
        return 1;
    }

    static enginefuncs_t engine{};
    static globalvars_t globals{};
    engine.pfnServerPrint = [](const char* text) { std::printf("%s", text); };
    engine.pfnCVarRegister = [](cvar_t* cvar) { std::printf("cvar %s\n", cvar->name); };
    engine.pfnCVarGetPointer = [](const char*) -> cvar_t* { return nullptr; };
    engine.pfnAddServerCommand = [](const char*, void (*)()) {};
    engine.pfnNameForFunction = NameForFunction;
    engine.pfnFunctionFromName = [](const char* name) { return library.Address(name); };
    give(&engine, &globals);

    DLL_FUNCTIONS functions{};
    int version = kServerInterfaceVersion;
    void (*spawn)(entvars_t*) = nullptr;
    if (ask(&functions, &version) == 0 || !library.Find("stand_in_crate", spawn))
        return 1;
    functions.pfnGameInit();
    entvars_t crate{};
    spawn(&crate);
    std::printf("the crate has %.0f health\n", static_cast<double>(crate.health));
}
