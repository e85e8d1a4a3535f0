// usage: frame_benchmark [--benchmark_...] [STOCK-CLIENT [CLIENT]]
// Times a whole input frame through the engine ABI, for a stock client and ours, in one host and on the same input.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <iostream>
#include <map>

#include "tests/bench/textbook_rotation.h"
#include "tools/host/host.h"
#include "tools/host/sdl_joysticks.h"
#include "tools/host/sdl_mouse.h"

using namespace hli;

namespace {

struct Case {
    std::string name;
    std::string client;
    std::string mode;  // empty for stock
    bool isHooked = false;
};

// A player who runs diagonally and moves the mouse in every frame, with no stick.
void TimeFrames(benchmark::State& state, const Case& chosen) {
    Host host({chosen.client, EngineKind::GoldSrc, {"-hli_nosave"}, ".", [](const std::string&) {}});
    host.game.maxSpeed = 320;
    host.console.Add("+mlook; +forward; +moveright");
    if (!chosen.mode.empty())
        host.console.Add("+rollright; hli_surface -1 0 0; hli_mode " + chosen.mode);
    if (chosen.mode == "standard")
        host.console.Add("-rollright");
    host.SetHookedModes(chosen.isHooked ? Server::kAllowedModes : 0);
    host.Frame(1);

    constexpr float kSeconds = 0.001F;
    const abi::ClientFunctions& client = host.Client();
    abi::HudData data{};
    abi::UserCmd command{};
    int frame = 0;
    for ([[maybe_unused]] const auto& turn : state) {
        frame = (frame + 1) % 16;
        hostMouse.x = frame - 4;
        hostMouse.y = 2 * frame - 15;
        host.game.time += kSeconds;
        client.HUD_UpdateClientData(&data, static_cast<float>(host.game.time));
        client.CL_CreateMove(kSeconds, &command, 1);
    }
    if (command.forwardMove == 0 || command.viewAngles == abi::Float3{})
        state.SkipWithError("the client did not turn and move");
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

// Prints each case's fastest run, because other work on the machine only ever adds time, and the ratios.
class RatioReporter : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override {
        PrintBasicContext(&std::cerr, context);
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration && run.iterations > 0 && run.cpu_accumulated_time > 0)
                times_[run.run_name.function_name].push_back(run.GetAdjustedCPUTime());
        }
    }

    void Finalize() override {
        for (const auto& [name, times] : times_) {
            std::printf("%-16s %7.1f ns", name.c_str(), Fastest(name));
            if (Fastest("stock") > 0 && name == "standard")
                std::printf("  %.2f of stock", Fastest(name) / Fastest("stock"));
            else if (Fastest("stock") > 0 && name != "stock" && name != "textbook")
                std::printf("  %.2f of stock + textbook", Fastest(name) / (Fastest("stock") + Fastest("textbook")));
            std::printf("\n");
        }
    }

private:
    double Fastest(const std::string& name) const {
        const auto times = times_.find(name);
        return times == times_.end() ? 0 : *std::min_element(times->second.begin(), times->second.end());
    }

    std::map<std::string, std::vector<double>> times_;
};

}  // namespace

int main(int argc, char** argv) try {
    // Many short runs in a shuffled order, so that other work on the machine falls on all cases alike.
    std::array<std::string, 3> defaults{"--benchmark_repetitions=101", "--benchmark_min_time=0.01",
                                        "--benchmark_enable_random_interleaving=true"};
    std::vector<char*> arguments{argv[0], defaults[0].data(), defaults[1].data(), defaults[2].data()};
    arguments.insert(arguments.end(), argv + 1, argv + argc);
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());

    const std::string ours = count > 2 ? arguments[2] : "";
    std::vector<Case> cases{{"standard", ours, "standard"},
                            {"flight", ours, "flight"},
                            {"flight, hooked", ours, "flight", true},
                            {"wall", ours, "wall"},
                            {"wall, hooked", ours, "wall", true}};
    if (count > 1)
        cases.push_back({"stock", arguments[1], ""});
    for (const Case& chosen : cases)
        benchmark::RegisterBenchmark(chosen.name.c_str(), TimeFrames, chosen);
    benchmark::RegisterBenchmark("textbook", TimeTextbookRotation);

    const SdlJoysticks sdl(SdlJoysticks::Hardware::Hidden);
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return 0;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 2;
}
