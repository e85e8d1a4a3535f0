// `hlinput gamedata`: what Xash3D needs to run a mod's libraries without Half-Life's data.
#pragma once

#include <filesystem>
#include <ostream>
#include <string>
#include <vector>

namespace hli::gamedata {

struct GameFile {
    std::string path;  // within the mod's folder
    std::string bytes;
};

std::vector<GameFile> GameFiles();

enum class Existing { Refuse, Replace };

// Makes the folder if need be, and reports each file that it writes. With Existing::Refuse, a file that is there and
// differs is a Failure, and then nothing is written.
void WriteGameData(const std::filesystem::path& modFolder, Existing existing, std::ostream& report);

}  // namespace hli::gamedata
