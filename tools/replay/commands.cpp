#include <cstdio>
#include <iostream>
#include <memory>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "tools/command.h"
#include "tools/list_devices.h"
#include "tools/reference.h"
#include "tools/replay/replay_command.h"

namespace hli {
namespace {

Subcommand ReplayCommand() {
    const auto options = std::make_shared<ReplayOptions>();
    const auto engine = std::make_shared<std::string>(ChoiceName(kEngineNames, 0));
    return {"replay",
            "Play a script with no window, and print one CSV row a frame",
            {{"FILE", &options->script, "The script, or - for standard input"},
             {"--client PATH", &options->client, "Drive this client library instead of hlinput's"},
             {"--engine " + std::string(kEngineNames), engine.get(), "Whose way of feeding input to play"},
             {"--plot FILE.svg", &options->plot, "Also draw the angles, the moves and the path"}},
            [options, engine] {
                options->engine = static_cast<EngineKind>(FindChoice(kEngineNames, *engine));
                // Rows that scroll by on the terminal are progress enough.
                options->showsProgress = isatty(fileno(stderr)) && !isatty(fileno(stdout));
                ReplayToCsv(*options, std::cout, std::cerr);
            }};
}

}  // namespace

Subcommands ReplayCommands() {
    return {
        ReplayCommand(),
        {"devices", "List the sticks and gamepads that SDL sees", {}, [] { ListDevices(std::cout); }},
        {"reference", "Print every cvar and console command, as Markdown", {}, [] { std::cout << ReferencePage(); }}};
}

}  // namespace hli
