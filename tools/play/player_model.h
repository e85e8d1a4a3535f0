// What the outside cameras show of the player.
#pragma once

#include "tools/host/host.h"
#include "tools/play/mesh.h"

namespace hli::play {

// A craft in flight, and otherwise a figure that stands on its surface. The host must have a map.
Triangles PlayerModel(const Host& host);

// A soft spot on what is below the player, which shows the height.
Triangles PlayerShadow(const Host& host);

}  // namespace hli::play
