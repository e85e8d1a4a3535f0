// usage: frame_benchmark [--benchmark_...] [--xash] [STOCK-CLIENT [CLIENT]]
// Times a whole input frame through the engine ABI, for a stock client and ours, in one host and on the same input.
#include <iostream>

#include "tests/bench/ratios.h"
#include "tests/bench/textbook_rotation.h"
#include "tools/errors.h"
#include "tools/host/host.h"
#include "tools/host/sdl_mouse.h"

using namespace hli;

namespace {

struct Case {
    std::string name;
    std::string client;
    std::string mode;  // empty for stock
    bool isHooked = false;
};

// hlsdk-portable reads no mouse of its own, unless it is built for GoldSrc.
EngineKind engine = EngineKind::GoldSrc;

// A player who runs diagonally and moves the mouse in every frame, with no stick.
void TimeFrames(benchmark::State& state, const Case& chosen) {
    Host host({chosen.client, engine, {"-hli_nosave"}, ".", [](const std::string&) {}});
    host.game.maxSpeed = 320;
    host.console.Add("+mlook; +forward; +moveright");
    if (!chosen.mode.empty())
        host.console.Add("+rollright; hli_surface -1 0 0; hli_mode " + chosen.mode);
    if (chosen.mode == "standard")
        host.console.Add("-rollright");
    if (chosen.isHooked)
        host.physInfo.Set(kWireKey, ToPhysInfo({}).wire.View());
    host.Frame(1);

    constexpr float kSeconds = 0.01F;
    const abi::ClientFunctions& client = host.Client();
    if (engine == EngineKind::Xash && !(client.IN_ClientLookEvent && client.IN_ClientMoveEvent))
        throw Failure(chosen.client + ": takes no input from Xash3D; leave out --xash");
    abi::HudData data{};
    abi::UserCmd command{};
    int frame = 0;
    for ([[maybe_unused]] const auto& turn : state) {
        frame = (frame + 1) % 16;
        if (engine == EngineKind::Xash) {
            client.IN_ClientLookEvent(0.022F * static_cast<float>(4 - frame),
                                      0.022F * static_cast<float>(2 * frame - 15));
            client.IN_ClientMoveEvent(0, 0);
        } else {
            hostMouse.x = frame - 4;
            hostMouse.y = 2 * frame - 15;
        }
        host.game.time += kSeconds;
        client.HUD_UpdateClientData(&data, static_cast<float>(host.game.time));
        client.CL_CreateMove(kSeconds, &command, 1);
    }
    if (command.forwardMove == 0 || command.viewAngles == abi::Float3{})
        throw Failure(chosen.name +
                      ": the client did not turn and move. One that is built for Xash3D alone needs --xash.");
}

void TimeTextbookRotation(benchmark::State& state) {
    FloatAngles angles{};
    int frame = 0;
    for ([[maybe_unused]] const auto& turn : state) {
        frame = (frame + 1) % 16;
        const FloatAngles delta{0.066F * static_cast<float>(2 * frame - 15), 0.066F * static_cast<float>(4 - frame),
                                0.12F};
        test::TextbookRotate(angles.data(), delta.data());
        benchmark::DoNotOptimize(angles);
    }
}

void PrintRatios(const std::map<std::string, test::Result>& results) {
    const auto timeOf = [&](const char* name) { return results.count(name) != 0 ? results.at(name).nanoseconds : 0; };
    for (const auto& [name, result] : results) {
        std::printf("%-16s %7.1f ns", name.c_str(), result.nanoseconds);
        if (timeOf("stock") > 0 && name == "standard")
            std::printf("  %.2f of stock", result.nanoseconds / timeOf("stock"));
        else if (timeOf("stock") > 0 && name != "stock" && name != "textbook")
            std::printf("  %.2f of stock + textbook", result.nanoseconds / (timeOf("stock") + timeOf("textbook")));
        std::printf("\n");
    }
}

}  // namespace

int main(int argc, char** argv) try {
    Words clients = test::StartBenchmarks(argc, argv, 101);
    if (!clients.empty() && clients.front() == "--xash") {
        engine = EngineKind::Xash;
        clients.erase(clients.begin());
    }
    const std::string ours = clients.size() > 1 ? clients[1] : "";
    std::vector<Case> cases{{"standard", ours, "standard"},
                            {"flight", ours, "flight"},
                            {"flight, hooked", ours, "flight", true},
                            {"wall", ours, "wall"},
                            {"wall, hooked", ours, "wall", true}};
    if (!clients.empty())
        cases.push_back({"stock", clients[0], ""});
    for (const Case& chosen : cases)
        benchmark::RegisterBenchmark(chosen.name.c_str(), TimeFrames, chosen);
    benchmark::RegisterBenchmark("textbook", TimeTextbookRotation);

    PrintRatios(test::RunBenchmarks());
    return 0;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 2;
}
