#include <algorithm>
#include <glm/common.hpp>
#include <glm/ext/vector_double2.hpp>

#include "tools/bsp/map_limits.h"
#include "tools/bsp/read_parts.h"

namespace hli::bsp {
namespace {

constexpr std::size_t kPaletteBytes = 3 * kPaletteColours;
constexpr std::uint32_t kMissingTexture = 0xFFFFFFFF;
constexpr double kFarthestTexel = 1e9;

std::vector<std::uint8_t> Copy(std::string_view bytes) { return {bytes.begin(), bytes.end()}; }

int ReadTextureSide(Cursor& in) {
    const std::uint32_t side = in.Uint32();
    CheckLimit(side, kMaxTextureSide, "texels along a texture's side");
    return static_cast<int>(side);
}

std::vector<Texture> ReadTextures(const Lumps& lumps) {
    if (lumps.Count(Lump::Textures) == 0)
        return {};
    Cursor directory = lumps.Open(Lump::Textures);
    const std::size_t count = directory.Uint32();
    CheckLimit(count, kMaxTextures, "textures");

    std::vector<Texture> textures(count);
    std::size_t texels = 0;
    for (Texture& texture : textures) {
        const std::uint32_t offset = directory.Uint32();
        if (offset != kMissingTexture)
            texture = ReadTexture(lumps.OpenAt(Lump::Textures, offset));
        texels += texture.pixels.size();
        CheckLimit(texels, kMaxFileBytes, "or more texels");
    }
    return textures;
}

struct TextureMapping {
    std::array<Vec3, 2> axes{};
    glm::dvec2 shift{0};
    std::size_t texture = 0;
};

TextureMapping ReadMapping(Cursor in, std::size_t textureCount) {
    TextureMapping mapping;
    mapping.axes[0] = in.Vector();
    mapping.shift.x = in.Float();
    mapping.axes[1] = in.Vector();
    mapping.shift.y = in.Float();
    mapping.texture = in.Index(in.Int32(), textureCount, "texture");
    return mapping;
}

// A negative edge is walked from its second vertex.
Vec3 ReadEdgeStart(const Lumps& lumps, Cursor& faceEdges) {
    const std::int64_t number = faceEdges.Int32();
    Cursor edge = lumps.OpenAt(Lump::Edges, faceEdges.Index(std::abs(number), lumps.Count(Lump::Edges), "edge"));
    if (number < 0)
        edge.Uint16();
    return lumps.OpenAt(Lump::Vertices, edge.Index(edge.Uint16(), lumps.Count(Lump::Vertices), "vertex")).Vector();
}

std::vector<Corner> ReadCorners(const Lumps& lumps, Cursor faceEdges, std::size_t count,
                                const TextureMapping& mapping) {
    std::vector<Corner> corners(count);
    for (Corner& corner : corners) {
        const Vec3 position = ReadEdgeStart(lumps, faceEdges);
        const glm::dvec2 texel =
            glm::dvec2{glm::dot(position, mapping.axes[0]), glm::dot(position, mapping.axes[1])} + mapping.shift;
        corner = {glm::vec3(position), glm::vec2(glm::clamp(texel, -kFarthestTexel, kFarthestTexel))};
    }
    return corners;
}

// Maps that were compiled without light keep their offsets, so samples that are not there only mean an unlit face.
std::optional<Lightmap> FindLightmap(const std::vector<Corner>& corners, std::uint32_t offset, std::size_t lightBytes) {
    if (corners.empty())
        return std::nullopt;
    glm::vec2 low = corners.front().texel;
    glm::vec2 high = low;
    for (const Corner& corner : corners) {
        low = glm::min(low, corner.texel);
        high = glm::max(high, corner.texel);
    }
    constexpr auto kStep = static_cast<float>(kTexelsPerLightSample);
    const glm::ivec2 first(glm::floor(low / kStep));
    const glm::ivec2 size = glm::ivec2(glm::ceil(high / kStep)) - first + 1;
    if (offset + std::int64_t{3} * size.x * size.y > static_cast<std::int64_t>(lightBytes))
        return std::nullopt;
    return Lightmap{offset, size, first * kTexelsPerLightSample};
}

Face ReadFace(const Lumps& lumps, Cursor in, const Map& map) {
    const Plane& plane = map.planes[in.Index(in.Uint16(), map.planes.size(), "plane")];
    const bool facesBack = in.Uint16() != 0;
    const std::size_t firstEdge = in.Index(in.Int32(), lumps.Count(Lump::FaceEdges), "face edge");
    const std::size_t edgeCount = in.Uint16();
    const std::size_t mappingIndex = in.Index(in.Uint16(), lumps.Count(Lump::TextureMappings), "texture mapping");
    const bool lit = in.Uint8() != kNoLightStyle;
    in.Bytes(3);  // further light styles, which flicker or are switched
    const std::uint32_t lightOffset = in.Uint32();

    const TextureMapping mapping = ReadMapping(lumps.OpenAt(Lump::TextureMappings, mappingIndex), map.textures.size());
    Face face;
    face.corners = ReadCorners(lumps, lumps.OpenAt(Lump::FaceEdges, firstEdge), edgeCount, mapping);
    face.normal = facesBack ? -plane.normal : plane.normal;
    face.texture = mapping.texture;
    if (lit)
        face.lightmap = FindLightmap(face.corners, lightOffset, map.light.size());
    return face;
}

}  // namespace

Texture ReadTexture(const Cursor& start) {
    Cursor in = start;
    Texture texture;
    const std::string_view name = in.Bytes(kTextureNameBytes);
    texture.name = name.substr(0, name.find('\0'));
    texture.width = ReadTextureSide(in);
    texture.height = ReadTextureSide(in);
    std::array<std::uint32_t, kMipLevels> mipOffsets{};
    for (std::uint32_t& offset : mipOffsets)
        offset = in.Uint32();

    const std::size_t area = static_cast<std::size_t>(texture.width) * static_cast<std::size_t>(texture.height);
    if (mipOffsets.front() == 0 || area == 0)
        return texture;
    in = start;
    in.Bytes(mipOffsets.front());
    texture.pixels = Copy(in.Bytes(area));

    in = start;
    in.Bytes(mipOffsets.back());
    in.Bytes(area / 64);
    const std::size_t colours = std::min<std::size_t>(in.Uint16(), kPaletteColours);
    texture.palette = Copy(in.Bytes(3 * colours));
    texture.palette.resize(kPaletteBytes);
    return texture;
}

void ReadSurfaces(const Lumps& lumps, Map& map) {
    map.textures = ReadTextures(lumps);
    map.light = Copy(lumps.Bytes(Lump::Light));
    map.faces.resize(lumps.Count(Lump::Faces));
    std::size_t corners = 0;
    for (std::size_t index = 0; index < map.faces.size(); ++index) {
        map.faces[index] = ReadFace(lumps, lumps.OpenAt(Lump::Faces, index), map);
        corners += map.faces[index].corners.size();
        CheckLimit(corners, kMaxCorners, "or more face corners");
    }
}

}  // namespace hli::bsp
