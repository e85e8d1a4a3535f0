// The console commands.
#pragma once

#include <vector>

#include "client/frame/added_buttons.h"
#include "client/frame/client.h"

namespace hli {

struct ConsoleCommand {
    const char* name;
    const char* arguments;
    const char* help;
    // Returns what is wrong, if anything, having changed nothing.
    std::string (*run)(Client& self, const Words& words);
    bool isForHost = false;
};

// All but the buttons' + and - commands.
std::vector<ConsoleCommand> ConsoleCommands();

bool IsOurCommand(std::string_view name);

void RegisterCommands(const Engine& engine);
void RegisterAddedButton(const Engine& engine, const AddedButton& button);

}  // namespace hli
