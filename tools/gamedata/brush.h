#pragma once

#include "tools/gamedata/convex.h"
#include "tools/gamedata/textures.h"

namespace hli::gamedata {

// A brush that reaches this far along an axis goes on for ever, so a map inside such brushes has no outside.
inline constexpr double kWorldEdge = 4096;

// Brushes may overlap, except where that would put two visible faces in one place, or sky and solid.
struct Brush {
    Convex shape;
    Material material = Material::Shell;
};

}  // namespace hli::gamedata
