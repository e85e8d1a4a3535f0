#pragma once

#include <array>
#include <string>

#include "tools/bsp/format.h"
#include "tools/gamedata/byte_writer.h"

namespace hli::test {

// A map written field by field, for a test to alter. The world is an endless floor at z = 0 under sky at z = 512, with
// one lit triangle. Model 1 is solid where x >= 0.
class TinyMap {
public:
    using Lump = bsp::Lump;
    using Writer = gamedata::ByteWriter;

    static constexpr int kEmpty = -1;
    static constexpr int kSolid = -2;

    TinyMap() {
        (*this)[Lump::Entities].Append("{\n\"classname\" \"worldspawn\"\n}\n");
        for (const double height : {0, 512, 36, 18})
            (*this)[Lump::Planes].Vector(kUp).Float(height).Int32(2);
        for (const double x : {0, -16})
            (*this)[Lump::Planes].Vector(kForward).Float(x).Int32(0);

        for (const bsp::Contents contents : {bsp::Contents::Solid, bsp::Contents::Empty, bsp::Contents::Sky})
            (*this)[Lump::Leaves].Int32(contents, -1).Append(std::string(20, '\0'));
        AddNode(0, 1, -1);
        AddNode(1, -3, -2);
        AddNode(4, -1, -2);
        AddClipNode(2, kEmpty, kSolid);
        AddClipNode(3, kEmpty, kSolid);
        AddClipNode(5, kSolid, kEmpty);
        AddModel({0, 0, kEmpty, 1}, 1);
        AddModel({2, 2, kEmpty, 2}, 0);
        AddTexture();
        AddTriangle();
    }

    Writer& operator[](Lump lump) { return lumps_[bsp::IndexOf(lump)]; }

    void AddEntity(const std::string& pairs) { (*this)[Lump::Entities].Append("{\n" + pairs + "\n}\n"); }

    void AddNode(int plane, int front, int back) {
        (*this)[Lump::Nodes].Int32(plane).Int16(front, back).Append(std::string(16, '\0'));
    }
    void AddClipNode(int plane, int front, int back) { (*this)[Lump::ClipNodes].Int32(plane).Int16(front, back); }

    void AddModel(const std::array<int, 4>& roots, int faces) {
        (*this)[Lump::Models].Vector(Vec3{-64}).Vector(Vec3{64}).Vector(Vec3{0});
        (*this)[Lump::Models].Int32(roots[0], roots[1], roots[2], roots[3], 2, 0, faces);
    }

    void Overwrite(Lump lump, std::size_t offset, const Writer& field) {
        std::string bytes = (*this)[lump].Bytes();
        (*this)[lump] = Writer().Append(bytes.replace(offset, field.Size(), field.Bytes()));
    }

    std::string Bytes() const {
        Writer header;
        Writer body;
        header.Int32(30);
        for (const Writer& lump : lumps_) {
            header.Int32(124 + body.Size(), lump.Size());
            body.Append(lump.Bytes());
        }
        return header.Bytes() + body.Bytes();
    }

private:
    // 8 by 8 texels of colour 7, and the smaller levels of colour 9. Colour n is (n, 1, 2).
    void AddTexture() {
        Writer& out = (*this)[Lump::Textures].Int32(1, 8).Name("tiles", 16).Int32(8, 8, 40, 104, 120, 124);
        out.Append(std::string(64, '\7')).Append(std::string(21, '\11')).Int16(256);
        for (int colour = 0; colour < 256; ++colour)
            out.Uint8(colour, 1, 2);
    }

    void AddTriangle() {
        (*this)[Lump::Vertices].Vector({0, 0, 0}).Vector({0, 32, 0}).Vector({64, 0, 0});
        (*this)[Lump::Edges].Int16(0, 0, 0, 1, 2, 1, 2, 0);
        (*this)[Lump::FaceEdges].Int32(1, -2, 3);
        (*this)[Lump::TextureMappings].Vector({0.5, 0, 0}).Float(20).Vector({0, -1, 0}).Float(0).Int32(0, 0);
        (*this)[Lump::Faces].Int16(0, 0).Int32(0).Int16(3, 0).Uint8(0, 255, 255, 255).Int32(3);
        (*this)[Lump::Light].Append(std::string(3 + 4 * 3 * 3, '\100'));
    }

    std::array<Writer, bsp::kLumpCount> lumps_;
};

}  // namespace hli::test
