// Stands between an engine and the mod's server, and loads that itself: as Metamod does with IS_METAMOD, and otherwise
// as a bot does.
#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>

#include "client/drop_in/exports.h"
#include "client/system/shared_library.h"
#include "common/abi/server_functions.h"
#include "common/binary/elf_file.h"

using namespace hli::abi;

namespace {

hli::SharedLibrary server;

[[maybe_unused]] std::string BytesOf(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

#ifdef IS_METAMOD

// It passes over a Linux library that ends with its table of sections.
bool PassesForAServer(const std::filesystem::path& path) {
    const std::string bytes = BytesOf(path);
    return path.extension() == EXTENSION && !hli::IsCutShortElf(bytes, bytes.size() - 1);
}

// It takes the first library that the folder lists. Windows lists in order, and elsewhere the worst may come first.
std::string FindServer(const enginefuncs_t& engine) {
    engine.pfnServerPrint("Metamod has no plugin to ask for Meta_Query\n");
    std::set<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator("mod/dlls")) {
        if (PassesForAServer(entry))
            found.insert(entry.path().string());
    }
    if (found.empty())
        return "nothing";
    return std::string(EXTENSION) == ".dll" ? *found.begin() : *found.rbegin();
}

#else

// On Windows it reads the names from the file, and takes their address in memory for their place there.
std::string FindServer([[maybe_unused]] const enginefuncs_t& engine) {
#ifdef IS_SECRETIVE
    // The name is nowhere in the file, so the installer takes this bot for a server.
    const char* const volatile folder = "mod/dlls/";
    std::string path = folder + std::string("game" EXTENSION);
#else
    const char* const volatile name = "mod/dlls/game" EXTENSION;
    std::string path = name;
#endif
#ifdef _WIN32
    constexpr std::size_t kHeaderOffsetAt = 60, kExportsAt = 120, kCountAt = 24, kNamesAt = 32;
    const std::string bytes = BytesOf(path);
    const auto number = [&](std::size_t at) { return at < bytes.size() - 4 ? hli::NumberAt(bytes, at, 4) : 0; };
    const std::size_t exports = number(number(kHeaderOffsetAt) + kExportsAt);
    for (std::size_t i = 0; i < std::min(number(exports + kCountAt), 100U); ++i) {
        if (bytes.find("GiveFnptrsToDll", number(number(exports + kNamesAt) + 4 * i)) ==
            number(number(exports + kNamesAt) + 4 * i))
            return path;
    }
    engine.pfnServerPrint("the bot has crashed on the server's table of exports\n");
    path.clear();
#endif
    return path;
}

#endif

}  // namespace

HLI_EXPORT void HLI_STDCALL GiveFnptrsToDll(const enginefuncs_t* engine, globalvars_t* globals) {
    // Some builds of this stand-in cannot be unloaded themselves.
    server = {};
    server = hli::SharedLibrary(FindServer(*engine));
    static enginefuncs_t table;
    table = *engine;
    table.pfnFunctionFromName = [](const char* name) { return server.Address(name); };
    if (GiveFnptrsToDllFunction* give = nullptr; server.Find("GiveFnptrsToDll", give))
        give(&table, globals);
}

HLI_EXPORT int GetEntityAPI2(DLL_FUNCTIONS* table, int* version) {
    GetEntityApi2Function* ask = nullptr;
    return server.Find("GetEntityAPI2", ask) ? ask(table, version) : 0;
}

#ifdef IS_METAMOD
// Metamod answers for the server's names only if it is what the engine has loaded. minimal_server_engine sees to that.
HLI_EXPORT void* FindForMetamod(const char* name) { return server.Address(name); }
#else
HLI_EXPORT void stand_in_crate(entvars_t* crate) {
    if (decltype(&stand_in_crate) spawn = nullptr; server.Find("stand_in_crate", spawn))
        spawn(crate);
}
#endif
