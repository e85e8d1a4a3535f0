#include <algorithm>

#include "tools/bsp/map_limits.h"
#include "tools/bsp/read_parts.h"

namespace hli::bsp {
namespace {

// Measures each node once, however often it is shared. Real compilers do share clip nodes.
class TreeMeasurer {
public:
    TreeMeasurer(const std::vector<Node>& nodes, Lump lump)
        : nodes_(nodes), name_(kLumps[IndexOf(lump)].name), extents_(nodes.size()), entered_(nodes.size()) {}

    std::size_t ReachableFrom(int root) { return Measure(root, 0).reachable; }

    void CheckReachable(std::size_t reachable) const {
        if (reachable > kMaxReachableNodes)
            throw BadMap("is too complex: its " + name_ + " are shared so often that a trace could visit more than " +
                         std::to_string(kMaxReachableNodes));
    }

private:
    struct Extent {
        std::size_t depth = 0;  // 0 until the node is measured
        std::size_t reachable = 0;
    };

    Extent Measure(int child, std::size_t above) {
        if (child < 0)
            return {};
        const auto index = static_cast<std::size_t>(child);
        Extent& extent = extents_[index];
        if (extent.depth == 0) {
            if (entered_[index])
                throw BadMap("is cyclic: in its " + name_ + ", number " + std::to_string(child) +
                             " leads back to itself");
            entered_[index] = true;
            CheckDepth(above + 1);
            const Extent front = Measure(nodes_[index].children[0], above + 1);
            const Extent back = Measure(nodes_[index].children[1], above + 1);
            extent = {1 + std::max(front.depth, back.depth), 1 + front.reachable + back.reachable};
            CheckReachable(extent.reachable);
        }
        CheckDepth(above + extent.depth);
        return extent;
    }

    void CheckDepth(std::size_t depth) const {
        if (depth > kMaxTreeDepth)
            throw BadMap("is too deep: its " + name_ + " have more than " + std::to_string(kMaxTreeDepth) + " levels");
    }

    const std::vector<Node>& nodes_;
    std::string name_;
    std::vector<Extent> extents_;
    std::vector<bool> entered_;
};

}  // namespace

void CheckTrees(const Map& map) {
    TreeMeasurer nodes(map.nodes, Lump::Nodes);
    TreeMeasurer clipNodes(map.clipNodes, Lump::ClipNodes);
    for (std::size_t hull = 0; hull < kHullCount; ++hull) {
        TreeMeasurer& measurer = hull == kPointHull ? nodes : clipNodes;
        std::vector<std::size_t> reachableByModel;
        reachableByModel.reserve(map.models.size());
        for (const Model& model : map.models)
            reachableByModel.push_back(measurer.ReachableFrom(model.roots[hull]));

        std::size_t reachable = reachableByModel.front();
        for (const BrushEntity& entity : map.brushEntities) {
            reachable += reachableByModel[entity.model];
            measurer.CheckReachable(reachable);
        }
    }
}

}  // namespace hli::bsp
