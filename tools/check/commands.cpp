#include <iostream>
#include <memory>

#include "tools/check/check.h"
#include "tools/command.h"

namespace hli {

Subcommands CheckCommands() {
    struct Options {
        std::string oldClient, newClient;
        std::string engine = "xash";
    };
    const auto options = std::make_shared<Options>();
    return {{"check",
             "List what differs between two builds of a mod's client",
             {{"OLD-CLIENT", &options->oldClient, "The client library as it was"},
              {"NEW-CLIENT", &options->newClient, "The same with hlinput"},
              {"--engine " + std::string(kEngineNames), &options->engine, "Whose way of feeding input to play"}},
             [options] {
                 CheckClients(options->oldClient, options->newClient,
                              static_cast<EngineKind>(FindChoice(kEngineNames, options->engine)), std::cout);
             }}};
}

}  // namespace hli
