#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tools/bsp/map.h"
#include "tools/bsp/map_limits.h"

namespace hli::bsp {

struct ReadResult {
    std::optional<Map> map;
    std::string cause;  // why there is no map, worded to follow the file's name: "is truncated: ..."
};

// Reads and checks a GoldSrc version 30 map. Any bytes are safe to pass, and the map keeps no reference to them.
// Any entity text takes the place of the map's own.
ReadResult ReadMap(std::string_view bytes, std::string_view entities = {}) noexcept;

}  // namespace hli::bsp
