#include <iostream>
#include <memory>

#include "tools/command.h"
#include "tools/sweep/sweep.h"

namespace hli {

Subcommands SweepCommands() {
    const auto options = std::make_shared<SweepOptions>();
    return {{"sweep",
             "Climb the walls of real maps, fly over their triggers, and count what goes wrong",
             {{"MAPS", &options->maps, "Maps, or folders of them"},
              {"--walks N", &options->walks, "Ten-second walks on each map; with 0 it only flies"},
              {"--fps N", &options->framesPerSecond, "The frame rate"},
              {"--seed N", &options->seed, "Chooses the walks' directions"},
              {"--client FILE", &options->client, "A mod's client with hlinput, whose own movement then walks"},
              {"--config TEXT", &options->config, "Console lines to run first, such as \"hli_wall_follow 0\""},
              {"--faults", &options->listsFaults,
               "Print each trigger that goes wrong, and the start of each bad walk as lines for a script"}},
             [options] { Sweep(*options, std::cout); }}};
}

}  // namespace hli
