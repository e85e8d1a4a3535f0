#include "tools/install/mod_folder.h"

#include <algorithm>
#include <regex>

#include "common/binary/drop_in.h"
#include "common/text/words.h"
#include "tools/errors.h"
#include "tools/files.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

constexpr const char* kArchitectures = "_(?:amd64|i[3-6]86|e2k|(?:arm|mips|ppc|riscv|wasm)[a-z0-9_]*)";

std::vector<LibraryPlace> ClientPlaces(const fs::path& modFolder, const GameInfos& infos) {
    std::vector<LibraryPlace> places{{"cl_dlls", "client", ""}};
    for (const GameInfo& info : infos) {
        const fs::path folder = PathFromText(info.Path("dllpath")).lexically_normal();
        if (LeavesItsFolder(folder))
            throw Failure(modFolder.u8string() + ": the dllpath of gameinfo.txt, \"" + info.Path("dllpath") +
                          "\", is outside the mod's folder. Name the mod that owns that client.");
        if (!folder.empty())
            places.push_back({folder, "client", ""});
    }
    return places;
}

std::vector<LibraryPlace> ServerPlaces(const fs::path& modFolder, const GameInfos& infos) {
    std::vector<LibraryPlace> places;
    for (const GameInfo& info : infos) {
        const bool namesNone = std::all_of(std::begin(kServerKeys), std::end(kServerKeys),
                                           [&](const char* key) { return info.Value(key).empty(); });
        for (const char* key : kServerKeys) {
            const auto place = PlaceOfServer(modFolder, namesNone ? info.ServerPath(key) : info.Path(key));
            if (place && std::count(places.begin(), places.end(), *place) == 0)
                places.push_back(*place);
        }
    }
    return places;
}

std::vector<fs::path> LibrariesIn(const fs::path& folder) {
    static const std::regex kSetAside(R"(\.original-[0-9]+\.)", std::regex::icase);
    std::vector<fs::path> found;
    for (const fs::path& entry : SortedEntries(folder)) {
        const fs::path library = LibraryOfOriginal(entry);
        if (fs::is_directory(entry) || std::regex_search(Name(entry), kSetAside))
            continue;
        if (library.empty() ? HasLibraryExtension(entry)
                            : !IsTaken(library) && std::count(found.begin(), found.end(), library) == 0)
            found.push_back(library.empty() ? entry : library);
    }
    return found;
}

// On a file system that ignores letter case, two spellings must not pass for two files.
fs::path AsSpeltOnDisk(const fs::path& path) {
    return IsTaken(path) ? FindInAnyCase(path.parent_path(), Name(path)).value_or(path) : path;
}

}  // namespace

bool HasLibraryExtension(const fs::path& path) {
    return FindChoice(".so|.dll|.dylib", path.extension().u8string()) >= 0;
}

bool IsMod(const fs::path& folder) {
    std::error_code unreadable;
    return fs::directory_iterator(folder, unreadable) != fs::directory_iterator() &&
           (FindInAnyCase(folder, "liblist.gam") || FindInAnyCase(folder, "gameinfo.txt") ||
            FindInAnyCase(folder, "cl_dlls"));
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
    for (const fs::path& entry : SortedEntries(folder))
        mods += IsMod(entry) ? "\n  " + entry.u8string() : "";
    throw Failure(start + (mods.empty() ? "is not a mod's folder: it has no cl_dlls, liblist.gam or gameinfo.txt."
                                        : "is the game's own folder. Name one of the mods in it:" + mods));
}

bool LibraryPlace::operator==(const LibraryPlace& other) const {
    return SameIgnoringCase(folder.generic_u8string(), other.folder.generic_u8string()) &&
           SameIgnoringCase(stem, other.stem) && SameIgnoringCase(game, other.game);
}

std::optional<LibraryPlace> PlaceOfServer(const fs::path& modFolder, const std::string& named) {
    static const std::regex kEnding("_i[3-6]86$", std::regex::icase);
    const auto within = WithinOtherGame(named);
    fs::path path = PathFromText(within.value_or(named)).lexically_normal();
    if (path.is_absolute())
        path = (RealPath(path.parent_path()) / path.filename()).lexically_relative(RealPath(modFolder));
    if (path.empty() || LeavesItsFolder(path))
        return std::nullopt;
    std::string game = within ? named.substr(3, named.size() - within->size() - 4) : "";
    if (const auto folder = FindInAnyCase(ParentOf(modFolder), game);
        folder && RealPath(*folder) == RealPath(modFolder))
        game.clear();
    return LibraryPlace{path.parent_path(), std::regex_replace(path.stem().u8string(), kEnding, ""), game};
}

