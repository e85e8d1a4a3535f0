// The mods on this machine, for a player who has not named one. A folder that cannot be read is passed over.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace hli {

using Folders = std::vector<std::filesystem::path>;

// Where Steam is usually installed, and on Windows where it says that it is.
Folders SteamFolders();
// In the games of every library that this Steam lists.
Folders ModsOfSteam(const std::filesystem::path& steam);
// The mod that this file or folder is in, or else those up to two folders down.
Folders ModsAt(const std::filesystem::path& path);
// Those beside the program first, and then Steam's. One that links lead to may come twice.
Folders FindMods(const std::filesystem::path& programFolder);

// What the mod calls itself, or else its folder's name.
std::string TitleOf(const std::filesystem::path& modFolder);

}  // namespace hli
