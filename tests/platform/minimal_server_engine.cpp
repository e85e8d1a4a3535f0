// The least engine that loads a server library. It spawns the stand-in's entity by its name, as a map would.
// usage: minimal_server_engine LIBRARY [restart|wait]
// It can load the library a second time, as GoldSrc does, or keep it loaded until its input ends.
#include <cstdio>
#include <filesystem>
#include <map>

#include "client/system/shared_library.h"
#include "common/abi/server_functions.h"

#ifndef _WIN32
#include <dlfcn.h>
#endif

using namespace hli::abi;

namespace {

hli::SharedLibrary library;
void* (*findForMetamod)(const char*) = nullptr;
std::map<std::string, cvar_t*> cvars;

void* FindInServer(const char* name) {
    void* found = library.Address(name);
    return found || !findForMetamod ? found : findForMetamod(name);
}

// On Windows an engine reads these names from the file that it loaded, where a wrapper has none of the mod's.
const char* NameForFunction([[maybe_unused]] void* function) {
#ifdef _WIN32
    return nullptr;
#else
    Dl_info info{};
    return dladdr(function, &info) != 0 ? info.dli_sname : nullptr;
#endif
}

bool Start(const std::string& path) {
    library = hli::SharedLibrary(path);
    GiveFnptrsToDllFunction* give = nullptr;
    GetEntityApi2Function* ask = nullptr;
    if (!library.Find("GiveFnptrsToDll", give) || !library.Find("GetEntityAPI2", ask)) {
        std::printf("that is no server: %s\n", library.Error().c_str());
        return false;
    }
    if (library.Find("FindForMetamod", findForMetamod) &&
        !std::filesystem::equivalent(hli::SharedLibrary::PathHolding(library.Address("FindForMetamod")), path))
        findForMetamod = nullptr;

    static enginefuncs_t engine{};
    static globalvars_t globals{};
    engine.pfnServerPrint = [](const char* text) { std::printf("%s", text); };
    engine.pfnCVarRegister = [](cvar_t* cvar) {
        std::printf("cvar %s.\n", cvar->name);
        cvars.emplace(cvar->name, cvar);
    };
    engine.pfnCVarGetString = [](const char* name) { return cvars.count(name) != 0 ? cvars[name]->string : ""; };
    engine.pfnCVarGetPointer = [](const char* name) { return cvars.count(name) != 0 ? cvars[name] : nullptr; };
    engine.pfnAddServerCommand = [](const char* name, void (*)()) { std::printf("command %s.\n", name); };
    engine.pfnNameForFunction = NameForFunction;
    engine.pfnFunctionFromName = FindInServer;
    give(&engine, &globals);

    DLL_FUNCTIONS functions{};
    int version = kServerInterfaceVersion;
    const auto spawn = reinterpret_cast<void (*)(entvars_t*)>(FindInServer("stand_in_crate"));
    if (ask(&functions, &version) == 0 || !spawn)
        return false;
    functions.pfnGameInit();
    // As a plugin of Metamod's looks for them.
    for (const char* call : {"hli_set_rule", "hli_set_gravity", "hli_get_rule", "hli_clear_rule", "hli_clear_rules",
                             "hli_get_player_state"})
        std::printf("%s %s\n", library.Address(call) ? "exports" : "lacks", call);
    entvars_t crate{};
    spawn(&crate);
    std::printf("the crate has %.0f health\n", static_cast<double>(crate.health));
    return std::fflush(stdout) == 0;
}

}  // namespace

int main(int argc, char** argv) {
    const std::string then = argc == 3 ? argv[2] : "";
    if (argc < 2 || !Start(argv[1]))
        return 1;
    while (then == "wait" && std::getchar() != EOF) {
    }
    cvars.clear();
    library = {};
    return then != "restart" || Start(argv[1]) ? 0 : 1;
}
