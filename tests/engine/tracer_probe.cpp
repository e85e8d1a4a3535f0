// A client library that prints "tracer X Y Z" for the start of each tracer that reaches the engine. It links to the
// real client, as libinner_client.so beside it, and so the engine finds every other export there.
#include <dlfcn.h>

#include <cstdio>

#include "client/abi/client_functions.h"
#include "client/abi/engine_functions.h"
#include "client/drop_in/exports.h"
#include "common/abi/studio.h"

using namespace hli::abi;

namespace {

EngineFunctions engine{};
EffectFunctions effects{};
decltype(ClientFunctions::Initialize) tablesInitialize = nullptr;

void PrintTracer(float* start, float*) {
    std::printf("tracer %f %f %f\n", start[0], start[1], start[2]);
    std::fflush(stdout);
}

}  // namespace

HLI_EXPORT int Initialize(EngineFunctions* functions, int version) {
    constexpr std::size_t kEffectsTable = 1;
    engine = *functions;
    effects = *static_cast<const EffectFunctions*>(engine.subTables[kEffectsTable]);
    effects.drawTracer = PrintTracer;
    engine.subTables[kEffectsTable] = &effects;
    void* const inner = tablesInitialize ? reinterpret_cast<void*>(tablesInitialize) : dlsym(RTLD_NEXT, "Initialize");
    return reinterpret_cast<decltype(&Initialize)>(inner)(&engine, version);
}

// The engine prefers a table to names, and both drop-ins have one.
HLI_EXPORT void GetClientAPI(ClientFunctions* table) {
    if (auto* const fill = reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "GetClientAPI"))) {
        fill(table);
        tablesInitialize = table->Initialize;
    }
    table->Initialize = reinterpret_cast<decltype(table->Initialize)>(&Initialize);
}
