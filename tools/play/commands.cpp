#include <iostream>
#include <memory>

#include "tools/command.h"
#include "tools/play/play.h"

namespace hli {

Subcommands PlayCommands() {
    const auto options = std::make_shared<play::Options>();
    return {{"play",
             "Fly in a window, with no game needed",
             {{"[MAP]", &options->map, "course (the default), airfield, planet, showcase, or a version 30 .bsp file"},
              {"--mod MODDIR", &options->modFolder, "Use and edit this mod's hlinput.cfg"},
              {"--record FILE", &options->record, "Write what is played as a new script"},
              {"--replay FILE", &options->replay, "Show a script instead of playing", {"MAP", "--mod", "--record"}}},
             [options] {
                 if (options->replay.empty())
                     play::Play(*options, std::cerr);
                 else
                     play::WatchReplay(options->replay, std::cerr);
             }}};
}

}  // namespace hli
