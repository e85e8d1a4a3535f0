#include "tools/gamedata/textures.h"

#include <algorithm>
#include <array>

#include "tools/bsp/format.h"
#include "tools/gamedata/byte_writer.h"
#include "tools/gamedata/convex.h"

namespace hli::gamedata {
namespace {

constexpr Vec3 kFloorColour{104, 150, 96};
constexpr Vec3 kCeilingColour{128, 140, 200};
constexpr Vec3 kWallColour{228, 206, 170};
constexpr Vec3 kSkyColour{130, 185, 240};

// A palette runs from black to the texture's colour, so a texel is a brightness.
constexpr int kLine = 150;
constexpr int kMark = 195;
constexpr int kDarkTile = 228;
constexpr int kLightTile = 250;

Vec3 ColourOf(Material material, Facing facing) {
    constexpr std::array<Vec3, 7> kColours{{kWallColour,
                                            {235, 104, 84},
                                            {245, 200, 80},
                                            {80, 200, 195},
                                            {185, 130, 230},
                                            {100, 104, 114},
                                            {245, 245, 245}}};
    constexpr std::array<double, 5> kShades{1, 0.55, 0.86, 0.7, 0.94};
    if (material == Material::Sky)
        return kSkyColour;
    if (material == Material::Shell && facing == Facing::Up)
        return kFloorColour;
    if (material == Material::Shell && facing == Facing::Down)
        return kCeilingColour;
    return kColours.at(static_cast<std::size_t>(material)) * kShades.at(static_cast<std::size_t>(facing));
}

// Walls carry an arrowhead that points up, and ceilings a ring. x and y count from the texture's centre.
bool IsMarked(Facing facing, int x, int y) {
    if (facing == Facing::Down)
        return x * x + y * y >= 18 * 18 && x * x + y * y < 26 * 26;
    if (facing == Facing::AlongX || facing == Facing::AlongY)
        return std::abs(x) < 24 && y >= std::abs(x) - 18 && y < std::abs(x) - 6;
    return false;
}

int Brightness(Material material, Facing facing, int x, int y) {
    constexpr int kHalf = kTextureSide / 2;
    if (material == Material::Sky)
        return kLightTile;
    if (std::min(x, y) == 0 || std::max(x, y) == kTextureSide - 1)
        return kLine;
    if (material == Material::Shell && IsMarked(facing, x - kHalf, y - kHalf))
        return kMark;
    const int tile = material == Material::Shell ? kHalf : kHalf / 2;
    return (x / tile + y / tile) % 2 == 0 ? kLightTile : kDarkTile;
}

void WriteMipLevel(ByteWriter& out, Material material, Facing facing, int step) {
    for (int y = 0; y < kTextureSide; y += step) {
        for (int x = 0; x < kTextureSide; x += step) {
            int sum = 0;
            for (int texel = 0; texel < step * step; ++texel)
                sum += Brightness(material, facing, x + texel % step, y + texel / step);
            out.Uint8(sum / (step * step));
        }
    }
}

}  // namespace

Facing FacingOf(const Vec3& normal) {
    if (!IsAxial(normal))
        return Facing::Slanted;
    if (normal.z != 0)
        return normal.z > 0 ? Facing::Up : Facing::Down;
    return normal.x != 0 ? Facing::AlongX : Facing::AlongY;
}

std::string TextureName(Material material, Facing facing) {
    constexpr std::array<const char*, 7> kMaterials{"shell", "red", "yellow", "teal", "violet", "grey", "white"};
    constexpr std::array<const char*, 5> kFacings{"_up", "_down", "_x", "_y", "_slant"};
    // The engine knows sky by this name.
    if (material == Material::Sky)
        return "sky";
    return std::string(kMaterials.at(static_cast<std::size_t>(material))) +
           kFacings.at(static_cast<std::size_t>(facing));
}

std::string TextureBytes(Material material, Facing facing) {
    ByteWriter out;
    out.Name(TextureName(material, facing), bsp::kTextureNameBytes).Int32(kTextureSide, kTextureSide);
    std::size_t offset = out.Size() + sizeof(std::int32_t) * bsp::kMipLevels;
    for (int level = 0; level < bsp::kMipLevels; ++level) {
        out.Int32(offset);
        offset += std::size_t{kTextureSide} * kTextureSide >> (2 * level);
    }
    for (int level = 0; level < bsp::kMipLevels; ++level)
        WriteMipLevel(out, material, facing, 1 << level);

    out.Int16(bsp::kPaletteColours);
    for (std::size_t index = 0; index < bsp::kPaletteColours; ++index) {
        const Vec3 colour = ColourOf(material, facing) * static_cast<double>(index) / 255.0;
        out.Uint8(colour.x, colour.y, colour.z);
    }
    return out.AlignToFour().Bytes();
}

}  // namespace hli::gamedata
