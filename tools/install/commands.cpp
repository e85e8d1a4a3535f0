#include <iostream>
#include <memory>

#include "common/text/words.h"
#include "tools/command.h"
#include "tools/files.h"
#include "tools/install/folder_lock.h"
#include "tools/install/libraries.h"
#include "tools/install/mod_folder.h"
#include "tools/install/plan.h"
#include "tools/install/status.h"
#include "tools/program_folders.h"

namespace hli {

namespace {

constexpr const char* kModFolderHelp = "The mod's folder, which holds liblist.gam or cl_dlls";

std::filesystem::path ModFolderAt(const std::string& name) {
    std::filesystem::path folder = std::filesystem::u8path(name);
    RequireModFolder(folder);
    return folder;
}

Subcommand InstallCommand() {
    struct Options {
        std::string modFolder;
        Words libraries;
        bool clientOnly = false;
        bool serverOnly = false;
    };
    const auto options = std::make_shared<Options>();
    return {"install",
            "Add hlinput to a compiled mod, so that its players fly and climb",
            {{"MODDIR", &options->modFolder, kModFolderHelp},
             {"--client-only", &options->clientOnly, "Leave the mod's server as it is"},
             {"--server-only", &options->serverOnly, "Leave the mod's client as it is", {"--client-only"}},
             {"--library FILE", &options->libraries,
              "A drop-in library to install, instead of those that came with hlinput"}},
            [options] {
                const std::filesystem::path folder = ModFolderAt(options->modFolder);
                std::vector<Binary> libraries = options->libraries.empty()
                                                    ? ReadShippedDropIns(ProgramPath().parent_path())
                                                    : std::vector<Binary>{};
                for (const std::string& name : options->libraries)
                    libraries.push_back(ReadDropIn(std::filesystem::u8path(name)));
                const FolderLock lock(folder);
                std::cout << CarryOut(PlanInstall(folder, libraries, {!options->serverOnly, !options->clientOnly}));
                std::cout << '\n' << DescribeOutcome(folder);
            }};
}

Subcommand FolderCommand(const char* name, const char* help, std::string (*run)(const std::filesystem::path&)) {
    const auto modFolder = std::make_shared<std::string>();
    return {name, help, {{"MODDIR", modFolder.get(), kModFolderHelp}}, [modFolder, run] {
                const std::filesystem::path folder = ModFolderAt(*modFolder);
                const FolderLock lock(folder);
                std::cout << run(folder);
            }};
}

}  // namespace

Subcommands InstallCommands() {
    return {InstallCommand(),
            FolderCommand("uninstall", "Put a mod back as it was",
                          [](const std::filesystem::path& folder) { return CarryOut(PlanUninstall(folder)); }),
            FolderCommand("status", "Say what is installed in a mod, and what will work",
                          [](const std::filesystem::path& folder) {
                              return DescribeLibraries(folder, ReadShippedDropIns(ProgramPath().parent_path())) +
                                     DescribeOutcome(folder);
                          })};
}

}  // namespace hli
