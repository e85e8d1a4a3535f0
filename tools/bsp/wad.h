// WAD files, which hold the textures that a map does not carry itself.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/bsp/map.h"

namespace hli::bsp {

// Gives its picture to each texture that has none and is in the file. Returns why the file is damaged, or nothing.
std::string FillFromWad(std::string_view bytes, std::vector<Texture>& textures);

}  // namespace hli::bsp
