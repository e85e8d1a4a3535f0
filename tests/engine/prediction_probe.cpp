// A client library that measures prediction in Xash3D, which only draws its own figure on the screen. It links to the
// real client, as libinner_client.so beside it, and so the engine finds every other export there.
//
// For each state that the server sends, it prints "prediction ERROR AHEAD speed SPEED": the distance from where the
// same command was first predicted to end, the number of later commands already predicted, and the speed along x and y.
#include <dlfcn.h>

#include <array>
#include <cmath>
#include <cstdio>

#include "client/abi/client_functions.h"

namespace {

// The start of the engine's local_state_t.
struct LocalState {
    int header[4];
    float origin[3];
    float rest[78];  // of the entity_state_t
    float clientOrigin[3], velocity[3];
};

using PostRunCmd = void(LocalState*, LocalState*, void*, int, double, unsigned);

std::array<LocalState, 1024> firstPredicted;
unsigned previousCommand = 0;
unsigned lastReported = 0;

void Report(const LocalState& fromServer, unsigned command) {
    const float* actual = fromServer.origin;
    const float* predicted = firstPredicted[command % firstPredicted.size()].origin;
    const float error = std::hypot(actual[0] - predicted[0], actual[1] - predicted[1], actual[2] - predicted[2]);
    std::printf("prediction %.4f %u speed %.1f\n", static_cast<double>(error), previousCommand - command,
                static_cast<double>(std::hypot(fromServer.velocity[0], fromServer.velocity[1])));
    std::fflush(stdout);
    lastReported = command;
}

}  // namespace

// The engine's random seed is the command's number.
extern "C" __attribute__((visibility("default"))) void HUD_PostRunCmd(LocalState* from, LocalState* to, void* cmd,
                                                                      int firstRun, double time, unsigned command) {
    static auto* const inner = reinterpret_cast<PostRunCmd*>(dlsym(RTLD_NEXT, "HUD_PostRunCmd"));
    const bool startsFromServer = command < previousCommand;
    if (startsFromServer && command - 1 != lastReported)
        Report(*from, command - 1);
    if (firstRun != 0)
        firstPredicted[command % firstPredicted.size()] = *to;
    previousCommand = command;
    inner(from, to, cmd, firstRun, time, command);
}

// The engine prefers a table to names, and the wrapper has one.
extern "C" __attribute__((visibility("default"))) void GetClientAPI(hli::abi::ClientFunctions* table) {
    if (auto* const fill = reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "GetClientAPI")))
        fill(table);
    table->HUD_PostRunCmd = reinterpret_cast<decltype(table->HUD_PostRunCmd)>(&HUD_PostRunCmd);
}
