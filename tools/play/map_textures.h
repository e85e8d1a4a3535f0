// A map's textures, with those that are in the WAD files round it.
#pragma once

#include <filesystem>
#include <ostream>
#include <vector>

#include "tools/bsp/map.h"

namespace hli::play {

// Looks beside the map, in the mod's folder above it, and in valve beside that. Says what is damaged or missing.
std::vector<bsp::Texture> FindTextures(const bsp::Map& map, const std::filesystem::path& mapFile,
                                       std::ostream& messages);

}  // namespace hli::play
