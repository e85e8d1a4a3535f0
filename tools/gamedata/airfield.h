// A generated map with room to fly, and where things are in it. It is as wide as the engines' coordinates allow.
#pragma once

#include <array>
#include <string>

#include "tools/gamedata/box.h"

namespace hli::gamedata {

// The bytes of a version 30 map.
std::string AirfieldMap();

namespace airfield {

inline constexpr const char* kName = "hli_airfield";
inline constexpr Box kInside{{-3968, -3968, 0}, {3968, 3968, 3072}};

// It is level with the grass. The start is at its near end, facing along it.
inline constexpr Box kRunway{{-2560, -2816, 0}, {1536, -2304, 0}};
inline constexpr Vec3 kStart{-2432, -2560, 37};

// An upright square opening.
struct Gate {
    static constexpr double kHalfSide = 192;

    Vec3 centre;
    Vec3 direction;  // in which it is flown through: along x or y
};

// An anticlockwise circuit, which starts above the runway and ends on the approach to it.
inline constexpr std::array<Gate, 8> kGates{{{{-256, -2560, 320}, kForward},
                                             {{1536, -2560, 512}, kForward},
                                             {{2816, -1024, 704}, kLeft},
                                             {{2816, 1024, 1024}, kLeft},
                                             {{1280, 2688, 768}, {-1, 0, 0}},
                                             {{-384, 2432, 320}, {-1, 0, 0}},
                                             {{-1920, 2688, 448}, {-1, 0, 0}},
                                             {{-3200, 768, 576}, {0, -1, 0}}}};

}  // namespace airfield

}  // namespace hli::gamedata
