// The two generated maps, and where things are in them. Each floor is at z = 0, and each start faces +x. Straight
// ahead of it, floor, wall, ceiling and wall make a lap with nothing within kLaneHalfWidth of y = 0.
#pragma once

#include <string>

#include "tools/gamedata/box.h"

namespace hli::gamedata {

// The bytes of a version 30 map.
std::string RoomMap();
std::string CourseMap();

inline constexpr double kLaneHalfWidth = 128;

namespace room {

inline constexpr const char* kName = "hli_room";
inline constexpr Box kInside{{-384, -384, 0}, {384, 384, 320}};
inline constexpr Vec3 kStart{-256, 0, 37};
inline constexpr Box kBlock{{-64, 128, 0}, {64, 256, 128}};

}  // namespace room

namespace course {

inline constexpr const char* kName = "hli_course";
inline constexpr Box kInside{{-1024, -1024, 0}, {1536, 1024, 768}};
inline constexpr Vec3 kStart{-896, 0, 37};

// The ceiling is solid this far to each side of y = 0. Beyond that it is sky, at the same height.
inline constexpr double kRoofHalfWidth = 256;

// To the left. The ramp and the stairs rise along +x to the platform.
inline constexpr Box kBlock{{-448, 320, 0}, {-320, 448, 128}};
inline constexpr Box kRamp{{0, 192, 0}, {384, 416, 192}};
inline constexpr Box kStairs{{0, 480, 0}, {384, 704, 192}};
inline constexpr int kStepCount = 12;  // each 16 high and 32 deep
inline constexpr Box kPlatform{{384, 192, 0}, {640, 704, 192}};
inline constexpr Box kPillar{{896, 128, 0}, {1024, 256, 768}};  // from floor to roof
inline constexpr Box kHoopOpening{{480, 384, 384}, {512, 640, 640}};

// To the right.
inline constexpr Box kTunnelOpening{{-256, -448, 0}, {256, -256, 160}};
inline constexpr Box kLowCeiling{{-384, -1024, 80}, {0, -640, 112}};    // a standing player just fits below
inline constexpr Box kCrawlCeiling{{128, -1024, 48}, {384, -768, 80}};  // only a ducked one does
inline constexpr Box kThinSlab{{128, -576, 352}, {512, -192, 356}};     // floats
inline constexpr Box kFuncWall{{768, -384, 0}, {800, -128, 256}};       // an entity, with its origin at the centre
inline constexpr Box kTower{{1024, -832, 0}, {1280, -576, 576}};        // eight-sided: the corners are cut off

// The hoop and the tunnel run along x, inside frames of this thickness.
inline constexpr double kFrameThickness = 32;

}  // namespace course

}  // namespace hli::gamedata
