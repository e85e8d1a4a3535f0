// A generated map for hli_gravity: a small planet that floats in a hall, and a room to be flipped.
#pragma once

#include <string>

#include "tools/gamedata/box.h"

namespace hli::gamedata {

// The bytes of a version 30 map.
std::string PlanetMap();

namespace planet {

inline constexpr const char* kName = "hli_planet";
inline constexpr Box kInside{{-1536, -1536, 0}, {1536, 1536, 2048}};

// The radius is to the middle of each face. The start is on top.
inline constexpr Vec3 kCentre{0, 0, 1024};
inline constexpr double kRadius = 384;
inline constexpr const char* kGravity = "to 0 0 1024";
inline constexpr Vec3 kStart{0, 0, 1445};

// The inside of the room, which stands on the hall's floor. Its doorway faces the middle and is as high as the room.
inline constexpr Box kRoom{{640, -384, 0}, {1408, 384, 320}};
inline constexpr double kDoorwayHalfWidth = 96;

}  // namespace planet

}  // namespace hli::gamedata
