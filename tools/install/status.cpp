#include "tools/install/status.h"

#include <map>

#include "common/text/numbers.h"
#include "tools/install/game_info.h"
#include "tools/install/library_state.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

std::vector<Library> LibrariesOf(const fs::path& modFolder) {
    std::vector<Library> libraries;
    for (const Side side : {Side::Client, Side::Server}) {
        for (const LibraryFiles& files : FindLibraries(modFolder, side))
            libraries.emplace_back(files);
    }
    return libraries;
}

bool IsBuiltWithHlinput(const Library& library) {
    return library.loaded && library.loaded->kind == Binary::Kind::SourceDropIn;
}

std::string StateOf(const Library& library, const std::vector<Binary>& ours) {
    if (IsBuiltWithHlinput(library))
        return "built with hlinput";
    if (!library.ModsOwn())
        return "broken: " + library.WhyOriginalIsMissing();
    if (!library.loaded)
        return "missing; hlinput install or uninstall puts it back";
    if (!library.LoadsOurs())
        return library.saved ? "the mod's own, which has replaced hlinput; run hlinput install again"
                             : "the mod's own, without hlinput";
    const Binary* newest = library.DropInAmong(ours);
    const bool isOutdated = newest && BytesToInstall(*newest, Name(library.original)) != library.loaded->bytes;
    return isOutdated ? "hlinput of another version is installed; hlinput install brings it up to date"
                      : "hlinput is installed";
}

}  // namespace

std::string DescribeLibraries(const fs::path& modFolder, const std::vector<Binary>& ours) {
    std::string text;
    for (const Library& library : LibrariesOf(modFolder))
        text += library.path.u8string() + " (" + NameOf(library.side) +
                (library.Platform().empty() ? "" : ", " + library.Platform()) + "): " + StateOf(library, ours) + '\n';
    return text;
}

std::string DescribeOutcome(const fs::path& modFolder) {
    struct Working {
        bool client = false;
        bool server = false;
    };
    std::map<std::string, Working> platforms;
    for (const Library& library : LibrariesOf(modFolder)) {
        if (IsBuiltWithHlinput(library) || (library.LoadsOurs() && library.ModsOwn()))
            (library.side == Side::Client ? platforms[library.Platform()].client
                                          : platforms[library.Platform()].server) = true;
    }
    if (platforms.empty())
        return "hlinput is not installed. To install it, run: hlinput install \"" + modFolder.u8string() + "\"\n";

    std::string text;
    bool hasClient = false;
    for (const auto& [platform, working] : platforms) {
        hasClient |= working.client;
        text +=
            "On " + platform + ", " +
            (!working.server ? "the view loops and rolls and sticks work, but the body flies and climbs only on a "
                               "server that has hlinput.\n"
             : working.client
                 ? "you can fly and walk on walls, in single player and on your own server.\n"
                 : "the server lets players who have hlinput fly and walk on walls. Its cvar hli_allow limits that.\n");
    }
    for (const GameInfo& info : ReadGameInfos(modFolder)) {
        if (LeadingInteger(info.Value("crcclientdll")) != 0)
            text += "Warning: " + Name(info.file) +
                    " has crcclientdll, so a GoldSrc server drops each player whose client library differs from its "
                    "own. Join only servers with the same hlinput, or remove that line on the server.\n";
    }
    if (hasClient)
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
