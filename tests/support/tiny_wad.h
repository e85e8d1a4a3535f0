#pragma once

#include <string>

#include "tools/gamedata/byte_writer.h"
#include "tools/gamedata/textures.h"

namespace hli::test {

// A WAD file with one texture.
inline std::string TinyWad(const std::string& name, gamedata::Material material = gamedata::Material::Red) {
    constexpr std::size_t kHeaderBytes = 12;
    const std::string texture = gamedata::TextureBytes(material, gamedata::Facing::Up);
    gamedata::ByteWriter out;
    out.Append("WAD3").Int32(1, kHeaderBytes + texture.size()).Append(texture);
    return out.Int32(kHeaderBytes, texture.size(), texture.size()).Uint8(0x43, 0, 0, 0).Name(name, 16).Bytes();
}

}  // namespace hli::test
