#include "tools/bsp/wad.h"

#include "common/text/words.h"
#include "tools/bsp/read_parts.h"

namespace hli::bsp {

namespace {

Cursor WadPartAt(std::string_view bytes, std::size_t offset, const char* name) {
    Cursor in(bytes, name);
    in.Bytes(offset);
    return in;
}

}  // namespace

std::string FillFromWad(std::string_view bytes, std::vector<Texture>& textures) try {
    constexpr std::uint8_t kTextureType = 0x43;
    if (!StartsWith(bytes, "WAD3"))
        return "is not a WAD file of Half-Life's";
    Cursor header = WadPartAt(bytes, 4, "header");
    const std::uint32_t count = header.Uint32();
    Cursor directory = WadPartAt(bytes, header.Uint32(), "directory");
    for (std::uint32_t entry = 0; entry < count; ++entry) {
        const std::uint32_t offset = directory.Uint32();
        directory.Bytes(8);  // two sizes
        const std::uint8_t type = directory.Uint8();
        directory.Bytes(3);  // a compression that was never used, and padding
        std::string_view name = directory.Bytes(kTextureNameBytes);
        name = name.substr(0, name.find('\0'));
        for (Texture& texture : textures) {
            if (type == kTextureType && texture.pixels.empty() && SameIgnoringCase(texture.name, name)) {
                Texture found = ReadTexture(WadPartAt(bytes, offset, "textures"));
                found.name = texture.name;
                texture = std::move(found);
            }
        }
    }
    return {};
} catch (const BadMap& damage) {
    return damage.what();
}

}  // namespace hli::bsp
