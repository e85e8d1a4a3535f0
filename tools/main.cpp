// The hlinput program's command line. Each command's work is in its own folder.
#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>
#include <memory>

#include "tools/compare/compare.h"
#include "tools/errors.h"
#include "tools/gamedata/game_data.h"
#include "tools/install/libraries.h"
#include "tools/install/plan.h"
#include "tools/play/play.h"
#include "tools/program_folders.h"

#ifdef HLINPUT_HAS_HOST
#include "tools/list_devices.h"
#include "tools/reference.h"
#include "tools/replay/replay_command.h"
#endif

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace {

constexpr int kMismatchStatus = 1;
constexpr int kFailureStatus = 2;

#ifdef HLINPUT_HAS_HOST
void AddReplay(CLI::App& app) {
    const auto options = std::make_shared<hli::ReplayOptions>();
    CLI::App* command = app.add_subcommand("replay", "Play a script with no window, and print one CSV row a frame");
    command->add_option("FILE", options->script, "The script, or - for standard input")->required();
    command->add_option("--client", options->client, "Drive this client library instead of hlinput's")
        ->type_name("PATH");
    const CLI::Option* engine = command->add_option("--engine", "Whose way of feeding input to play")
                                    ->transform(CLI::IsMember({"goldsrc", "xash"}, CLI::ignore_case))
                                    ->default_str("goldsrc");
    command->add_option("--plot", options->plot, "Also draw the angles, the moves and the path")->type_name("FILE.svg");
    command->callback([=] {
        options->engine = static_cast<hli::EngineKind>(hli::FindChoice(hli::kEngineNames, engine->as<std::string>()));
        // Rows that scroll by on the terminal are progress enough.
        options->showsProgress = isatty(fileno(stderr)) && !isatty(fileno(stdout));
        hli::ReplayToCsv(*options, std::cout, std::cerr);
    });
}

void AddReference(CLI::App& app) {
    app.add_subcommand("reference", "Print every cvar and console command, as Markdown")->callback([] {
        std::cout << hli::ReferencePage();
    });
}

void AddDevices(CLI::App& app) {
    app.add_subcommand("devices", "List the sticks and gamepads that SDL sees")->callback([] {
        hli::ListDevices(std::cout);
    });
}
#endif

void AddPlay(CLI::App& app) {
    const auto options = std::make_shared<hli::play::Options>();
    CLI::App* command = app.add_subcommand("play", "Fly in a window, with no game needed");
    CLI::Option* map = command->add_option("MAP", options->map, "A version 30 .bsp, instead of the built-in course");
    CLI::Option* mod =
        command->add_option("--mod", options->modFolder, "Use and edit this mod's hlinput.cfg")->type_name("MODDIR");
    CLI::Option* record =
        command->add_option("--record", options->record, "Write what is played as a new script")->type_name("FILE");
    command->add_option("--replay", options->replay, "Show a script instead of playing")
        ->type_name("FILE")
        ->excludes(map, mod, record);
    command->callback([options] {
#ifdef HLINPUT_HAS_SANDBOX
        if (options->replay.empty())
            hli::play::Play(*options, std::cerr);
        else
            hli::play::WatchReplay(options->replay, std::cerr);
#else
        throw hli::Failure(std::string("This hlinput was built without the sandbox, which needs HLINPUT_BUILD_SANDBOX, "
                                       "SDL2 and Dear ImGui (Debian: libsdl2-dev libimgui-dev).\n") +
                           hli::play::kNoWindowAdvice);
#endif
    });
}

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

void AddCompare(CLI::App& app) {
    struct Options {
        std::string a, b;
        hli::Tolerances tolerances;
    };
    const auto options = std::make_shared<Options>();
    CLI::App* command = app.add_subcommand("compare", "Compare the CSV of two replays, by orientation");
    command->add_option("A", options->a, "One run's CSV, or - for standard input")->required();
    command->add_option("B", options->b, "The other's")->required();
    command->option_defaults()->always_capture_default();
    command->add_option("--angle-tolerance", options->tolerances.angle, "Degrees between the orientations");
    command->add_option("--move-tolerance", options->tolerances.move, "Units a second, in each move");
    command->add_option("--position-tolerance", options->tolerances.position, "Units, in each coordinate");
    command->callback([options] { hli::CompareFiles(options->a, options->b, options->tolerances, std::cout); });
}

void AddInstall(CLI::App& app) {
    struct Options {
        std::string modFolder, library;
    };
    const auto options = std::make_shared<Options>();
    CLI::App* command = app.add_subcommand("install", "Put hlinput in the place of a compiled mod's client");
    command->add_option("MODDIR", options->modFolder, "The mod's folder, which holds cl_dlls")->required();
    command->add_option("--library", options->library, "The drop-in library to install")->type_name("FILE");
    command->callback([options] {
        const auto libraries = options->library.empty() ? hli::ReadShippedDropIns(hli::ProgramPath().parent_path())
                                                        : std::vector{hli::ReadDropIn(options->library)};
        std::cout << hli::CarryOut(hli::PlanInstall(options->modFolder, libraries));
    });
}

void AddUninstall(CLI::App& app) {
    const auto modFolder = std::make_shared<std::string>();
    CLI::App* command = app.add_subcommand("uninstall", "Put a mod's own client back");
    command->add_option("MODDIR", *modFolder, "The mod's folder, which holds cl_dlls")->required();
    command->callback([modFolder] { std::cout << hli::CarryOut(hli::PlanUninstall(*modFolder)); });
}

// The next file or socket would take a closed stream's number, and get its text. Opened the wrong way, it stays
// unusable.
void HoldClosedStreams() {
#ifndef _WIN32
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
#endif
}

int Run(int argc, char** argv) {
    CLI::App app{"An input layer for Half-Life mods that can loop, roll and stand on walls.", "hlinput"};
    app.set_version_flag("--version", "hlinput " HLINPUT_VERSION);
    app.footer("Exit status: 0 done, 1 an expectation or comparison failed, 2 bad input or unwritable output.");
    app.require_subcommand(1);
    AddPlay(app);
#ifdef HLINPUT_HAS_HOST
    AddReplay(app);
    AddDevices(app);
    AddReference(app);
#endif
    AddGameData(app);
    AddCompare(app);
    AddInstall(app);
    AddUninstall(app);

    try {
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

}  // namespace

int main(int argc, char** argv) {
    HoldClosedStreams();
    std::ios::sync_with_stdio(false);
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
