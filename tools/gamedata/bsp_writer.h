#pragma once

#include <array>
#include <map>
#include <string>

#include "tools/gamedata/byte_writer.h"
#include "tools/gamedata/partition.h"

namespace hli::gamedata {

// Lays trees out as a version 30 file, with no light or visibility data.
class BspWriter {
public:
    BspWriter();

    // The world comes first. The point hull's tree carries the faces.
    void AddModel(const std::array<Tree, bsp::kHullCount>& hulls);

    std::string Finish(const std::string& entities);

private:
    using LeafFaces = std::map<std::size_t, std::vector<int>>;

    ByteWriter& Out(bsp::Lump lump) { return lumps_[bsp::IndexOf(lump)]; }
    int Count(bsp::Lump lump) const;

    int AddNodes(const Tree& tree);
    int AddClipNodes(const Tree& tree);
    void AddLeaf(const Cell& cell, const std::vector<int>& faces);
    void AddFace(const TreeFace& face, const Polygon& polygon, const Plane& nodePlane);

    // These return the number of an equal record, if there is one.
    int AddPlane(const Plane& plane);
    int AddMapping(const TreeFace& face);
    int AddOnce(bsp::Lump lump, const ByteWriter& record);

    void WriteTextures();

    std::array<ByteWriter, bsp::kLumpCount> lumps_;
    std::array<std::map<std::string, int>, bsp::kLumpCount> knownRecords_;
    std::map<std::string, std::size_t> textureNumbers_;
    std::vector<std::string> textures_;
};

}  // namespace hli::gamedata
