// A command of the hlinput program, described as data. Only main.cpp knows the parser, which is slow to compile.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace hli {

struct CommandLineArgument {
    // As the help shows it: "FILE" must be given, "[FILE]" may be, "--force" is a flag, "--plot FILE" takes a value,
    // and "--engine goldsrc|xash" takes one of those words in any letter case.
    std::string usage;
    // Where the value goes. What is there already is the default.
    std::variant<bool*, int*, double*, std::string*, std::vector<std::string>*> value;
    std::string help;
    // Earlier arguments that cannot be given with this one, by their first word without brackets.
    std::vector<std::string> excludes = {};
};

struct Subcommand {
    std::string name;
    std::string help;
    std::vector<CommandLineArgument> arguments;
    // It owns what the arguments point to, and fails by throwing a Mismatch or a Failure.
    std::function<void()> run;
};

using Subcommands = std::vector<Subcommand>;

// Each is in the commands.cpp of its folder.
Subcommands PlayCommands();
Subcommands ReplayCommands();
Subcommands CheckCommands();
Subcommands SweepCommands();
Subcommands GameDataCommands();
Subcommands CompareCommands();
Subcommands InstallCommands();

}  // namespace hli
