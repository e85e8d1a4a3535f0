#pragma once

#include "tools/bsp/map_world.h"
#include "tools/play/mesh.h"

namespace hli::play {

// In the order in which they are drawn.
enum class Surface { Opaque, Cutout, Sky, Translucent };

struct MapMesh {
    struct Batch {
        Surface surface;
        std::size_t picture;
        int brush;  // in MapWorld::Brushes, and then the vertices are in its own axes; or else -1
        std::size_t firstVertex;
        std::size_t vertexCount;
    };

    Triangles triangles;
    std::vector<Batch> batches;
    // One for each of the map's textures. One that has no picture gets a grid, with a colour from its name.
    std::vector<Picture> pictures;
};

// What the player passes through is translucent. Triggers are left out.
MapMesh BuildMapMesh(const bsp::MapWorld& world, const std::vector<bsp::Texture>& textures);

}  // namespace hli::play