std::vector<LibraryPlace> PlacesOf(const fs::path& modFolder, const GameInfos& infos, Side side) {
    return side == Side::Client ? ClientPlaces(modFolder, infos) : ServerPlaces(modFolder, infos);
}

std::vector<fs::path> ClientFolders(const fs::path& modFolder, const GameInfos& infos) {
    std::vector<fs::path> folders;
    for (const LibraryPlace& place : ClientPlaces(modFolder, infos)) {
        if (const fs::path folder = ResolveInAnyCase(modFolder, place.folder); fs::is_directory(folder))
            folders.push_back(folder);
    }
    return folders;
}

// NAME.EXT, NAME_ARCH.EXT or NAME_SYSTEM_ARCH.EXT, as Xash3D names them; so not client_old.dll. Android's start with
// "lib".
std::vector<fs::path> LibrariesAt(const fs::path& game, const LibraryPlace& place) {
    static const std::regex kEnding(std::string("(?:(?:_[a-z]+)?") + kArchitectures + ")?", std::regex::icase);
    std::vector<fs::path> found;
    for (const fs::path& library : LibrariesIn(ResolveInAnyCase(game, place.folder))) {
        std::string stem = library.stem().u8string();
        if (OtherSystemInName(library) == kAndroid && !StartsWithIgnoringCase(stem, place.stem + '_') &&
            StartsWithIgnoringCase(stem, "lib"))
            stem.erase(0, 3);
        if (StartsWithIgnoringCase(stem, place.stem) && std::regex_match(stem.substr(place.stem.size()), kEnding))
            found.push_back(library);
    }
    return found;
}

std::vector<fs::path> LibrariesInDlls(const fs::path& modFolder) {
    return LibrariesIn(ResolveInAnyCase(modFolder, "dlls"));
}

std::vector<fs::path> GamesToFallBackOn(const fs::path& modFolder, const GameInfos& infos, const LibraryPlace& place) {
    Words names{place.game};
    for (const char* key : {"fallback_dir", "basedir"}) {
        for (const GameInfo& info : infos)
            names.push_back(info.Value(key));
    }
    names.emplace_back("valve");
    if (!place.game.empty())
        names.resize(1);
    std::vector<fs::path> games;
    for (const std::string& name : names) {
        const auto game = FindInAnyCase(ParentOf(modFolder), name);
        if (game && RealPath(*game) != RealPath(modFolder))
            games.push_back(*game);
    }
    return games;
}

std::string OtherSystemInName(const fs::path& library) {
    static const std::regex kEnding(
        std::string("_(android|freebsd|haiku|netbsd|openbsd|serenity|irix|sunos|hurd|nswitch|psvita)") +
            kArchitectures + '$',
        std::regex::icase);
    const std::string stem = library.stem().u8string();
    std::smatch match;
    return std::regex_search(stem, match, kEnding) ? LowerCase(match.str(1)) : "";
}

fs::path OriginalFor(const fs::path& library, Side side) {
    const bool isLinuxServer = side == Side::Server && SameIgnoringCase(library.extension().u8string(), ".so");
    return PossibleOriginals(library).at(isLinuxServer ? 1 : 0);
}

std::vector<fs::path> PossibleOriginals(const fs::path& library) {
    std::vector<fs::path> originals{AsSpeltOnDisk(OriginalPath(library.native()))};
    if (SameIgnoringCase(library.extension().u8string(), ".so"))
        originals.push_back(AsSpeltOnDisk(fs::path(library) += ".original"));
    return originals;
}

fs::path LibraryOfOriginal(const fs::path& original) {
    const auto isMark = [](const fs::path& extension) { return SameIgnoringCase(extension.u8string(), ".original"); };
    if (isMark(original.extension()) && SameIgnoringCase(original.stem().extension().u8string(), ".so"))
        return original.parent_path() / original.stem();
    if (HasLibraryExtension(original) && isMark(original.stem().extension()))
        return (original.parent_path() / original.stem().stem()) += original.extension();
    return {};
}

}  // namespace hli
