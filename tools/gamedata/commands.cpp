#include <iostream>
#include <memory>

#include "tools/command.h"
#include "tools/files.h"
#include "tools/gamedata/fgd.h"
#include "tools/gamedata/game_data.h"

namespace hli {

Subcommands GameDataCommands() {
    struct Options {
        std::string modFolder;
        bool force = false;
    };
    const auto options = std::make_shared<Options>();
    return {{"gamedata",
             "Write maps and the data that Xash3D needs to run them",
             {{"MODDIR", &options->modFolder, "The mod's folder, such as xash/valve"},
              {"--force", &options->force, "Replace files that exist and differ"}},
             [options] {
                 using gamedata::Existing;
                 gamedata::WriteGameData(PathFromText(options->modFolder),
                                         options->force ? Existing::Replace : Existing::Refuse, std::cout);
             }},
            {"fgd", "Print the keys for a map editor, which install writes as hlinput.fgd", {}, [] {
                 std::cout << gamedata::Fgd();
             }}};
}

}  // namespace hli
