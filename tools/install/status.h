#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tools/install/binary.h"

namespace hli {

// A line for each of the mod's libraries. `ours` shows which wrappers are out of date.
std::string DescribeLibraries(const std::filesystem::path& modFolder, const std::vector<Binary>& ours);
// What will work, any warning, and what to type in the game.
std::string DescribeOutcome(const std::filesystem::path& modFolder);

}  // namespace hli
