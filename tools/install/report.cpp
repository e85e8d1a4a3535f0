#include "tools/install/report.h"

#include <algorithm>

#include "tools/install/platforms.h"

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
            return "hlinput of another version is installed; installing brings it up to date";
        case State::Replaced:
            return "the mod's own, which has replaced hlinput; install again";
        case State::Unloadable:
            return "broken: " + library.cause + "; installing or uninstalling puts it back";
        case State::WrappedLoader:
            return "broken: hlinput is in front of Metamod or a bot; installing moves it behind";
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
        text += std::string("\n") + kHowToPlay +
                "\nIn the console, hli_mode flight, hli_mode wall and hli_mode standard choose the mode, and hli_help "
                "tells the rest.\n";
    return text;
}

ModSummary Summarise(const ModStatus& status) {
    using State = LibraryStatus::State;
    if (!status.failure.empty())
        return {status.failure, false, true};
    ModSummary summary{"", false, false};
    for (const LibraryStatus& library : status.libraries) {
        const bool isAmiss = library.state >= State::Outdated;
        summary.canUninstall |= isAmiss || library.state == State::Installed;
        summary.needsAttention |= isAmiss;
        if (isAmiss)
            summary.text += library.path.filename().u8string() + ": " + InWords(library) + ".\n";
    }
    bool worksSomewhere = status.platforms.empty();
    for (PlatformStatus platform : status.platforms) {
        worksSomewhere |= platform.obstacles.empty();
        for (const KnownPlatform& known : kPlatforms)
            platform.platform = platform.platform == known.name ? known.title : platform.platform;
        summary.text += InWords(platform);
    }
    summary.needsAttention |= !worksSomewhere;
    if (!summary.needsAttention)
        summary.text.insert(0, summary.canUninstall   ? "Installed. "
                               : summary.text.empty() ? "Not installed.\n"
                                                      : "It has hlinput already. ");
    summary.text.pop_back();
    return summary;
}

}  // namespace hli
