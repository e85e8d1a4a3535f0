#include "tools/play/playable_map.h"

#include "tools/bsp/map_limits.h"
#include "tools/files.h"
#include "tools/gamedata/airfield.h"
#include "tools/gamedata/maps.h"
#include "tools/gamedata/planet.h"

namespace hli::play {

std::string PlayableMap::Bytes() const {
    if (!IsGenerated())
        return ReadFile(std::filesystem::u8path(name_), bsp::kMaxFileBytes);
    return HasGates() ? gamedata::AirfieldMap() : HasPlanet() ? gamedata::PlanetMap() : gamedata::CourseMap();
}

}  // namespace hli::play
