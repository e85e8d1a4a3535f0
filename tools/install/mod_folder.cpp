#include "tools/install/mod_folder.h"

#include <algorithm>
#include <regex>

#include "common/binary/drop_in.h"
#include "common/text/words.h"
#include "tools/errors.h"
#include "tools/files.h"
#include "tools/install/game_info.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

std::vector<fs::path> SortedEntries(const fs::path& folder) {
    std::error_code error;
    const fs::directory_iterator listing(folder, error);
    if (error)
        throw Failure(folder.u8string() + ": cannot be read: " + error.message());
    std::vector<fs::path> entries(begin(listing), end(listing));
    std::sort(entries.begin(), entries.end());
    return entries;
}

bool LeavesItsFolder(const fs::path& relative) {
    return relative.has_root_path() || (!relative.empty() && *relative.begin() == "..");
}

// The parts that are not there keep the case that they are given in.
fs::path ResolveInAnyCase(fs::path folder, const fs::path& relative) {
    for (const fs::path& part : relative) {
        if (!part.empty() && part != ".")
            folder = FindInAnyCase(folder, part.u8string()).value_or(folder / part);
    }
    return folder;
}

bool IsMod(const fs::path& folder) {
    return FindInAnyCase(folder, "liblist.gam") || FindInAnyCase(folder, "gameinfo.txt") ||
           FindInAnyCase(folder, "cl_dlls");
}

// A folder within a game's, and the name that the library has there before its platform's ending.
struct Place {
    fs::path folder;
    std::string stem;
    std::string game;  // another game that the description names for it, or nothing

    bool operator==(const Place& other) const {
        return SameIgnoringCase(folder.u8string(), other.folder.u8string()) && SameIgnoringCase(stem, other.stem) &&
               game == other.game;
    }
};

std::vector<Place> ClientPlaces(const fs::path& modFolder) {
    std::vector<Place> places{{"cl_dlls", "client", ""}};
    for (const GameInfo& info : ReadGameInfos(modFolder)) {
        const fs::path folder = PathFromText(info.Path("dllpath")).lexically_normal();
        if (LeavesItsFolder(folder))
            throw Failure(modFolder.u8string() + ": the dllpath of gameinfo.txt, \"" + info.Path("dllpath") +
                          "\", is outside the mod's folder. Name the mod that owns that client.");
        if (!folder.empty())
            places.push_back({folder, "client", ""});
    }
    return places;
}

std::vector<Place> ServerPlaces(const fs::path& modFolder) {
    static const std::regex kIntelEnding("_i[3-6]86$", std::regex::icase);
    std::vector<Place> places;
    for (const GameInfo& info : ReadGameInfos(modFolder)) {
        const bool namesNone = std::all_of(std::begin(kServerKeys), std::end(kServerKeys),
                                           [&](const char* key) { return info.Value(key).empty(); });
        for (const char* key : kServerKeys) {
            const std::string named = namesNone ? "dlls/hl.dll" : info.Path(key);
            const auto within = WithinOtherGame(named);
            const fs::path path = PathFromText(within.value_or(named)).lexically_normal();
            const Place place{path.parent_path(), std::regex_replace(path.stem().u8string(), kIntelEnding, ""),
                              within ? named.substr(3, named.find('/', 3) - 3) : ""};
            if (!named.empty() && !LeavesItsFolder(path) && std::count(places.begin(), places.end(), place) == 0)
                places.push_back(place);
        }
    }
    return places;
}

std::vector<Place> PlacesOf(const fs::path& modFolder, Side side) {
    return side == Side::Client ? ClientPlaces(modFolder) : ServerPlaces(modFolder);
}

// NAME.EXT, NAME_ARCH.EXT or NAME_SYSTEM_ARCH.EXT, as Xash3D names them; so not client_old.dll.
std::vector<LibraryFiles> FindAt(const fs::path& game, const Place& place, Side side) {
    static const std::regex kEnding(
        R"(((?:(?:_([a-z]+))?_(?:amd64|i[3-6]86|e2k|(?:arm|mips|ppc|riscv|wasm)[a-z0-9_]*))?)(?:\.original)?(\.(?:so|dll|dylib)))",
        std::regex::icase);
    const fs::path folder = ResolveInAnyCase(game, place.folder);
    std::vector<LibraryFiles> found;
    for (const fs::path& entry : fs::is_directory(folder) ? SortedEntries(folder) : std::vector<fs::path>{}) {
        const std::string name = entry.filename().u8string();
        const std::string ending = StartsWithIgnoringCase(name, place.stem) ? name.substr(place.stem.size()) : "";
        std::smatch match;
        if (!std::regex_match(ending, match, kEnding) || fs::is_directory(entry))
            continue;
        const fs::path path = folder / fs::u8path(name.substr(0, place.stem.size()) + match.str(1) + match.str(3));
        const bool foundByItsOwnEntry = entry != path && fs::exists(fs::symlink_status(path));
        if (!foundByItsOwnEntry)
            found.push_back(FilesFor(side, path, LowerCase(match.str(2))));
    }
    return found;
}

