// The stages of ReadMap, in order. Each fills in its part of the map, or throws BadMap.
#pragma once

#include "tools/bsp/lumps.h"
#include "tools/bsp/map.h"

namespace hli::bsp {

// Planes, leaves, nodes, clip nodes and models.
void ReadTrees(const Lumps& lumps, Map& map);

// Entities and brush entities.
void ReadEntities(const Lumps& lumps, std::string_view text, Map& map);

// Refuses trees in which a trace would not end, or not soon.
void CheckTrees(const Map& map);

// A texture as a map or a WAD file stores it.
Texture ReadTexture(const Cursor& start);

// Textures, light and faces.
void ReadSurfaces(const Lumps& lumps, Map& map);

}  // namespace hli::bsp
