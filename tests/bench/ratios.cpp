#include "tests/bench/ratios.h"

#include <iostream>

#include "tools/errors.h"
#include "tools/host/sdl_joysticks.h"

namespace hli::test {

namespace {

class FastestRuns : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override {
        PrintBasicContext(&std::cerr, context);
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration)
                continue;
            const auto traces = run.counters.find("traces");
            const Result result{run.GetAdjustedRealTime(), traces == run.counters.end() ? 0 : traces->second.value};
            Result& best = results.emplace(run.run_name.function_name, result).first->second;
            best = result.nanoseconds < best.nanoseconds ? result : best;
        }
    }

    std::map<std::string, Result> results;
};

}  // namespace

std::vector<std::string> StartBenchmarks(int argc, char** argv, int repetitions) {
    std::vector<std::string> defaults{"--benchmark_repetitions=" + std::to_string(repetitions),
                                      "--benchmark_min_time=0.01", "--benchmark_enable_random_interleaving=true"};
    std::vector<char*> arguments{argv[0], defaults[0].data(), defaults[1].data(), defaults[2].data()};
    arguments.insert(arguments.end(), argv + 1, argv + argc);
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    return {arguments.begin() + 1, arguments.begin() + count};
}

std::map<std::string, Result> RunBenchmarks() {
    const SdlJoysticks sdl(SdlJoysticks::Hardware::Hidden);
    FastestRuns reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    if (reporter.results.empty())
        throw Failure("no benchmark has run");
    return reporter.results;
}

}  // namespace hli::test