fs::path ParentOf(const fs::path& folder) {
    const fs::path whole = fs::absolute(folder).lexically_normal();
    return (whole.has_filename() ? whole : whole.parent_path()).parent_path();
}

// In the order in which the engines try them.
std::vector<fs::path> GamesToFallBackOn(const fs::path& modFolder, const Place& place) {
    Words names{place.game};
    for (const char* key : {"fallback_dir", "basedir"}) {
        for (const GameInfo& info : ReadGameInfos(modFolder))
            names.push_back(info.Value(key));
    }
    names.emplace_back("valve");
    std::vector<fs::path> games;
    for (const std::string& name : names) {
        const auto game = name.empty() ? std::nullopt : FindInAnyCase(ParentOf(modFolder), name);
        if (game && !fs::equivalent(*game, modFolder))
            games.push_back(*game);
    }
    return games;
}

}  // namespace

std::optional<fs::path> FindInAnyCase(const fs::path& folder, const std::string& name) {
    if (!fs::is_directory(folder))
        return std::nullopt;
    if (const fs::path exact = folder / PathFromText(name); fs::exists(exact))
        return exact;
    for (const fs::path& entry : SortedEntries(folder)) {
        if (SameIgnoringCase(entry.filename().u8string(), name))
            return entry;
    }
    return std::nullopt;
}

void RequireModFolder(const fs::path& folder) {
    const std::string start = folder.u8string() + ": ";
    if (!fs::is_directory(folder))
        throw Failure(start + "is not a folder. Name the mod's folder, the one that holds liblist.gam or cl_dlls.");
    if (IsMod(folder))
        return;
    if (IsMod(ParentOf(folder)))
        throw Failure(start + "is inside a mod. Name the mod's own folder: " + ParentOf(folder).u8string());
    std::string mods;
    for (const fs::path& entry : SortedEntries(folder)) {
        std::error_code unreadable;
        if (fs::directory_iterator(entry, unreadable) != fs::directory_iterator() && IsMod(entry))
            mods += "\n  " + entry.u8string();
    }
    throw Failure(start + (mods.empty() ? "is not a mod's folder: it has no cl_dlls, liblist.gam or gameinfo.txt."
                                        : "is the game's own folder. Name one of the mods in it:" + mods));
}

std::vector<fs::path> ClientFolders(const fs::path& modFolder) {
    std::vector<fs::path> folders;
    for (const Place& place : ClientPlaces(modFolder)) {
        if (const fs::path folder = ResolveInAnyCase(modFolder, place.folder); fs::is_directory(folder))
            folders.push_back(folder);
    }
    return folders;
}

LibraryFiles FilesFor(Side side, const fs::path& path, const std::string& otherSystem) {
    return {side, path, OriginalPath(path.native()), fs::path(path) += ".hlinput-new", otherSystem};
}

std::vector<LibraryFiles> FindLibraries(const fs::path& modFolder, Side side) {
    std::vector<LibraryFiles> libraries;
    for (const Place& place : PlacesOf(modFolder, side)) {
        for (const LibraryFiles& files : FindAt(modFolder, place, side)) {
            const auto isSame = [&](const LibraryFiles& other) {
                return other.path.filename() == files.path.filename() &&
                       fs::equivalent(other.path.parent_path(), files.path.parent_path());
            };
            const bool isLoadedFromHere =
                place.game.empty() || FindInAnyCase(ParentOf(modFolder), place.game).value_or("").filename() ==
                                          fs::canonical(modFolder).filename();
            if (isLoadedFromHere && std::none_of(libraries.begin(), libraries.end(), isSame))
                libraries.push_back(files);
        }
    }
    return libraries;
}

std::vector<Borrowing> FindBorrowings(const fs::path& modFolder, Side side) {
    std::vector<Borrowing> borrowings;
    for (const Place& place : PlacesOf(modFolder, side)) {
        for (const fs::path& game : GamesToFallBackOn(modFolder, place)) {
            for (const LibraryFiles& files : FindAt(game, place, side)) {
                const fs::path to = ResolveInAnyCase(modFolder, place.folder / files.path.filename());
                if (std::none_of(borrowings.begin(), borrowings.end(),
                                 [&](const Borrowing& other) { return other.to == to; }))
                    borrowings.push_back({files, to});
            }
        }
    }
    return borrowings;
}

std::optional<std::string> WithinOtherGame(const std::string& path) {
    const std::size_t slash = StartsWith(path, "../") ? path.find('/', 3) : path.npos;
    return slash == path.npos ? std::nullopt : std::optional(path.substr(slash + 1));
}

}  // namespace hli
