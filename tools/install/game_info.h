// A mod's liblist.gam and gameinfo.txt.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace hli {

struct GameInfo {
    std::filesystem::path file;
    std::map<std::string, std::string> values;  // by key in lower case; as in the engines, the last counts

    std::string Value(const std::string& key) const { return values.count(key) != 0 ? values.at(key) : ""; }
    // With forward slashes.
    std::string Path(const std::string& key) const;
};

// Those of the two that the folder has. Which one counts depends on the engine.
std::vector<GameInfo> ReadGameInfos(const std::filesystem::path& modFolder);

}  // namespace hli
