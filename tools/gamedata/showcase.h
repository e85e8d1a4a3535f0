// A generated map that is made with keys alone: a lap of a walkway, a room that flips, planets and a tunnel.
#pragma once

#include <array>
#include <string>

#include "tools/gamedata/box.h"

namespace hli::gamedata {

// The bytes of a version 30 map.
std::string ShowcaseMap();

namespace showcase {

inline constexpr const char* kName = "hli_showcase";
inline constexpr Vec3 kStart{-3456, 0, 37};

// The walkway runs along y = 0: up the far wall, back over the ceiling, and through the shaft to the gallery.
inline constexpr Box kHall{{-3584, -384, 0}, {-2944, 384, 384}};
inline constexpr Box kShaft{{-3456, -160, 384}, {-3264, 160, 448}};
inline constexpr Box kGallery{{-3456, -160, 448}, {-2816, 160, 720}};

// The only way past its barriers is on the ceiling. A button switches the zone, which has this name.
inline constexpr Box kFlipRoom{{-2816, -320, 448}, {-1536, 320, 720}};
inline constexpr Box kFlipZone{{-2688, -320, 448}, {-1856, 320, 720}};
inline constexpr const char* kFlipName = "flip";
inline constexpr Box kButton{{-2800, 312, 488}, {-2752, 320, 536}};

// Each planet is a jump from the one before, and the last is a jump from the tunnel.
inline constexpr Box kSpace{{-1536, -448, -16}, {-176, 448, 1216}};
inline constexpr double kPlanetRadius = 160;
inline constexpr std::array<Vec3, 4> kPlanets{{{-1312, 0, 336}, {-880, 0, 336}, {-880, 0, 768}, {-448, 0, 768}}};

// The tunnel's legs, in order. The last opens into the hall.
inline constexpr std::array<Box, 6> kTunnel{{{{-176, -128, 640}, {896, 128, 896}},
                                             {{640, -128, 640}, {896, 1152, 896}},
                                             {{-1152, 896, 640}, {896, 1152, 896}},
                                             {{-1152, 896, 0}, {-896, 1152, 896}},
                                             {{-3392, 896, 0}, {-896, 1152, 256}},
                                             {{-3392, 384, 0}, {-3136, 1152, 256}}}};

}  // namespace showcase

}  // namespace hli::gamedata
