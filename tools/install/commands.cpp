#include <iostream>
#include <memory>

#include "tools/command.h"
#include "tools/install/libraries.h"
#include "tools/install/plan.h"
#include "tools/program_folders.h"

namespace hli {
namespace {

constexpr const char* kModFolderHelp = "The mod's folder, which holds cl_dlls";

Subcommand InstallCommand() {
    struct Options {
        std::string modFolder, library;
    };
    const auto options = std::make_shared<Options>();
    return {"install",
            "Put hlinput in the place of a compiled mod's client",
            {{"MODDIR", &options->modFolder, kModFolderHelp},
             {"--library FILE", &options->library, "The drop-in library to install"}},
            [options] {
                const auto libraries = options->library.empty() ? ReadShippedDropIns(ProgramPath().parent_path())
                                                                : std::vector{ReadDropIn(options->library)};
                std::cout << CarryOut(PlanInstall(options->modFolder, libraries));
            }};
}

Subcommand UninstallCommand() {
    const auto modFolder = std::make_shared<std::string>();
    return {"uninstall", "Put a mod's own client back", {{"MODDIR", modFolder.get(), kModFolderHelp}}, [modFolder] {
                std::cout << CarryOut(PlanUninstall(*modFolder));
            }};
}

}  // namespace

Subcommands InstallCommands() { return {InstallCommand(), UninstallCommand()}; }

}  // namespace hli
