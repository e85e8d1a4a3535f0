#include "tools/bsp/map_world.h"

#include <algorithm>
#include <iterator>
#include <limits>

namespace hli::bsp {
namespace {

constexpr double kClearance = 1.0 / 32;
constexpr double kBackOffStep = 0.1;

bool FitsFloats(const Vec3& point) {
    constexpr double kLargest = std::numeric_limits<float>::max();
    return std::abs(point.x) <= kLargest && std::abs(point.y) <= kLargest && std::abs(point.z) <= kLargest;
}

std::size_t TreeFor(Hull hull) {
    if (hull == Hull::Point)
        return kPointHull;
    return hull == Hull::Ducked ? kDuckedHull : kStandingHull;
}

// One hull of one model.
class Tree {
public:
    Tree(const Map& map, const BrushEntity& solid, Hull hull)
        : map_(map), hasLeaves_(hull == Hull::Point), root_(map.models[solid.model].roots[TreeFor(hull)]) {}

    int Root() const { return root_; }
    const Node& At(int node) const {
        return (hasLeaves_ ? map_.nodes : map_.clipNodes)[static_cast<std::size_t>(node)];
    }
    const Plane& PlaneOf(const Node& node) const { return map_.planes[node.plane]; }

    Contents ContentsAt(int child, const Vec3& point) const {
        while (child >= 0) {
            const Node& node = At(child);
            child = node.children[PlaneOf(node).HeightOf(point) < 0 ? 1 : 0];
        }
        return hasLeaves_ ? map_.leaves[static_cast<std::size_t>(-1 - child)] : static_cast<Contents>(child);
    }

private:
    const Map& map_;
    bool hasLeaves_;
    int root_;
};

struct Waypoint {
    double fraction;
    Vec3 position;
};

Waypoint Between(const Waypoint& from, const Waypoint& to, double share) {
    return {from.fraction + (to.fraction - from.fraction) * share,
            from.position + (to.position - from.position) * share};
}

enum class Sky { Open, Blocks };

// Follows a line through a tree, from near to far, until something blocks it.
class Sweep {
public:
    Sweep(const Tree& tree, Sky sky, const Vec3& start, const Vec3& end) : tree_(tree), sky_(sky) {
        trace_.allSolid = true;
        Follow(tree.Root(), {0, start}, {1, end});
        if (trace_.startSolid || trace_.allSolid) {
            trace_.startSolid = true;
            trace_.fraction = 0;
            blocker_ = tree.ContentsAt(tree.Root(), start);
        }
    }

    const Trace& Result() const { return trace_; }
    Contents Blocker() const { return blocker_; }

private:
    bool Blocks(Contents contents) const {
        return contents == Contents::Solid || (contents == Contents::Sky && sky_ == Sky::Blocks);
    }

    // Returns whether the line goes on.
    bool Follow(int child, const Waypoint& from, const Waypoint& to) {
        while (child >= 0) {
            const Node& node = tree_.At(child);
            const double fromHeight = tree_.PlaneOf(node).HeightOf(from.position);
            const double toHeight = tree_.PlaneOf(node).HeightOf(to.position);
            if ((fromHeight < 0) != (toHeight < 0))
                return Cross(node, from, to, fromHeight, toHeight);
            child = node.children[fromHeight < 0 ? 1 : 0];
        }
        if (Blocks(tree_.ContentsAt(child, from.position)))
            trace_.startSolid = true;
        else
            trace_.allSolid = false;
        return true;
    }

    bool Cross(const Node& node, const Waypoint& from, const Waypoint& to, double fromHeight, double toHeight) {
        const bool fromBehind = fromHeight < 0;
        const double stopHeight = fromBehind ? -kClearance : kClearance;
        const double share = std::clamp((fromHeight - stopHeight) / (fromHeight - toHeight), 0.0, 1.0);
        const Waypoint crossing = Between(from, to, share);
        if (!Follow(node.children[fromBehind ? 1 : 0], from, crossing))
            return false;

        const int beyond = node.children[fromBehind ? 0 : 1];
        const Contents contents = tree_.ContentsAt(beyond, crossing.position);
        if (!Blocks(contents))
            return Follow(beyond, crossing, to);

        if (!trace_.allSolid) {
            blocker_ = contents;
            trace_.normal = fromBehind ? -tree_.PlaneOf(node).normal : tree_.PlaneOf(node).normal;
            trace_.fraction = BackOff(from, to, share).fraction;
        }
        return false;
    }

    // In a sharp corner the point short of one plane can be inside another.
    Waypoint BackOff(const Waypoint& from, const Waypoint& to, double share) const {
        Waypoint stop = Between(from, to, share);
        while (share >= kBackOffStep && Blocks(tree_.ContentsAt(tree_.Root(), stop.position))) {
            share -= kBackOffStep;
            stop = Between(from, to, share);
        }
        return stop;
    }

    Tree tree_;
    Sky sky_;
    Trace trace_;
    Contents blocker_ = Contents::Empty;
};

struct Hit {
    Trace trace;
    Contents blocker = Contents::Empty;
};

Hit FirstHit(const Map& map, const std::vector<BrushEntity>& solids, const Vec3& start, const Vec3& end, Hull hull,
             Sky sky) {
    if (!FitsFloats(start) || !FitsFloats(end))
        return {{0, start, Vec3{0}, true, true, kWorldEntity}, Contents::Solid};

    Hit first;
    first.trace.end = end;
    for (const BrushEntity& solid : solids) {
        const Sweep sweep(Tree(map, solid, hull), sky, start - solid.origin, end - solid.origin);
        if (sweep.Result().fraction < first.trace.fraction) {
            first = {sweep.Result(), sweep.Blocker()};
            first.trace.end = start + (end - start) * first.trace.fraction;
            first.trace.entity = static_cast<int>(solid.entity);
        }
    }
    return first;
}

}  // namespace

MapWorld::MapWorld(Map map) : map_(std::move(map)), solids_(1) {
    std::copy_if(map_.brushEntities.begin(), map_.brushEntities.end(), std::back_inserter(solids_),
                 [](const BrushEntity& entity) { return entity.fixedSolid; });
}

Trace MapWorld::Move(const Vec3& start, const Vec3& end, Hull hull) const {
    return FirstHit(map_, solids_, start, end, hull, Sky::Open).trace;
}

bool MapWorld::HitsSky(const Vec3& start, const Vec3& end) const {
    return FirstHit(map_, solids_, start, end, Hull::Point, Sky::Blocks).blocker == Contents::Sky;
}

Contents MapWorld::ContentsAt(const Vec3& point, Hull hull) const {
    const auto contentsOf = [&](const BrushEntity& solid) {
        const Tree tree(map_, solid, hull);
        return tree.ContentsAt(tree.Root(), point - solid.origin);
    };
    const auto fills = [&](const BrushEntity& solid) { return contentsOf(solid) == Contents::Solid; };
    if (!FitsFloats(point) || std::any_of(solids_.begin(), solids_.end(), fills))
        return Contents::Solid;
    return contentsOf(solids_.front());
}

}  // namespace hli::bsp
