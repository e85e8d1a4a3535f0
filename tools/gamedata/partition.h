// Turns brushes into a tree of planes, and hangs their visible faces on it.
#pragma once

#include <vector>

#include "tools/gamedata/brush.h"

namespace hli::gamedata {

struct TreeFace {
    Polygon polygon;
    Plane plane;
    Material material = Material::Shell;
    std::size_t leaf = 0;  // the empty cell from which it is seen
};

struct Cell {
    Box bounds;
    bool isLeaf = true;
    bsp::Contents contents = bsp::Contents::Empty;  // of a leaf
    Plane plane;                                    // its largest component is positive, as the engine requires
    std::array<std::size_t, 2> children{};          // front and back
    std::vector<TreeFace> faces;                    // those that lie in the plane
};

// The root is first, and every cell comes before its children.
using Tree = std::vector<Cell>;

Tree Partition(const std::vector<Brush>& brushes);

void AddFaces(const std::vector<Brush>& brushes, Tree& tree);

}  // namespace hli::gamedata
