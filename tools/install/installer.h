// Installing, uninstalling and asking what is installed. None of these throws, prints or asks.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/rules/mode.h"
#include "tools/install/binary.h"

namespace hli {

enum class Side { Client, Server };

inline const char* NameOf(Side side) { return side == Side::Client ? "client" : "server"; }

struct InstallOptions {
    bool client = true;
    bool server = true;
    // The player agrees to be dropped by those of the mod's servers that compare the client with their own.
    bool acceptsClientCheck = false;
    // For the next start of the game, which then remembers the player's own choice.
    std::optional<Mode> mode = std::nullopt;
};

struct Outcome {
    enum class Result {
        Done,
        Incomplete,      // the rest was done, but one of the mod's own libraries is lost
        NeedsAgreement,  // nothing was changed; see InstallOptions
        GameIsRunning,   // nothing was changed
        Failed,          // the mod still runs, and its status is true
    };
    struct Note {
        std::filesystem::path path;
        std::string text;
    };

    Result result = Result::Done;
    std::string cause;        // of any other result
    std::vector<Note> notes;  // each thing that was done, or left and why
};

Outcome Install(const std::filesystem::path& modFolder, const std::vector<Binary>& dropIns,
                InstallOptions options = {});
Outcome Uninstall(const std::filesystem::path& modFolder);

struct LibraryStatus {
    enum class State {
        ModsOwn,
        Installed,
        BuiltWithHlinput,
        LinkToHlinput,  // a link to a library that has hlinput
        Loader,         // Metamod or a bot, which leads to the server
        // From here on something is amiss. Installing mends all but the last.
        Outdated,
        Replaced,       // by an update of the mod's
        Unloadable,     // missing or damaged, but its original is whole
        WrappedLoader,  // hlinput is in front of Metamod or a bot
        Lost,           // there is no whole copy of the mod's own
    };

    std::filesystem::path path;
    Side side;
    std::string platform;
    State state;
    std::string cause;  // of Unloadable and Lost
};

// What an engine would load.
struct PlatformStatus {
    std::string platform;
    bool clientHasHlinput = false;
    bool serverHasHlinput = false;
    std::vector<std::string> obstacles;  // why a library that has hlinput is not reached
};

struct ModStatus {
    std::string failure;  // why the folder could not be read; the rest is then empty
    std::vector<LibraryStatus> libraries;
    std::vector<PlatformStatus> platforms;  // those that have hlinput in some library
    bool serversCheckClient = false;        // crcclientdll
};

// `dropIns` shows which wrappers are out of date.
ModStatus ReadStatus(const std::filesystem::path& modFolder, const std::vector<Binary>& dropIns);

}  // namespace hli
