#include "tools/gamedata/pictures.h"

#include <algorithm>
#include <glm/common.hpp>
#include <vector>

#include "common/hud/font.h"
#include "tools/bsp/format.h"
#include "tools/gamedata/byte_writer.h"

namespace hli::gamedata {
namespace {

constexpr int kDigitScale = 2;
constexpr int kHudCell = kGlyphSide * kDigitScale;
constexpr int kDigitCount = 10;
constexpr int kBlankCell = kDigitCount;

// The client finds some of these by counting on from the first of their kind.
std::vector<std::string> HudNames() {
    std::vector<std::string> names;
    names.reserve(kDigitCount);
    for (int digit = 0; digit < kDigitCount; ++digit)
        names.push_back("number_" + std::to_string(digit));
    names.insert(
        names.end(),
        {"bucket1",    "bucket2",    "bucket3",    "bucket4",   "bucket5",      "bucket0",        "dmg_bio",
         "dmg_poison", "dmg_chem",   "dmg_cold",   "dmg_drown", "dmg_heat",     "dmg_gas",        "dmg_rad",
         "dmg_shock",  "selection",  "cross",      "suit_full", "suit_empty",   "flash_full",     "flash_empty",
         "flash_beam", "title_half", "title_life", "d_skull",   "item_battery", "item_healthkit", "item_longjump"});
    return names;
}

Vec3 SkyColour(SkySide side, double right, double up) {
    constexpr Vec3 kHorizon{205, 228, 248};
    constexpr Vec3 kZenith{70, 135, 225};
    if (side == SkySide::Below)
        return kHorizon;
    const double elevation = (side == SkySide::Above ? 1 : up) / glm::length(Vec3{1, right, up});
    return glm::mix(kHorizon, kZenith, std::max(elevation, 0.0));
}

}  // namespace

std::string FontWad() {
    constexpr int kGlyphsAcross = 16;
    constexpr int kSide = kGlyphsAcross * kGlyphSide;
    constexpr int kHeaderBytes = 12;
    constexpr int kPictureLump = 0x42;
    constexpr int kWhite = 254;  // in the engine's built-in palette; 0 is clear

    ByteWriter out;
    out.Append("WAD3").Int32(1, kHeaderBytes + kSide * kSide);
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            const int character = y / kGlyphSide * kGlyphsAcross + x / kGlyphSide;
            out.Uint8(IsInked(character, x % kGlyphSide, y % kGlyphSide) ? kWhite : 0);
        }
    }
    out.Int32(kHeaderBytes, kSide * kSide, kSide * kSide).Uint8(kPictureLump, 0, 0, 0);
    return out.Name("conchars", bsp::kTextureNameBytes).Bytes();
}

std::string HudSprite() {
    constexpr int kWidth = 256;
    constexpr int kVersion = 2;
    constexpr int kFacesViewer = 2;
    constexpr int kAdditive = 1;
    // The SDKs ask for frames of their own, such as the four of the pain indicator, whichever sprite they get.
    constexpr int kFrames = 5;

    ByteWriter out;
    out.Append("IDSP").Int32(kVersion, kFacesViewer, kAdditive).Float(kWidth).Int32(kWidth, kHudCell);
    out.Int32(kFrames).Float(0).Int32(0);  // no beam, no random start
    out.Int16(bsp::kPaletteColours);
    for (std::size_t grey = 0; grey < bsp::kPaletteColours; ++grey)
        out.Uint8(grey, grey, grey);
    for (int frame = 0; frame < kFrames; ++frame) {
        out.Int32(0, -kWidth / 2, kHudCell / 2, kWidth, kHudCell);  // not a group; its corner and its size
        for (int y = 0; y < kHudCell; ++y) {
            for (int x = 0; x < kWidth; ++x) {
                const int cell = x / kHudCell;
                out.Uint8(cell < kDigitCount && IsInked('0' + cell, x % kHudCell / kDigitScale, y / kDigitScale) ? 255
                                                                                                                 : 0);
            }
        }
    }
    return out.Bytes();
}

std::string HudList() {
    const std::vector<int> screenWidths{320, 640, 1280, 2560};
    const std::vector<std::string> names = HudNames();
    const std::string size = std::to_string(kHudCell) + " " + std::to_string(kHudCell);
    std::string list = std::to_string(screenWidths.size() * names.size()) + "\n";
    for (const int width : screenWidths) {
        int cell = 0;
        for (const std::string& name : names) {
            list.append(name).append(" ").append(std::to_string(width)).append(" ").append(kHudSpriteName).append(" ");
            list.append(std::to_string(std::min(cell++, kBlankCell) * kHudCell))
                .append(" 0 ")
                .append(size)
                .append("\n");
        }
    }
    return list;
}

std::string SkyPicture(SkySide side) {
    constexpr int kSide = 256;
    constexpr int kTrueColour = 2;
    constexpr int kBitsPerPixel = 24;
    const auto fromCentre = [](int pixel) { return (2 * pixel + 1.0) / kSide - 1; };

    ByteWriter out;
    out.Uint8(0, 0, kTrueColour, 0, 0, 0, 0, 0).Int16(0, 0, kSide, kSide).Uint8(kBitsPerPixel, 0);
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            const Vec3 colour = SkyColour(side, fromCentre(x), fromCentre(y));
            out.Uint8(colour.z, colour.y, colour.x);
        }
    }
    return out.Bytes();
}

}  // namespace hli::gamedata
