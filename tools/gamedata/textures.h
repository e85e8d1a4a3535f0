// The textures of generated maps.
#pragma once

#include <string>

#include "common/math/rotation.h"

namespace hli::gamedata {

// Shell is floor, wall or ceiling, by the way that a face looks. The rest are colours.
enum class Material { Shell, Red, Yellow, Teal, Violet, Grey, White, Sky };

// The maps have no light, so each facing has a shade of its own, which keeps edges visible.
enum class Facing { Up, Down, AlongX, AlongY, Slanted };

inline constexpr int kTextureSide = 128;  // in texels, each of one unit

Facing FacingOf(const Vec3& normal);

// Equal names mean equal textures.
std::string TextureName(Material material, Facing facing);

// As a map embeds it: header, four mip levels and palette.
std::string TextureBytes(Material material, Facing facing);

}  // namespace hli::gamedata
