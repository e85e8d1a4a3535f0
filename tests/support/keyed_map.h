// Maps with rules for keys.
#pragma once

#include "tools/gamedata/brushwork.h"
#include "tools/gamedata/map_compiler.h"

namespace hli::test {

using MapKeys = decltype(gamedata::BrushEntitySource::keys);

inline gamedata::BrushEntitySource BoxOf(const char* className, const gamedata::Box& box, const MapKeys& keys) {
    return {className, Vec3{0}, {{gamedata::ConvexOf(box), gamedata::Material::Red}}, keys};
}

// From floor to ceiling, across the player's way.
inline gamedata::BrushEntitySource ZoneAcross(double from, double to, const MapKeys& keys) {
    return BoxOf("trigger_multiple", {{from, -512, 0}, {to, 512, 256}}, keys);
}

// A hall 256 high, with the player at the origin, facing along it.
inline std::string KeyedMap(const MapKeys& world, const std::vector<gamedata::BrushEntitySource>& entities) {
    return gamedata::CompileMap(
        {gamedata::ShellAround({{-1024, -512, 0}, {3584, 512, 256}}), entities, {0, 0, 37}, {{0, 256, 37}}, world});
}

}  // namespace hli::test
