// The hlinput program's command line. Each command's work is in its own folder.
#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "tools/errors.h"
#include "tools/gamedata/game_data.h"

namespace {

constexpr int kMismatchStatus = 1;
constexpr int kFailureStatus = 2;

void AddGameData(CLI::App& app) {
    CLI::App* command = app.add_subcommand("gamedata", "Write two maps and the data that Xash3D needs to run them");
    const CLI::Option* folder = command->add_option("MODDIR", "The mod's folder, such as xash/valve")->required();
    const CLI::Option* force = command->add_flag("--force", "Replace files that exist and differ");
    command->callback([=] {
        using hli::gamedata::Existing;
        hli::gamedata::WriteGameData(folder->as<std::string>(),
                                     force->as<bool>() ? Existing::Replace : Existing::Refuse, std::cout);
    });
}

int Run(int argc, char** argv) {
    CLI::App app{"An input layer for Half-Life mods that can loop, roll and stand on walls.", "hlinput"};
    app.set_version_flag("--version", "hlinput " HLINPUT_VERSION);
    app.footer("Exit status: 0 done, 1 an expectation or comparison failed, 2 bad input or unwritable output.");
    app.require_subcommand(1);
    AddGameData(app);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (app.exit(error) != 0)
            return kFailureStatus;
    }
    if (!std::cout.flush())
        throw hli::Failure("standard output cannot be written");
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
#ifdef SIGPIPE
    // A closed pipe is then a write error with a message, like a full disk.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    try {
        return Run(argc, argv);
    } catch (const hli::Mismatch& mismatch) {
        std::cerr << mismatch.what() << '\n';
        return kMismatchStatus;
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return kFailureStatus;
    }
}
