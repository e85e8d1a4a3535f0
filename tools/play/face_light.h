#pragma once

#include "tools/bsp/map_world.h"

namespace hli::play {

// The light at a point of a face, where 1 leaves the texture as it is. It comes from the face's lightmap. A map that
// was never lit is darkened toward its inside corners instead, which shows where things meet.
glm::vec3 LightAt(const bsp::MapWorld& world, const bsp::Face& face, const bsp::Corner& point);

}  // namespace hli::play
