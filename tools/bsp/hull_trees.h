// Traces through one hull of one model, in the model's own axes.
#pragma once

#include <vector>

#include "common/movement/trace.h"
#include "tools/bsp/map.h"

namespace hli::bsp {

enum class Sky { Open, Blocks };

struct TreeHit {
    double fraction = 1;
    Vec3 normal{0};
    bool startSolid = false;
    bool allSolid = false;
    Contents blocker = Contents::Empty;
};

// A map's nodes and clip nodes in one array, each with its plane beside it, since traces spend their time here.
class HullTrees {
public:
    explicit HullTrees(const Map& map);

    Contents ContentsAt(std::size_t model, Hull hull, const Vec3& point) const;
    TreeHit Follow(std::size_t model, Hull hull, Sky sky, const Vec3& start, const Vec3& end) const;

    // Widens a box to hold a model's clip brushes, which compilers leave out of the model's own.
    void Enclose(std::size_t model, Vec3& mins, Vec3& maxs) const;

private:
    class Line;

    struct Fork {
        Plane plane;
        std::array<int, 2> children;  // in front and behind; a negative one is a Contents
    };

    Contents ContentsBelow(int child, const Vec3& point) const;

    std::vector<Fork> forks_;
    std::vector<std::array<int, 3>> roots_;  // by model and Hull
};

}  // namespace hli::bsp
