// hlinput_server_drop_in: takes the place of a mod's server, and runs the movement hook in front of it.
#include <exception>
#include <utility>

#include "common/abi/server_functions.h"
#include "common/binary/drop_in.h"
#include "server/drop_in/original.h"
#include "server/hlinput.h"

#ifdef _WIN32
#define HLI_EXPORT extern "C" __declspec(dllexport)
#else
#define HLI_EXPORT extern "C" __attribute__((visibility("default")))
#endif

#ifdef _MSC_VER
#pragma comment(linker, "/EXPORT:GiveFnptrsToDll=_GiveFnptrsToDll@8")
#endif

using namespace hli;
using namespace hli::abi;
using namespace hli::server;

namespace {

// Read through a volatile, so that the bytes that the installer looks for stay in the file.
const char* const volatile marker = kServerDropInMarker;

const enginefuncs_t* engine = nullptr;
globalvars_t* globals = nullptr;
DLL_FUNCTIONS inner{};
bool isAskingOriginal = false;

template <typename Function>
Function* Find(const char* name) noexcept try {
    return reinterpret_cast<Function*>(FindInOriginal(name));
} catch (const std::exception&) {
    return nullptr;
}

// An old server has only the first of the two ways to ask.
bool AskOriginalForItsFunctions() {
    int version = kServerInterfaceVersion;
    if (auto* ask = Find<GetEntityApi2Function>("GetEntityAPI2"); ask && ask(&inner, &version) != 0)
        return true;
    auto* ask = Find<GetEntityApiFunction>("GetEntityAPI");
    return ask && ask(&inner, kServerInterfaceVersion) != 0;
}

int FillTable(DLL_FUNCTIONS* table, int version) {
    isAskingOriginal = true;
    const bool isFilled = table && version == kServerInterfaceVersion && AskOriginalForItsFunctions();
    isAskingOriginal = false;
    if (!isFilled)
        return 0;
    *table = inner;
    hli_server_add(table, engine, globals);
    return 1;
}

}  // namespace

HLI_EXPORT void HLI_STDCALL GiveFnptrsToDll(const enginefuncs_t* functions, globalvars_t* variables) try {
    engine = functions;
    globals = variables;
    auto* give = Find<GiveFnptrsToDllFunction>("GiveFnptrsToDll");
    if (!give || *marker == '\0') {
        const std::string problem = ProblemWithOriginal();
        return engine->pfnServerPrint(("hlinput: error: the mod's own server cannot be loaded: " +
                                       (problem.empty() ? "it lacks GiveFnptrsToDll" : problem) + ".\n")
                                          .c_str());
    }
    give(EngineForOriginal(functions), variables);
    OfferOriginalsNames();
} catch (const std::exception& failure) {
    functions->pfnServerPrint(failure.what());
}

// On Linux the original's own calls of these two names come here, as when it builds one of them on the other.
HLI_EXPORT int GetEntityAPI(DLL_FUNCTIONS* table, int version) {
    return isAskingOriginal ? Find<GetEntityApiFunction>("GetEntityAPI")(table, version) : FillTable(table, version);
}

HLI_EXPORT int GetEntityAPI2(DLL_FUNCTIONS* table, int* version) {
    return isAskingOriginal ? Find<GetEntityApi2Function>("GetEntityAPI2")(table, version)
                            : FillTable(table, std::exchange(*version, kServerInterfaceVersion));
}

// Xash3D looks for this one before it calls GiveFnptrsToDll.
HLI_EXPORT int GetNewDLLFunctions(void* table, int* version) {
    auto* ask = Find<int(void*, int*)>("GetNewDLLFunctions");
    return ask ? ask(table, version) : 0;
}

HLI_EXPORT int Server_GetBlendingInterface(int version, void* blending, void* studio, void* rotation, void* bones) {
    auto* ask = Find<decltype(Server_GetBlendingInterface)>("Server_GetBlendingInterface");
    const int hasOwn = ask ? ask(version, blending, studio, rotation, bones) : 0;
    return hli_server_wrap_blending(version, blending) | hasOwn;
}
