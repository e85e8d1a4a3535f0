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

// A stock command that a wrapped mod has stays the mod's, unless it is a button's.
void RegisterCommands(const Engine& engine, const ModsInput* modsInput);
void RegisterAddedButton(const Engine& engine, const AddedButton& button);

}  // namespace hli
