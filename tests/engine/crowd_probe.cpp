// A server library that fills every free slot with a bot that runs about, and times the frames. It links to the real
// server, as libinner_server.so beside it. It prints "crowd BOTS FRAME RULES MOVES": the median
// nanoseconds of a whole frame, of its CmdStart calls, where the rules are followed, and of its PM_Move calls.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <vector>

#include "client/drop_in/exports.h"
#include "common/abi/server_functions.h"
#include "tests/engine/inner_server.h"

using namespace hli::abi;

namespace {

constexpr int kWarmFrames = 200;
constexpr int kTimedFrames = 600;

const enginefuncs_t* engine = nullptr;
DLL_FUNCTIONS inner{};
std::vector<edict_t*> bots;
int frames = 0;

struct Times {
    double now = 0;
    std::vector<double> ofFrames;

    template <typename Work>
    void Add(const Work& work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        now += std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
    }
    double Median() {
        std::sort(ofFrames.begin(), ofFrames.end());
        return ofFrames[ofFrames.size() / 2];
    }
} whole, rules, moves;

double ThreadsTime() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e9 + static_cast<double>(time.tv_nsec);
}

void AddBots() {
    for (int index = 0; index < 31; ++index) {
        edict_t* bot = engine->pfnCreateFakeClient("bot");
        char refusal[128];
        if (!bot || inner.pfnClientConnect(bot, "bot", "127.0.0.1", refusal) == 0)
            return;
        inner.pfnClientPutInServer(bot);
        const int row = index / 6;
        const vec3_t origin{static_cast<float>(index % 6) * 640 - 1600, static_cast<float>(row) * 640 - 1900, 37};
        engine->pfnSetOrigin(bot, origin);
        bots.push_back(bot);
    }
}

void StartFrame() {
    static double started = 0;
    const double time = ThreadsTime();
    whole.now = time - started;
    started = time;
    // The clock starts when the player has joined.
    frames += frames > 0 || rules.now > 0 ? 1 : 0;
    if (frames == kWarmFrames / 2)
        AddBots();
    for (Times* times : {&whole, &rules, &moves}) {
        times->ofFrames.resize(frames > kWarmFrames ? times->ofFrames.size() : 0);
        times->ofFrames.push_back(times->now);
        times->now = 0;
    }
    if (frames == kWarmFrames + kTimedFrames) {
        std::printf("crowd %zu %.0f %.0f %.0f end\n", bots.size(), whole.Median(), rules.Median(), moves.Median());
        std::fflush(stdout);
    }
    // Each runs round a circle of its own.
    const vec3_t angles{0, std::fmod(static_cast<float>(frames) * 0.6F, 360.0F), 0};
    for (edict_t* bot : bots)
        engine->pfnRunPlayerMove(bot, angles, 400, 0, 0, 0, 0, 10);
    inner.pfnStartFrame();
}

}  // namespace

HLI_EXPORT void GiveFnptrsToDll(const enginefuncs_t* functions, globalvars_t* globals) {
    engine = functions;
    Inner<GiveFnptrsToDllFunction>("GiveFnptrsToDll")(functions, globals);
}

HLI_EXPORT int GetEntityAPI2(DLL_FUNCTIONS* table, int* version) {
    const int result = Inner<GetEntityApi2Function>("GetEntityAPI2")(table, version);
    inner = *table;
    table->pfnStartFrame = StartFrame;
    table->pfnCmdStart = [](const edict_t* player, const usercmd_t* command, unsigned seed) {
        rules.Add([&] { inner.pfnCmdStart(player, command, seed); });
    };
    table->pfnPM_Move = [](playermove_t* move, int isServer) { moves.Add([&] { inner.pfnPM_Move(move, isServer); }); };
    return result;
}
