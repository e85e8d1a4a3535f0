#include "tools/bsp/hull_trees.h"

#include <algorithm>
#include <unordered_set>

#include "common/movement/trace.h"

namespace hli::bsp {
namespace {

constexpr double kClearance = 1.0 / 32;
constexpr double kBackOffStep = 0.1;

struct Waypoint {
    double fraction;
    Vec3 position;
};

Waypoint Between(const Waypoint& from, const Waypoint& to, double share) {
    return {from.fraction + (to.fraction - from.fraction) * share,
            from.position + (to.position - from.position) * share};
}

}  // namespace

// Follows a line through a tree, from near to far, until something blocks it.
class HullTrees::Line {
public:
    Line(const HullTrees& trees, int root, Sky sky) : trees_(trees), root_(root), sky_(sky) {}

    TreeHit Run(const Vec3& start, const Vec3& end) {
        hit_.allSolid = true;
        Follow(root_, {0, start}, {1, end});
        if (hit_.startSolid || hit_.allSolid) {
            hit_.startSolid = true;
            hit_.fraction = 0;
            hit_.blocker = trees_.ContentsBelow(root_, start);
        }
        return hit_;
    }

private:
    bool Blocks(Contents contents) const {
        return contents == Contents::Solid || (contents == Contents::Sky && sky_ == Sky::Blocks);
    }

    // Returns whether the line goes on.
    bool Follow(int child, const Waypoint& from, const Waypoint& to) {
        while (child >= 0) {
            const Fork& fork = trees_.forks_[static_cast<std::size_t>(child)];
            const double fromHeight = fork.plane.HeightOf(from.position);
            const double toHeight = fork.plane.HeightOf(to.position);
            if (fromHeight >= 0 && toHeight >= 0)
                child = fork.children[0];
            else if (fromHeight < 0 && toHeight < 0)
                child = fork.children[1];
            else
                return Cross(fork, from, to, fromHeight, toHeight);
        }
        if (Blocks(static_cast<Contents>(child)))
            hit_.startSolid = true;
        else
            hit_.allSolid = false;
        return true;
    }

    bool Cross(const Fork& fork, const Waypoint& from, const Waypoint& to, double fromHeight, double toHeight) {
        const bool fromBehind = fromHeight < 0;
        const double stopHeight = fromBehind ? -kClearance : kClearance;
        const double share = std::clamp((fromHeight - stopHeight) / (fromHeight - toHeight), 0.0, 1.0);
        const Waypoint crossing = Between(from, to, share);
        if (!Follow(fork.children[fromBehind ? 1 : 0], from, crossing))
            return false;

        const int beyond = fork.children[fromBehind ? 0 : 1];
        const Contents contents = trees_.ContentsBelow(beyond, crossing.position);
        if (!Blocks(contents))
            return Follow(beyond, crossing, to);

        if (!hit_.allSolid) {
            hit_.blocker = contents;
            hit_.normal = fromBehind ? -fork.plane.normal : fork.plane.normal;
            hit_.fraction = BackOff(from, to, share).fraction;
        }
        return false;
    }

    // In a sharp corner the point short of one plane can be inside another.
    Waypoint BackOff(const Waypoint& from, const Waypoint& to, double share) const {
        Waypoint stop = Between(from, to, share);
        while (share >= kBackOffStep && Blocks(trees_.ContentsBelow(root_, stop.position))) {
            share -= kBackOffStep;
            stop = Between(from, to, share);
        }
        return stop;
    }

    const HullTrees& trees_;
    int root_;
    Sky sky_;
    TreeHit hit_;
};

HullTrees::HullTrees(const Map& map) {
    const auto ofNode = [&](int child) {
        return child >= 0 ? child : static_cast<int>(map.leaves[static_cast<std::size_t>(-1 - child)]);
    };
    const auto ofClipNode = [&](int child) { return child >= 0 ? child + static_cast<int>(map.nodes.size()) : child; };

    forks_.reserve(map.nodes.size() + map.clipNodes.size());
    for (const Node& node : map.nodes)
        forks_.push_back({map.planes[node.plane], {ofNode(node.children[0]), ofNode(node.children[1])}});
    for (const Node& node : map.clipNodes)
        forks_.push_back({map.planes[node.plane], {ofClipNode(node.children[0]), ofClipNode(node.children[1])}});
    for (const Model& model : map.models) {
        roots_.push_back({ofClipNode(model.roots[kStandingHull]), ofClipNode(model.roots[kDuckedHull]),
                          ofNode(model.roots[kPointHull])});
    }
}

Contents HullTrees::ContentsAt(std::size_t model, Hull hull, const Vec3& point) const {
    return ContentsBelow(roots_[model][static_cast<std::size_t>(hull)], point);
}

TreeHit HullTrees::Follow(std::size_t model, Hull hull, Sky sky, const Vec3& start, const Vec3& end) const {
    return Line(*this, roots_[model][static_cast<std::size_t>(hull)], sky).Run(start, end);
}

// Each brush of a hull has a plane on each of its six sides.
void HullTrees::Enclose(std::size_t model, Vec3& mins, Vec3& maxs) const {
    const Vec3 half = HalfSize(Hull::Standing);
    std::vector<int> waiting{roots_[model][static_cast<std::size_t>(Hull::Standing)]};
    std::unordered_set<int> seen;
    while (!waiting.empty()) {
        const int child = waiting.back();
        waiting.pop_back();
        if (child < 0 || !seen.insert(child).second)
            continue;
        const Fork& fork = forks_[static_cast<std::size_t>(child)];
        waiting.insert(waiting.end(), fork.children.begin(), fork.children.end());
        for (int axis = 0; axis < 3; ++axis) {
            if (std::abs(fork.plane.normal[axis]) != 1)
                continue;
            const double side = fork.plane.distance * fork.plane.normal[axis];
            mins[axis] = std::min(mins[axis], side + half[axis]);
            maxs[axis] = std::max(maxs[axis], side - half[axis]);
        }
    }
}

Contents HullTrees::ContentsBelow(int child, const Vec3& point) const {
    while (child >= 0) {
        const Fork& fork = forks_[static_cast<std::size_t>(child)];
        child = fork.plane.HeightOf(point) < 0 ? fork.children[1] : fork.children[0];
    }
    return static_cast<Contents>(child);
}

}  // namespace hli::bsp
