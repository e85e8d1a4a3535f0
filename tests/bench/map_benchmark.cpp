// usage: map_benchmark [--benchmark_...] MAP STOCK-CLIENT CLIENT
// Times a step of a mod's client with the hook beside the same client without it, on the same commands, and a replay
// with and without the map.
#include <chrono>
#include <iostream>
#include <sstream>

#include "tests/bench/ratios.h"
#include "tests/support/scratch_folder.h"
#include "tools/bsp/map_limits.h"
#include "tools/errors.h"
#include "tools/files.h"
#include "tools/host/host.h"
#include "tools/replay/replay_command.h"

using namespace hli;

namespace {

using Clock = std::chrono::steady_clock;

constexpr int kPasses = 4;
constexpr int kRuns = 8;
constexpr int kStepsInRun = 500;
constexpr float kStepSeconds = 0.01F;

HostOptions OptionsFor(const std::string& client) {
    return {client, EngineKind::Xash, {"-hli_nosave"}, ".", [](const std::string&) {}};
}

// Runs from the map's start in several directions, by a player who holds +forward and weaves.
std::vector<abi::UserCmd> RecordCommands(const std::string& map, const std::string& client, const std::string& mode) {
    Host host(OptionsFor(client));
    host.LoadMap(map, "the map");
    host.console.Add("+mlook; +forward; hli_mode " + mode);
    std::vector<abi::UserCmd> commands;
    for (int run = 0; run < kRuns; ++run) {
        host.Respawn();
        host.PlaceView({0, static_cast<float>(run) * 360 / kRuns, 0});
        for (int step = 0; step < kStepsInRun; ++step) {
            host.MoveMouse(step % 200 < 100 ? 6 : -4, 0);
            commands.push_back(host.Frame(kStepSeconds));
        }
    }
    return commands;
}

// Only the client's own function is timed, and not the host's doors and triggers.
decltype(abi::ClientFunctions::HUD_PlayerMove) timedMove = nullptr;
Clock::duration timeInMove{};

enum class Steps { All, OnOpenFloor, OnOpenWall };

Vec3 ClaimOf(const abi::UserCmd& command) {
    return UnpackIntent(command.impactIndex, command.impactPosition.data()).surface;
}

void TimeSteps(benchmark::State& state, const std::string& map, const std::string& client,
               const std::vector<abi::UserCmd>& commands, Steps timedSteps) {
    Host host(OptionsFor(client));
    host.LoadMap(map, "the map");
    host.Frame(kStepSeconds);
    Server server(ReadMapOrThrow(map, "the map"), "the map", host.Movement());
    abi::ClientFunctions timed = host.Client();
    timedMove = timed.HUD_PlayerMove;
    timed.HUD_PlayerMove = [](auto* move, int isServer) {
        const Clock::time_point start = Clock::now();
        timedMove(move, isServer);
        timeInMove = Clock::now() - start;
    };

    double count = 0;
    double traces = 0;
    double nanoseconds = 0;
    double farthest = 0;
    // Each step counts at its fastest, since few whole runs escape being interrupted.
    std::vector<Clock::duration> fastest(commands.size(), Clock::duration::max());
    for (int pass = 0; pass < kPasses; ++pass) {
        Clock::duration time{};
        count = traces = 0;
        for (std::size_t step = 0; step < commands.size(); ++step) {
            if (step % kStepsInRun == 0) {
                server.CloseDoors();
                server.Teleport(server.StartOrigin());
            }
            const Body before = server.Player().body;
            host.Movement().traces = 0;
            server.Run(timed, commands[step], kStepSeconds);
            const Body& after = server.Player().body;
            const bool isInOpen =
                before.onGround && after.onGround && glm::length(after.velocity) > 300 &&
                host.Movement()->numtouch == 0 &&
                glm::distance(after.origin, before.origin + after.velocity * double{kStepSeconds}) < 0.1;
            if (timedSteps == Steps::All ||
                (isInOpen && (timedSteps == Steps::OnOpenFloor || ClaimOf(commands[step]) != kUp))) {
                time += fastest[step] = std::min(fastest[step], timeInMove);
                traces += static_cast<double>(host.Movement().traces);
                ++count;
            }
            farthest = std::max(farthest, glm::distance(server.Player().body.origin, server.StartOrigin()));
        }
        nanoseconds = std::chrono::duration<double, std::nano>(time).count() / count;
    }
    for ([[maybe_unused]] const auto& turn : state)
        state.SetIterationTime(nanoseconds / 1e9);
    state.counters["traces"] = traces / count;
    if (farthest < 64 || count < 100)
        throw Failure(client + ": did not move the player");
}

// A player who runs and turns at 1,000 fps, with a line of the script for each frame.
void TimeReplay(benchmark::State& state, const std::string& firstLines) {
    std::string script = firstLines + "\n+mlook; +forward\n";
    for (int frame = 0; frame < 20000; ++frame)
        script += frame % 2000 < 1000 ? "@frames 1 0.001 1 0\n" : "@frames 1 0.001 0 0\n";
    const test::ScratchFolder scratch;
    ReplayOptions options;
    options.script = (scratch / "script").u8string();
    WriteFile(scratch / "script", script);
    for ([[maybe_unused]] const auto& turn : state) {
        std::ostringstream rows;
        ReplayToCsv(options, rows, std::cerr);
    }
}

}  // namespace

