#include "tools/play/playable_map.h"

#include "tools/bsp/map_limits.h"
#include "tools/files.h"
#include "tools/gamedata/airfield.h"
#include "tools/gamedata/maps.h"
#include "tools/gamedata/planet.h"
#include "tools/gamedata/showcase.h"

namespace hli::play {

std::string PlayableMap::Bytes() const {
    if (!IsGenerated())
        return ReadFile(std::filesystem::u8path(name_), bsp::kMaxFileBytes);
    if (name_ == kShowcase)
        return gamedata::ShowcaseMap();
    return HasGates() ? gamedata::AirfieldMap() : HasPlanet() ? gamedata::PlanetMap() : gamedata::CourseMap();
}

void PlayableMap::LoadIn(Host& host) const {
    if (IsGenerated())
        host.LoadMap(Bytes(), name_);
    else
        host.LoadMapFile(std::filesystem::u8path(name_));
}

}  // namespace hli::play
