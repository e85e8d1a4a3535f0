#include "tools/install/report.h"

#include <algorithm>

namespace hli {

namespace {

std::string InWords(const LibraryStatus& library) {
    using State = LibraryStatus::State;
    switch (library.state) {
        case State::ModsOwn:
            return "the mod's own, without hlinput";
        case State::Installed:
            return "hlinput is installed";
        case State::BuiltWithHlinput:
            return "built with hlinput";
        case State::LinkToHlinput:
            return "a link to a library that has hlinput";
        case State::Loader:
            return "Metamod or a bot, which loads the server";
        case State::Outdated:
            return "hlinput of another version is installed; hlinput install brings it up to date";
        case State::Replaced:
            return "the mod's own, which has replaced hlinput; run hlinput install again";
        case State::Unloadable:
            return "broken: " + library.cause + "; hlinput install or uninstall puts it back";
        case State::WrappedLoader:
            return "broken: hlinput is in front of Metamod or a bot; hlinput install moves it behind";
        case State::Lost:
            break;
    }
    return "broken: " + library.cause;
}

std::string InWords(const PlatformStatus& platform) {
    std::string text;
    for (const std::string& obstacle : platform.obstacles)
        text += "On " + platform.platform + ", " + obstacle + '\n';
    if (!text.empty())
        return text;
    return "On " + platform.platform + ", " +
           (!platform.serverHasHlinput
                ? "the view loops and rolls and sticks work, but the body flies and climbs only on a server that has "
                  "hlinput.\n"
            : platform.clientHasHlinput
                ? "you can fly and walk on walls, in single player and on your own server.\n"
                : "the server lets players who have hlinput fly and walk on walls. Its cvar hli_allow limits that.\n");
}

}  // namespace

std::string DescribeNotes(const Outcome& outcome) {
    std::string text;
    for (const Outcome::Note& note : outcome.notes)
        text += note.path.u8string() + ": " + note.text + '\n';
    return text;
}

std::string DescribeLibraries(const ModStatus& status) {
    std::string text;
    for (const LibraryStatus& library : status.libraries)
        text += library.path.u8string() + " (" + NameOf(library.side) +
                (library.platform.empty() ? "" : ", " + library.platform) + "): " + InWords(library) + '\n';
    return text;
}

std::string DescribeWhatWorks(const std::filesystem::path& modFolder, const ModStatus& status) {
    if (status.platforms.empty()) {
        const bool isBroken = std::any_of(status.libraries.begin(), status.libraries.end(), [](const auto& library) {
            return library.state > LibraryStatus::State::Replaced;
        });
        return isBroken
                   ? "hlinput does not work until what is broken has been mended.\n"
                   : "hlinput is not installed. To install it, run: hlinput install \"" + modFolder.u8string() + "\"\n";
    }
    std::string text;
    bool hasClient = false, canPlay = false;
    for (const PlatformStatus& platform : status.platforms) {
        text += InWords(platform);
        hasClient |= platform.clientHasHlinput;
        canPlay |= platform.clientHasHlinput && platform.obstacles.empty();
    }
    if (hasClient && status.serversCheckClient)
        text +=
            "The mod has crcclientdll, so a GoldSrc server drops each player whose client library differs from its "
            "own. Join only servers with the same hlinput, or uninstall first.\n";
    if (canPlay)
        text +=
            "\nStart the mod with -console, load a map, open the console with the ~ key, and type:\n"
            "  hli_mode flight     to fly\n"
            "  hli_mode wall       to walk on walls\n"
            "  hli_mode standard   to play as before\n"
            "  hli_setup           to set up a stick\n"
            "  hli_help            for the rest\n";
    return text;
}

}  // namespace hli
