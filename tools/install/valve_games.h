#pragma once

#include <filesystem>

namespace hli {

// Throws a Failure that says why, if the folder is one of Valve's own games under GoldSrc, or a link that leads to one.
void RefuseValveGame(const std::filesystem::path& modFolder);

}  // namespace hli
