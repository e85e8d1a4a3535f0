// The hlinput program's command line. Each command is described in the commands.cpp of its own folder.
#include <fcntl.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <iostream>

#include "common/text/words.h"
#include "tools/command.h"
#include "tools/errors.h"
#include "tools/files.h"
#include "tools/play/play.h"

#ifdef HLINPUT_HAS_HOST
#include "tools/host/client_crash.h"
#endif

#ifdef HLINPUT_HAS_SANDBOX
#include "tools/play/installer_window.h"
#endif

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace {

constexpr int kMismatchStatus = 1;
constexpr int kFailureStatus = 2;

void AddArgument(CLI::App& command, const hli::CommandLineArgument& argument) {
    const hli::Words usage = hli::SplitWords(argument.usage);
    const bool isBracketed = usage[0].front() == '[';
    const std::string name = isBracketed ? usage[0].substr(1, usage[0].size() - 2) : usage[0];
    CLI::Option* option = std::visit(
        [&](auto* value) {
            if constexpr (std::is_same_v<decltype(value), bool*>)
                return command.add_flag(name, *value, argument.help);
            else if constexpr (std::is_same_v<decltype(value), hli::Words*>)
                return command.add_option(name, *value, argument.help)->allow_extra_args(name.front() != '-');
            else
                return command.add_option(name, *value, argument.help)->capture_default_str();
        },
        argument.value);
    option->required(name.front() != '-' && !isBracketed);
    if (usage.size() > 1 && usage[1].find('|') != std::string::npos)
        option->transform(CLI::IsMember(CLI::detail::split(usage[1], '|'), CLI::ignore_case));
    else if (usage.size() > 1)
        option->type_name(usage[1]);
    for (const std::string& other : argument.excludes)
        option->excludes(other);
}

void AddCommands(CLI::App& app, const hli::Subcommands& commands) {
    for (const hli::Subcommand& command : commands) {
        CLI::App* parser = app.add_subcommand(command.name, command.help)->callback(command.run);
        for (const hli::CommandLineArgument& argument : command.arguments)
            AddArgument(*parser, argument);
    }
}

// So that a command which the manual describes says why it is not here.
[[maybe_unused]] void AddAbsentCommand(CLI::App& app, const std::string& name, const std::string& message) {
    CLI::App* command = app.add_subcommand(name, "Not in this build")->allow_extras()->footer(message);
    command->callback([message] { throw hli::Failure(message); });
}

void AddAllCommands(CLI::App& app) {
#ifdef HLINPUT_HAS_SANDBOX
    AddCommands(app, hli::PlayCommands());
#else
    AddAbsentCommand(app, "play",
                     std::string("This hlinput was built without the sandbox, which needs HLINPUT_BUILD_SANDBOX, "
                                 "SDL2 and Dear ImGui (Debian: libsdl2-dev libimgui-dev).\n") +
                         hli::play::kNoWindowAdvice);
#endif
    AddCommands(app, hli::InstallCommands());
#ifdef HLINPUT_HAS_HOST
    AddCommands(app, hli::ReplayCommands());
    AddCommands(app, hli::CheckCommands());
    AddCommands(app, hli::SweepCommands());
#else
    for (const std::string name : {"replay", "devices", "reference", "check", "sweep"})
        AddAbsentCommand(app, name,
                         "This hlinput was built without SDL2, which `hlinput " + name +
                             "` needs. docs/building.md says how to build all of the program.");
#endif
    AddCommands(app, hli::CompareCommands());
    AddCommands(app, hli::GameDataCommands());
}

void PrepareStreams() {
#ifdef _WIN32
    // A script and its rows are then the same bytes on every system.
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
#else
    // The next file would take a closed stream's number, and get its text. Opened the wrong way, it stays unusable.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
#endif
}

// A double click gives no arguments, and what is dropped on the program comes as whole paths.
bool ShowsWindow([[maybe_unused]] const hli::Words& arguments) {
#ifdef HLINPUT_HAS_SANDBOX
#ifdef __linux__
    // SDL would take over a text console.
    if (!std::getenv("DISPLAY") && !std::getenv("WAYLAND_DISPLAY"))
        return false;
#endif
    hli::Folders dropped;
    for (const std::string& argument : arguments) {
        std::error_code ignored;
        dropped.push_back(hli::PathFromText(argument).make_preferred());
        if (!dropped.back().has_root_directory() || !exists(dropped.back(), ignored))
            return false;
    }
    return hli::play::ShowInstaller(dropped);
#else
    return false;
#endif
}

int Run(int argc, char** argv) {
    CLI::App app{"An input layer for Half-Life mods that can loop, roll and stand on walls.", "hlinput"};
    // On Windows, a path that starts with a slash would be taken for an option.
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "hlinput " HLINPUT_VERSION);
    app.footer(
        "With no command, on a desktop, it opens a window that finds your mods and installs into them.\n"
        "Exit status: 0 done, 1 an expectation or comparison failed, 2 bad input, unwritable output or a client that "
        "crashed.");
    app.require_subcommand(1);
    AddAllCommands(app);

    if (ShowsWindow({argv + 1, argv + argc}))
        return 0;
    try {
        if (argc == 1)
            throw CLI::CallForHelp();
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (app.get_subcommands().empty() && argc > 1 && error.get_exit_code() != 0)
            throw hli::Failure(std::string(argv[1]) + " is not a command of hlinput. Run with --help for the list.");
        if (app.exit(error) != 0)
            return kFailureStatus;
    }
    if (!std::cout.flush())
        throw hli::Failure("standard output cannot be written");
    return 0;
}

int StatusOf(int argc, char** argv) {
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

}  // namespace

int main(int argc, char** argv) {
    PrepareStreams();
    std::ios::sync_with_stdio(false);
#ifdef SIGPIPE
    // A closed pipe is then a write error with a message, like a full disk.
    std::signal(SIGPIPE, SIG_IGN);
#endif
#ifdef HLINPUT_HAS_HOST
    hli::ReportClientCrashes(kFailureStatus);
#endif
    const int status = StatusOf(argc, argv);
#if defined(HLINPUT_HAS_HOST) && defined(_WIN32)
    // An unloaded client can leave callbacks with Windows, which a usual exit would call.
    std::cout.flush();
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
#endif
    return status;
}
