// Runs benchmarks so that their times can be compared within one run.
#pragma once

#include <benchmark/benchmark.h>
#include <map>
#include <string>
#include <vector>

namespace hli::test {

struct Result {
    double nanoseconds = 0;
    double traces = 0;  // the counter of that name
};

// Many short runs in a shuffled order, so that other work on the machine falls on all cases alike.
// Returns the arguments that are not Google Benchmark's.
std::vector<std::string> StartBenchmarks(int argc, char** argv, int repetitions);

// Gives each case's fastest run, because other work only ever adds time. A case that fails does so by throwing, and
// that ends the program: a table with a row left out could pass for a result.
std::map<std::string, Result> RunBenchmarks();

}  // namespace hli::test
