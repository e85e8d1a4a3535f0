#include "tools/gamedata/partition.h"

#include <algorithm>
#include <climits>
#include <optional>

namespace hli::gamedata {
namespace {

// The part of a brush that is in one cell. It fills the cell once all of its own sides have been used as splits.
struct Piece {
    Convex shape;
    std::vector<Plane> unusedSides;
    bsp::Contents contents;
};

bool IsAtWorldEdge(const Plane& plane) { return IsAxial(plane.normal) && plane.distance >= kWorldEdge; }

Piece WholePiece(const Brush& brush) {
    Piece piece{brush.shape, {}, brush.material == Material::Sky ? bsp::Contents::Sky : bsp::Contents::Solid};
    for (const Side& side : brush.shape) {
        if (!IsAtWorldEdge(side.plane))
            piece.unusedSides.push_back(side.plane);
    }
    return piece;
}

bool HasSide(const Convex& convex, const Plane& plane) {
    return std::any_of(convex.begin(), convex.end(), [&](const Side& side) { return SamePlane(side.plane, plane); });
}

std::vector<Piece> PiecesBehind(const std::vector<Piece>& pieces, const Plane& split) {
    std::vector<Piece> behind;
    for (const Piece& piece : pieces) {
        Piece part{PartBehind(piece.shape, split), {}, piece.contents};
        for (const Plane& side : piece.unusedSides) {
            if (!SamePlane(side, split) && HasSide(part.shape, side))
                part.unusedSides.push_back(side);
        }
        if (!part.shape.empty())
            behind.push_back(std::move(part));
    }
    return behind;
}

// The side that cuts the fewest pieces, with its largest component made positive.
Plane ChooseSplit(const std::vector<Piece>& pieces) {
    std::vector<std::vector<Vec3>> corners;
    corners.reserve(pieces.size());
    for (const Piece& piece : pieces)
        corners.push_back(CornersOf(piece.shape));

    Plane best;
    std::ptrdiff_t fewestCuts = INT_MAX;
    for (const Piece& piece : pieces) {
        for (const Plane& side : piece.unusedSides) {
            const auto cuts = std::count_if(corners.begin(), corners.end(), [&](const std::vector<Vec3>& points) {
                return PlacementOf(points, side) == Placement::Across;
            });
            if (cuts < fewestCuts) {
                fewestCuts = cuts;
                best = side;
            }
        }
    }
    return best.normal[MajorAxis(best.normal)] > 0 ? best : Flipped(best);
}

std::size_t AddCell(Tree& tree, const Convex& space, const std::vector<Piece>& pieces) {
    const std::size_t index = tree.size();
    tree.emplace_back().bounds = BoundsOf(CornersOf(space));
    const auto filler =
        std::find_if(pieces.begin(), pieces.end(), [](const Piece& piece) { return piece.unusedSides.empty(); });
    if (filler != pieces.end()) {
        tree[index].contents = filler->contents;
    } else if (!pieces.empty()) {
        const Plane split = ChooseSplit(pieces);
        const std::size_t front =
            AddCell(tree, PartBehind(space, Flipped(split)), PiecesBehind(pieces, Flipped(split)));
        const std::size_t back = AddCell(tree, PartBehind(space, split), PiecesBehind(pieces, split));
        tree[index].isLeaf = false;
        tree[index].plane = split;
        tree[index].children = {front, back};
    }
    return index;
}

// Sends a face down the tree. The parts that look into empty leaves stay with the cell in whose plane they lie.
void PlaceFace(Tree& tree, std::size_t index, TreeFace face, std::optional<std::size_t> owner) {
    const Cell& cell = tree[index];
    if (face.polygon.empty())
        return;
    if (cell.isLeaf) {
        face.leaf = index;
        if (owner && cell.contents == bsp::Contents::Empty)
            tree[*owner].faces.push_back(std::move(face));
    } else if (PlacementOf(face.polygon, cell.plane) == Placement::On) {
        const bool looksForward = glm::dot(face.plane.normal, cell.plane.normal) > 0;
        PlaceFace(tree, cell.children[looksForward ? 0 : 1], std::move(face), index);
    } else {
        const Polygon whole = face.polygon;
        face.polygon = PartBehind(whole, Flipped(cell.plane));
        PlaceFace(tree, cell.children[0], face, owner);
        face.polygon = PartBehind(whole, cell.plane);
        PlaceFace(tree, cell.children[1], face, owner);
    }
}

}  // namespace

Tree Partition(const std::vector<Brush>& brushes) {
    std::vector<Piece> pieces;
    pieces.reserve(brushes.size());
    for (const Brush& brush : brushes)
        pieces.push_back(WholePiece(brush));
    Tree tree;
    AddCell(tree, ConvexOf({Vec3{-2 * kWorldEdge}, Vec3{2 * kWorldEdge}}), pieces);
    return tree;
}

void AddFaces(const std::vector<Brush>& brushes, Tree& tree) {
    for (const Brush& brush : brushes) {
        for (const Side& side : brush.shape)
            PlaceFace(tree, 0, {side.polygon, side.plane, brush.material}, std::nullopt);
    }
}

}  // namespace hli::gamedata
