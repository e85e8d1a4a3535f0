// The entity definitions from which a map editor learns hlinput's keys.
#pragma once

#include <string>

namespace hli::gamedata {

inline constexpr char kFgdName[] = "hlinput.fgd";

std::string Fgd();

}  // namespace hli::gamedata
