#include "tools/play/playable_map.h"

#include "tools/bsp/map_limits.h"
#include "tools/files.h"
#include "tools/gamedata/airfield.h"
#include "tools/gamedata/maps.h"

namespace hli::play {

std::string PlayableMap::Bytes() const {
    if (!IsGenerated())
        return ReadFile(std::filesystem::u8path(name_), bsp::kMaxFileBytes);
    return name_ == kAirfield ? gamedata::AirfieldMap() : gamedata::CourseMap();
}

}  // namespace hli::play
