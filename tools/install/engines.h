// Which engine runs a mod, and which one file that engine loads on each platform.
#pragma once

#include <filesystem>
#include <string>

#include "tools/install/game_info.h"

namespace hli {

// Takes the folder that holds the games.
bool IsGoldSrcFolder(const std::filesystem::path& base);

struct EngineSearch {
    const char* engine;
    // Each is within the mod's folder or else a game that it falls back on, unless it starts with another game's.
    std::string client, server;
};

EngineSearch WhatEngineLooksFor(const std::filesystem::path& modFolder, const GameInfos& infos,
                                const std::string& platform);

}  // namespace hli
