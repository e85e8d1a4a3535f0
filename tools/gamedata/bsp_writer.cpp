#include "tools/gamedata/bsp_writer.h"

#include <glm/common.hpp>

namespace hli::gamedata {
namespace {

using bsp::Lump;

// GoldSrc refuses a face that spans more than 256 texels.
constexpr double kFaceSpan = 224;
constexpr int kNoData = -1;
constexpr int kSolidLeaf = 0;
constexpr int kUnlitFlag = 1;
constexpr int kFirstSlantedPlaneType = 3;

std::array<Vec3, 2> TextureAxes(const Vec3& normal) {
    const int axis = MajorAxis(normal);
    return {axis == 0 ? kLeft : kForward, axis == 2 ? -kLeft : -kUp};
}

std::vector<Polygon> CutIntoStrips(const std::vector<Polygon>& polygons, const Vec3& axis) {
    std::vector<Polygon> strips;
    for (Polygon rest : polygons) {
        for (Plane cut{axis, -kWorldEdge}; !rest.empty(); cut.distance += kFaceSpan) {
            if (Polygon strip = PartBehind(rest, cut); !strip.empty())
                strips.push_back(std::move(strip));
            rest = PartBehind(rest, Flipped(cut));
        }
    }
    return strips;
}

std::vector<Polygon> CutIntoTiles(const TreeFace& face) {
    const std::array<Vec3, 2> axes = TextureAxes(face.plane.normal);
    return CutIntoStrips(CutIntoStrips({face.polygon}, axes[0]), axes[1]);
}

void WriteBounds(ByteWriter& out, const Box& bounds) {
    const Vec3 mins = glm::floor(bounds.mins);
    const Vec3 maxs = glm::ceil(bounds.maxs);
    out.Int16(mins.x, mins.y, mins.z, maxs.x, maxs.y, maxs.z);
}

Box BoundsOfFaces(const Tree& tree) {
    std::vector<Vec3> corners;
    for (const Cell& cell : tree) {
        for (const TreeFace& face : cell.faces)
            corners.insert(corners.end(), face.polygon.begin(), face.polygon.end());
    }
    return BoundsOf(corners);
}

// What a parent writes to refer to each cell.
template <typename NumberLeaf>
std::vector<int> NumberCells(const Tree& tree, int nextNode, NumberLeaf numberLeaf) {
    std::vector<int> numbers;
    for (const Cell& cell : tree)
        numbers.push_back(cell.isLeaf ? numberLeaf(cell) : nextNode++);
    return numbers;
}

}  // namespace

BspWriter::BspWriter() {
    Cell solid;
    solid.contents = bsp::Contents::Solid;
    AddLeaf(solid, {});
    // An edge's sign is its direction, so edge 0 cannot be used.
    Out(Lump::Edges).Int16(0, 0);
}

void BspWriter::AddModel(const std::array<Tree, bsp::kHullCount>& hulls) {
    const int firstFace = Count(Lump::Faces);
    const int firstLeaf = Count(Lump::Leaves);
    const Box bounds = BoundsOfFaces(hulls[bsp::kPointHull]);
    ByteWriter& out = Out(Lump::Models).Vector(bounds.mins).Vector(bounds.maxs).Vector(Vec3{0});
    for (std::size_t hull = 0; hull < bsp::kHullCount; ++hull)
        out.Int32(hull == bsp::kPointHull ? AddNodes(hulls[hull]) : AddClipNodes(hulls[hull]));
    out.Int32(Count(Lump::Leaves) - firstLeaf, firstFace, Count(Lump::Faces) - firstFace);
}

std::string BspWriter::Finish(const std::string& entities) {
    Out(Lump::Entities).Append(entities).Uint8(0);
    // Xash3D takes a hull that starts at the last clip node for an empty one, so the last is a spare.
    Out(Lump::ClipNodes).Int32(0).Int16(-1, -1);
    WriteTextures();
    ByteWriter header;
    ByteWriter body;
    header.Int32(bsp::kVersion);
    for (const ByteWriter& lump : lumps_) {
        header.Int32(bsp::kHeaderBytes + body.Size(), lump.Size());
        body.Append(lump.Bytes()).AlignToFour();
    }
    return header.Bytes() + body.Bytes();
}

int BspWriter::Count(Lump lump) const {
    return static_cast<int>(lumps_[bsp::IndexOf(lump)].Size() / bsp::kLumps[bsp::IndexOf(lump)].recordBytes);
}

int BspWriter::AddNodes(const Tree& tree) {
    int nextLeaf = Count(Lump::Leaves);
    const std::vector<int> numbers = NumberCells(tree, Count(Lump::Nodes), [&](const Cell& leaf) {
        return -1 - (leaf.contents == bsp::Contents::Solid ? kSolidLeaf : nextLeaf++);
    });

    LeafFaces leafFaces;
    for (std::size_t index = 0; index < tree.size(); ++index) {
        const Cell& cell = tree[index];
        if (cell.isLeaf) {
            if (cell.contents != bsp::Contents::Solid)
                AddLeaf(cell, leafFaces[index]);
            continue;
        }
        const int firstFace = Count(Lump::Faces);
        for (const TreeFace& face : cell.faces) {
            for (const Polygon& tile : CutIntoTiles(face)) {
                leafFaces[face.leaf].push_back(Count(Lump::Faces));
                AddFace(face, tile, cell.plane);
            }
        }
        ByteWriter& out = Out(Lump::Nodes);
        out.Int32(AddPlane(cell.plane)).Int16(numbers[cell.children[0]], numbers[cell.children[1]]);
        WriteBounds(out, cell.bounds);
        out.Int16(firstFace, Count(Lump::Faces) - firstFace);
    }
    return numbers.front();
}

int BspWriter::AddClipNodes(const Tree& tree) {
    const std::vector<int> numbers =
        NumberCells(tree, Count(Lump::ClipNodes), [](const Cell& leaf) { return static_cast<int>(leaf.contents); });
    for (const Cell& cell : tree) {
        if (!cell.isLeaf)
            Out(Lump::ClipNodes)
                .Int32(AddPlane(cell.plane))
                .Int16(numbers[cell.children[0]], numbers[cell.children[1]]);
    }
    return numbers.front();
}

void BspWriter::AddLeaf(const Cell& cell, const std::vector<int>& faces) {
    ByteWriter& out = Out(Lump::Leaves).Int32(cell.contents, kNoData);
    WriteBounds(out, cell.bounds);
    out.Int16(Count(Lump::LeafFaces), faces.size());
    out.Uint8(0, 0, 0, 0);  // ambient sounds
    for (const int face : faces)
        Out(Lump::LeafFaces).Int16(face);
}

void BspWriter::AddFace(const TreeFace& face, const Polygon& polygon, const Plane& nodePlane) {
    const bool looksBack = glm::dot(face.plane.normal, nodePlane.normal) < 0;
    ByteWriter& out = Out(Lump::Faces);
    out.Int16(AddPlane(nodePlane), looksBack).Int32(Count(Lump::FaceEdges)).Int16(polygon.size(), AddMapping(face));
    out.Uint8(bsp::kNoLightStyle, bsp::kNoLightStyle, bsp::kNoLightStyle, bsp::kNoLightStyle).Int32(kNoData);
    for (std::size_t at = 0; at < polygon.size(); ++at) {
        Out(Lump::FaceEdges).Int32(Count(Lump::Edges));
        for (const Vec3& end : {polygon[at], polygon[(at + 1) % polygon.size()]})
            Out(Lump::Edges).Int16(AddOnce(Lump::Vertices, ByteWriter().Vector(end)));
    }
}

int BspWriter::AddPlane(const Plane& plane) {
    const int type = MajorAxis(plane.normal) + (IsAxial(plane.normal) ? 0 : kFirstSlantedPlaneType);
    return AddOnce(Lump::Planes, ByteWriter().Vector(plane.normal).Float(plane.distance).Int32(type));
}

int BspWriter::AddMapping(const TreeFace& face) {
    const Facing facing = FacingOf(face.plane.normal);
    const auto [texture, isNew] = textureNumbers_.emplace(TextureName(face.material, facing), textures_.size());
    if (isNew)
        textures_.push_back(TextureBytes(face.material, facing));

    ByteWriter record;
    for (const Vec3& axis : TextureAxes(face.plane.normal))
        record.Vector(axis).Float(0);
    record.Int32(texture->second, face.material == Material::Sky ? kUnlitFlag : 0);
    return AddOnce(Lump::TextureMappings, record);
}

int BspWriter::AddOnce(Lump lump, const ByteWriter& record) {
    const auto [known, isNew] = knownRecords_[bsp::IndexOf(lump)].emplace(record.Bytes(), Count(lump));
    if (isNew)
        Out(lump).Append(record.Bytes());
    return known->second;
}

void BspWriter::WriteTextures() {
    ByteWriter& out = Out(Lump::Textures).Int32(textures_.size());
    std::size_t offset = sizeof(std::int32_t) * (1 + textures_.size());
    for (const std::string& texture : textures_) {
        out.Int32(offset);
        offset += texture.size();
    }
    for (const std::string& texture : textures_)
        out.Append(texture);
}

}  // namespace hli::gamedata
