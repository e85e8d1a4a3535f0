#include "tools/bsp/read_parts.h"

namespace hli::bsp {
namespace {

constexpr double kNormalTolerance = 0.01;

Contents CheckContents(const Cursor& in, int value) {
    if (value >= 0 || value < kLowestContents)
        in.Refuse(std::to_string(value) + " is not a kind of contents");
    return static_cast<Contents>(value);
}

int CheckNodeChild(const Lumps& lumps, const Cursor& in, int child) {
    if (child >= 0)
        in.Index(child, lumps.Count(Lump::Nodes), "node");
    else
        in.Index(-1 - child, lumps.Count(Lump::Leaves), "leaf");
    return child;
}

int CheckClipChild(const Lumps& lumps, const Cursor& in, int child) {
    if (child >= 0)
        in.Index(child, lumps.Count(Lump::ClipNodes), "clip node");
    else
        CheckContents(in, child);
    return child;
}

Plane ReadPlane(const Lumps& /*lumps*/, Cursor& in) {
    const Plane plane{in.Vector(), in.Float()};
    if (std::abs(glm::length(plane.normal) - 1) > kNormalTolerance)
        in.Refuse("a normal is not of unit length");
    return plane;
}

Contents ReadLeaf(const Lumps& /*lumps*/, Cursor& in) { return CheckContents(in, in.Int32()); }

Node ReadNode(const Lumps& lumps, Cursor& in) {
    return {in.Index(in.Int32(), lumps.Count(Lump::Planes), "plane"),
            {CheckNodeChild(lumps, in, in.Int16()), CheckNodeChild(lumps, in, in.Int16())}};
}

Node ReadClipNode(const Lumps& lumps, Cursor& in) {
    return {in.Index(in.Int32(), lumps.Count(Lump::Planes), "plane"),
            {CheckClipChild(lumps, in, in.Int16()), CheckClipChild(lumps, in, in.Int16())}};
}

// Some compilers give an empty hull the number of the clip node that they would have written next.
int ReadClipRoot(const Lumps& lumps, Cursor& in) {
    const int root = in.Int32();
    if (root == static_cast<int>(lumps.Count(Lump::ClipNodes)))
        return static_cast<int>(Contents::Empty);
    return CheckClipChild(lumps, in, root);
}

Model ReadModel(const Lumps& lumps, Cursor& in) {
    Model model;
    model.mins = in.Vector();
    model.maxs = in.Vector();
    in.Vector();  // an origin, which the entity's replaces
    model.roots[kPointHull] = CheckNodeChild(lumps, in, in.Int32());
    for (std::size_t hull = 1; hull < kHullCount; ++hull)
        model.roots[hull] = ReadClipRoot(lumps, in);
    in.Int32();  // the number of visible leaves
    const std::uint32_t firstFace = in.Uint32();
    model.faceCount = in.Uint32();
    if (model.faceCount > 0) {
        in.Index(std::int64_t{firstFace} + static_cast<std::int64_t>(model.faceCount) - 1, lumps.Count(Lump::Faces),
                 "face");
        model.firstFace = firstFace;
    }
    return model;
}

template <typename Record>
std::vector<Record> ReadRecords(const Lumps& lumps, Lump lump, Record (*read)(const Lumps&, Cursor&)) {
    std::vector<Record> records(lumps.Count(lump));
    for (std::size_t index = 0; index < records.size(); ++index) {
        Cursor in = lumps.OpenAt(lump, index);
        records[index] = read(lumps, in);
    }
    return records;
}

}  // namespace

void ReadTrees(const Lumps& lumps, Map& map) {
    map.planes = ReadRecords(lumps, Lump::Planes, ReadPlane);
    map.leaves = ReadRecords(lumps, Lump::Leaves, ReadLeaf);
    map.nodes = ReadRecords(lumps, Lump::Nodes, ReadNode);
    map.clipNodes = ReadRecords(lumps, Lump::ClipNodes, ReadClipNode);
    map.models = ReadRecords(lumps, Lump::Models, ReadModel);
    if (map.models.empty())
        lumps.Open(Lump::Models).Refuse("the world is missing");
}

}  // namespace hli::bsp
