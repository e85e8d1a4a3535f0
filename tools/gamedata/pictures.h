// The files that stand in for Half-Life's own two-dimensional art.
#pragma once

#include <string>

namespace hli::gamedata {

// gfx.wad, with the console's font.
std::string FontWad();

// The HUD's one sprite, and the list that gives every name a part of it. Only the digits are visible.
inline constexpr const char* kHudSpriteName = "hli_hud";
std::string HudSprite();
std::string HudList();

// A TGA picture for one side of the sky box.
enum class SkySide { Above, Around, Below };
std::string SkyPicture(SkySide side);

}  // namespace hli::gamedata