int main(int argc, char** argv) try {
    const Words arguments = test::StartBenchmarks(argc, argv, 15);
    if (arguments.size() < 3)
        throw Failure("usage: map_benchmark [--benchmark_...] MAP STOCK-CLIENT CLIENT");
    const std::string map = ReadFile(arguments[0], bsp::kMaxFileBytes);
    const std::string mapLine = "\n@map \"" + std::filesystem::absolute(arguments[0]).generic_u8string() + '"';
    const Words modes{"wall", "flight"};
    for (const std::string& mode : modes) {
        const std::vector<abi::UserCmd> commands = RecordCommands(map, arguments[2], mode);
        const auto add = [&](const std::string& name, const std::string& client, Steps steps) {
            benchmark::RegisterBenchmark(name.c_str(), TimeSteps, map, client, commands, steps)
                ->UseManualTime()
                ->Iterations(1);
        };
        add(mode + " stock", arguments[1], Steps::All);
        add(mode + " hook", arguments[2], Steps::All);
        if (mode == "wall") {
            add("flat stock", arguments[1], Steps::OnOpenFloor);
            add("flat hook", arguments[2], Steps::OnOpenWall);
        }
        benchmark::RegisterBenchmark((mode + " no map").c_str(), TimeReplay, "hli_mode " + mode)->Iterations(1);
        benchmark::RegisterBenchmark((mode + " map").c_str(), TimeReplay, ("hli_mode " + mode).append(mapLine))
            ->Iterations(1);
    }

    const auto results = test::RunBenchmarks();
    for (const std::string& mode : Words{"flat", "wall", "flight"}) {
        const test::Result& hook = results.at(mode + " hook");
        const test::Result& stock = results.at(mode + " stock");
        std::printf("%-6s step:   %.2f of stock (%.0f ns and %.1f traces, beside %.0f ns and %.1f)\n", mode.c_str(),
                    hook.nanoseconds / stock.nanoseconds, hook.nanoseconds, hook.traces, stock.nanoseconds,
                    stock.traces);
    }
    for (const std::string& mode : modes) {
        const double withMap = results.at(mode + " map").nanoseconds;
        const double without = results.at(mode + " no map").nanoseconds;
        std::printf("%-6s replay: %.2f times as long with the map (%.0f ms beside %.0f)\n", mode.c_str(),
                    withMap / without, withMap / 1e6, without / 1e6);
    }
    return 0;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 2;
}
