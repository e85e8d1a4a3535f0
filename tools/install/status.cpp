#include <algorithm>
#include <set>

#include "client/system/folder_lock.h"
#include "tools/files.h"
#include "tools/install/engines.h"
#include "tools/install/survey.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

using State = LibraryStatus::State;

State StateOf(const Survey& survey, const Library& library, const std::vector<Binary>& dropIns) {
    if (!library.ModsOwn())
        return State::Lost;
    if (library.isLink && library.LoadsModsOwn() && library.loaded->path != library.path)
        return survey.IsLoader(library) ? State::WrappedLoader : State::LinkToHlinput;
    if (library.LoadsModsOwn() || library.isOurCopy) {
        if (library.loaded->kind == Binary::Kind::SourceDropIn)
            return State::BuiltWithHlinput;
        if (survey.IsLoader(library))
            return State::Loader;
        return library.saved.empty() ? State::ModsOwn : State::Replaced;
    }
    if (!library.LoadsOurs())
        return State::Unloadable;
    if (survey.IsLoader(library))
        return State::WrappedLoader;
    const Binary* newest = FindDropIn(dropIns, library.side, library.Platform());
    return newest && !IsInstalledFrom(*library.loaded, *newest) ? State::Outdated : State::Installed;
}

bool HasHlinput(State state) {
    return state == State::Installed || state == State::Outdated || state == State::BuiltWithHlinput ||
           state == State::LinkToHlinput;
}

// Follows an engine from the name that it looks for to the library that does the work.
class Route {
public:
    Route(const Survey& survey, Side side, const std::string& platform)
        : survey_(survey), side_(side), platform_(platform) {}

    // Empty if there is no such file.
    fs::path Find(const std::string& named) const {
        const auto place = PlaceOfServer(survey_.folder, named);
        if (!place)
            return {};
        std::vector<fs::path> games = GamesToFallBackOn(survey_.folder, survey_.asTheyStand, *place);
        if (place->game.empty())
            games.insert(games.begin(), survey_.folder);
        for (const fs::path& game : games) {
            if (fs::path path = ResolveInAnyCase(game, place->folder / PathFromText(named).filename()); IsTaken(path))
                return path;
        }
        return {};
    }

    bool ReachesHlinput(const fs::path& path, bool mayBeMetamod = true) const {
        if (path.empty())
            return false;
        const Library& library = survey_.LibraryAt(path, side_);
        // Another game's wrapper is not in this mod's manifest.
        if (library.LoadsOurs() && library.entries.empty()) {
            const Binary own = ReadBehindWrapper(path);
            return own.IsModsOwn() && own.platform == platform_ && !IsMetamod(own);
        }
        const State state = StateOf(survey_, library, {});
        if (library.Platform() != platform_ || state != State::Loader)
            return library.Platform() == platform_ && HasHlinput(state);

        for (const GameInfo& info : survey_.asTheyStand) {
            if (info.kind == GameInfo::Kind::MetamodConfig && IsMetamod(*library.loaded) &&
                !info.Value("gamedll").empty())
                return mayBeMetamod && ReachesHlinput(Find(info.Path("gamedll")), false);
        }
        const auto servers = survey_.ServersBehind(*library.loaded).value_or(std::vector<const Library*>{});
        return !servers.empty() && std::all_of(servers.begin(), servers.end(), [&](const Library* server) {
            return HasHlinput(StateOf(survey_, *server, {}));
        });
    }

private:
    const Survey& survey_;
    Side side_;
    std::string platform_;
};

PlatformStatus StatusOn(const std::string& platform, const Survey& survey,
                        const std::vector<LibraryStatus>& libraries) {
    PlatformStatus status;
    status.platform = platform;
    const EngineSearch search = WhatEngineLooksFor(survey.folder, survey.asTheyStand, platform);
    for (const Side side : {Side::Client, Side::Server}) {
        const std::string& named = side == Side::Client ? search.client : search.server;
        const Route route(survey, side, platform);
        const fs::path found = route.Find(named);
        const bool works = route.ReachesHlinput(found);
        (side == Side::Client ? status.clientHasHlinput : status.serverHasHlinput) = works;

        const auto unreached = std::find_if(libraries.begin(), libraries.end(), [&](const LibraryStatus& library) {
            return library.side == side && library.platform == platform && HasHlinput(library.state);
        });
        if (works || unreached == libraries.end())
            continue;
        const std::string start = std::string(search.engine) + " looks for the " + NameOf(side) + " as " + named;
        if (found.empty() || found.parent_path() != ResolveInAnyCase(survey.folder, PathFromText(named).parent_path()))
            status.obstacles.push_back(start + ", and so does not find " + Name(unreached->path) +
                                       ", with or without hlinput. If that is the file that you mean, uninstall, "
                                       "rename it, and install again.");
        else
            status.obstacles.push_back(start + ", which does not lead to hlinput.");
    }
    return status;
}

ModStatus StatusOf(const Survey& survey, const std::vector<Binary>& dropIns) {
    ModStatus status;
    status.serversCheckClient = survey.ServersCheckClient();
    std::set<std::string> platforms;
    for (const Side side : {Side::Client, Side::Server}) {
        for (const Library* library : survey.Libraries(survey.asTheyStand, side)) {
            if (!library->loaded && library->saved.empty())
                continue;
            const State state = StateOf(survey, *library, dropIns);
            const std::string cause = state == State::Lost         ? library->WhyOriginalIsLost()
                                      : state != State::Unloadable ? ""
                                      : library->loaded            ? "it is damaged"
                                                                   : "it is missing";
            status.libraries.push_back({library->path, side, library->Platform(), state, cause});
            if (HasHlinput(state))
                platforms.insert(library->Platform());
        }
    }
    for (const std::string& platform : platforms)
        status.platforms.push_back(StatusOn(platform, survey, status.libraries));
    return status;
}

}  // namespace

ModStatus ReadStatus(const fs::path& modFolder, const std::vector<Binary>& dropIns) try {
    RequireModFolder(modFolder);
    const FolderLock lock(modFolder.u8string(), FolderLock::kUntilFree);
    return StatusOf(Survey(modFolder), dropIns);
} catch (const std::exception& failure) {
    ModStatus status;
    status.failure = failure.what();
    return status;
}

}  // namespace hli
