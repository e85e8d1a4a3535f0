#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <iostream>
#include <memory>

#include "common/settings/settings.h"
#include "common/text/words.h"
#include "tools/command.h"
#include "tools/errors.h"
#include "tools/install/libraries.h"
#include "tools/install/report.h"
#include "tools/program_folders.h"

namespace hli {

namespace {

constexpr const char* kModFolderHelp =
    "The mod's folder, which holds liblist.gam or cl_dlls; the current one if none is named";

std::filesystem::path FolderNamed(const std::string& name) {
    return name.empty() ? std::filesystem::current_path() : std::filesystem::u8path(name);
}

void PrintOrThrow(const Outcome& outcome) {
    std::cout << DescribeNotes(outcome) << std::flush;
    if (outcome.result == Outcome::Result::NeedsAgreement)
        throw Failure(outcome.cause + "\nNothing was changed. To install all the same, add --yes.");
    if (outcome.result != Outcome::Result::Done)
        throw Failure(outcome.cause);
}

ModStatus StatusOrThrow(const std::filesystem::path& folder, const std::vector<Binary>& dropIns) {
    ModStatus status = ReadStatus(folder, dropIns);
    if (!status.failure.empty())
        throw Failure(status.failure);
    return status;
}

bool PlayerAgreesTo(const std::string& cause) {
    std::cerr << cause << "\nInstall all the same? (y/n) " << std::flush;
    std::string answer;
    return std::getline(std::cin, answer) && FindChoice("y|yes", Trimmed(answer)) >= 0;
}

Subcommand InstallCommand() {
    struct Options {
        std::string modFolder;
        Words libraries;
        std::string mode;
        bool clientOnly = false;
        bool serverOnly = false;
        bool agrees = false;
    };
    const auto options = std::make_shared<Options>();
    return {"install",
            "Add hlinput to a compiled mod, so that its players fly and climb",
            {{"[MODDIR]", &options->modFolder, kModFolderHelp},
             {"--client-only", &options->clientOnly, "Leave the mod's server as it is"},
             {"--server-only", &options->serverOnly, "Leave the mod's client as it is", {"--client-only"}},
             {"--mode flight|wall|standard", &options->mode, "The mode that the game starts in", {"--server-only"}},
             {"--yes", &options->agrees, "Install even if the mod's servers drop a player whose client has changed"},
             {"--library FILE", &options->libraries,
              "A drop-in library to install, instead of those that came with hlinput"}},
            [options] {
                const std::filesystem::path folder = FolderNamed(options->modFolder);
                std::vector<Binary> dropIns = options->libraries.empty()
                                                  ? ReadShippedDropIns(ProgramPath().parent_path())
                                                  : std::vector<Binary>{};
                for (const std::string& name : options->libraries)
                    dropIns.push_back(ReadDropIn(std::filesystem::u8path(name)));
                InstallOptions chosen{!options->serverOnly, !options->clientOnly, options->agrees};
                if (!options->mode.empty())
                    chosen.mode = static_cast<Mode>(FindChoice(InfoOf(Setting::Mode).unit, options->mode));
                Outcome outcome = Install(folder, dropIns, chosen);
                if (outcome.result == Outcome::Result::NeedsAgreement && isatty(0) != 0 && isatty(2) != 0) {
                    if (!PlayerAgreesTo(outcome.cause))
                        throw Failure("Nothing was changed.");
                    chosen.acceptsClientCheck = true;
                    outcome = Install(folder, dropIns, chosen);
                }
                PrintOrThrow(outcome);
                std::cout << '\n' << DescribeWhatWorks(folder, StatusOrThrow(folder, dropIns));
            }};
}

Subcommand FolderCommand(const char* name, const char* help, void (*run)(const std::filesystem::path&)) {
    const auto modFolder = std::make_shared<std::string>();
    return {name, help, {{"[MODDIR]", modFolder.get(), kModFolderHelp}}, [modFolder, run] {
                run(FolderNamed(*modFolder));
            }};
}

}  // namespace

Subcommands InstallCommands() {
    return {InstallCommand(),
            FolderCommand("uninstall", "Put a mod back as it was",
                          [](const std::filesystem::path& folder) { PrintOrThrow(Uninstall(folder)); }),
            FolderCommand("status", "Say what is installed in a mod, and what will work",
                          [](const std::filesystem::path& folder) {
                              const ModStatus status =
                                  StatusOrThrow(folder, ReadShippedDropIns(ProgramPath().parent_path()));
                              std::cout << DescribeLibraries(status) << DescribeWhatWorks(folder, status);
                          })};
}

}  // namespace hli
