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
    return reinterpret_cast<decltype(&Initialize)>(dlsym(RTLD_NEXT, "Initialize"))(&engine, version);
}

// The engine prefers a table to names, and the wrapper has one.
HLI_EXPORT void GetClientAPI(ClientFunctions* table) {
    if (auto* const fill = reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "GetClientAPI")))
        fill(table);
    table->Initialize = reinterpret_cast<decltype(table->Initialize)>(&Initialize);
}
