// A small compiler from convex brushes to a version 30 map. The same source gives the same bytes.
#pragma once

#include <string>
#include <vector>

#include "tools/gamedata/brush.h"

namespace hli::gamedata {

inline constexpr const char* kSkyName = "hli_sky";

struct BrushEntitySource {
    std::string classname;
    Vec3 origin{0};              // in whole units
    std::vector<Brush> brushes;  // about the origin; none for a point
    std::vector<std::pair<std::string, std::string>> keys = {};
};

struct MapSource {
    std::vector<Brush> world;
    std::vector<BrushEntitySource> entities;
    Vec3 start{0};                      // in whole units; of single player and deathmatch alike, facing +x
    std::vector<Vec3> moreStarts = {};  // for deathmatch
    std::vector<std::pair<std::string, std::string>> worldKeys = {};
};

std::string CompileMap(const MapSource& source);

// The SDKs pass over a start that has a player within 128 units. These are still in the clear lane ahead.
inline std::vector<Vec3> StartsBeside(const Vec3& start) { return {start + Vec3{96, 96, 0}, start + Vec3{96, -96, 0}}; }

}  // namespace hli::gamedata
