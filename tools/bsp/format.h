// The layout of a version 30 BSP file. All numbers in it are little-endian.
#pragma once

#include <array>
#include <cstddef>

namespace hli::bsp {

inline constexpr int kVersion = 30;

// In the order of the file's header.
enum class Lump {
    Entities,
    Planes,
    Textures,
    Vertices,
    Visibility,
    Nodes,
    TextureMappings,
    Faces,
    Light,
    ClipNodes,
    Leaves,
    LeafFaces,
    Edges,
    FaceEdges,
    Models,
};

struct LumpLayout {
    const char* name;
    std::size_t recordBytes;  // 1 where there are no records
};

inline constexpr std::size_t kLumpCount = 15;
inline constexpr std::array<LumpLayout, kLumpCount> kLumps{{
    {"entities", 1},
    {"planes", 20},
    {"textures", 1},
    {"vertices", 12},
    {"visibility", 1},
    {"nodes", 24},
    {"texture mappings", 40},
    {"faces", 20},
    {"light", 1},
    {"clip nodes", 8},
    {"leaves", 28},
    {"leaf faces", 2},
    {"edges", 4},
    {"face edges", 4},
    {"models", 64},
}};

constexpr std::size_t IndexOf(Lump lump) { return static_cast<std::size_t>(lump); }

inline constexpr std::size_t kHeaderBytes = 4 + 8 * kLumpCount;
inline constexpr std::size_t kTextureNameBytes = 16;
inline constexpr int kMipLevels = 4;
inline constexpr std::size_t kPaletteColours = 256;
inline constexpr int kTexelsPerLightSample = 16;
inline constexpr int kNoLightStyle = 255;

// Each model has four trees: one for points and drawing, and three of clip nodes for boxes.
inline constexpr std::size_t kHullCount = 4;
inline constexpr std::size_t kPointHull = 0;
inline constexpr std::size_t kStandingHull = 1;
inline constexpr std::size_t kDuckedHull = 3;

// A file may also hold the values between and below these, down to kLowestContents: currents, ladders and the like.
enum class Contents { Empty = -1, Solid = -2, Water = -3, Slime = -4, Lava = -5, Sky = -6 };
inline constexpr int kLowestContents = -20;

}  // namespace hli::bsp
