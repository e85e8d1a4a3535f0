// Where a mod's libraries are, for any engine and any platform.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tools/install/game_info.h"
#include "tools/install/installer.h"
#include "tools/install/paths.h"

namespace hli {

bool HasLibraryExtension(const std::filesystem::path& path);

bool IsMod(const std::filesystem::path& folder);
// Throws a Failure that says which folder to name instead.
void RequireModFolder(const std::filesystem::path& folder);

// A folder within a game's, and the name that a library has there before its platform's ending.
struct LibraryPlace {
    std::filesystem::path folder;
    std::string stem;
    std::string game;  // another game that is named for it, or nothing

    bool operator==(const LibraryPlace& other) const;
};

// Nothing for a path that leads out of the games' folders.
std::optional<LibraryPlace> PlaceOfServer(const std::filesystem::path& modFolder, const std::string& named);
std::vector<LibraryPlace> PlacesOf(const std::filesystem::path& modFolder, const GameInfos& infos, Side side);

// cl_dlls and the dllpath of gameinfo.txt, where they exist.
std::vector<std::filesystem::path> ClientFolders(const std::filesystem::path& modFolder, const GameInfos& infos);

// What an engine might load at that place in this game, in order of name. One counts even if only its original is left.
std::vector<std::filesystem::path> LibrariesAt(const std::filesystem::path& game, const LibraryPlace& place);
// All that are in dlls/, where Metamod and bots look for the server.
std::vector<std::filesystem::path> LibrariesInDlls(const std::filesystem::path& modFolder);

// Where the engines look if the mod has nothing at that place, in order.
std::vector<std::filesystem::path> GamesToFallBackOn(const std::filesystem::path& modFolder, const GameInfos& infos,
                                                     const LibraryPlace& place);

inline constexpr char kAndroid[] = "android";

// "haiku" for client_haiku_amd64.so, since a header does not always tell. Empty for most names.
std::string OtherSystemInName(const std::filesystem::path& library);

// Where the mod's own library is kept while ours stands in. Metamod on Linux takes any NAME.so in dlls/ for the server,
// so a server's is NAME.so.original there.
std::filesystem::path OriginalFor(const std::filesystem::path& library, Side side);
// Every name that a release has kept it by.
std::vector<std::filesystem::path> PossibleOriginals(const std::filesystem::path& library);
// The other way round. Empty for a name that is no original's.
std::filesystem::path LibraryOfOriginal(const std::filesystem::path& original);

}  // namespace hli
