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
// What will work, any warning, and how to start.
std::string DescribeWhatWorks(const std::filesystem::path& modFolder, const ModStatus& status);

inline constexpr char kHowToPlay[] =
    "Start the mod as you always do. A few lines on the screen name the keys, and the key of a menu (usually F8).";

// The same in a few lines, for a list of mods.
struct ModSummary {
    std::string text;
    bool canUninstall;
    bool needsAttention;
};
ModSummary Summarise(const ModStatus& status);

}  // namespace hli
