#include <iostream>
#include <memory>

#include "tools/command.h"
#include "tools/compare/compare.h"

namespace hli {

Subcommands CompareCommands() {
    struct Options {
        std::string a, b;
        Tolerances tolerances;
        std::vector<std::string> columns;
    };
    const auto options = std::make_shared<Options>();
    return {{"compare",
             "Compare the CSV of two replays, by orientation",
             {{"A", &options->a, "One run's CSV, or - for standard input"},
              {"B", &options->b, "The other's"},
              {"--columns NAMES", &options->columns, "Compare only these, such as pitch,yaw,roll"},
              {"--angle-tolerance NUMBER", &options->tolerances.angle, "Degrees between the orientations"},
              {"--move-tolerance NUMBER", &options->tolerances.move, "Units a second, in each move"},
              {"--position-tolerance NUMBER", &options->tolerances.position, "Units, in each coordinate"}},
             [options] { CompareFiles(options->a, options->b, options->tolerances, std::cout, options->columns); }}};
}

}  // namespace hli
