// The installer's results, in the words that the program prints.
#pragma once

#include <filesystem>
#include <string>

#include "tools/install/installer.h"

namespace hli {

// A line for each note, without the cause.
std::string DescribeNotes(const Outcome& outcome);
// A line for each of the mod's libraries.
std::string DescribeLibraries(const ModStatus& status);
// What will work, any warning, and what to type in the game.
std::string DescribeWhatWorks(const std::filesystem::path& modFolder, const ModStatus& status);

}  // namespace hli
