// Where the program's own files are, in a build tree and in an installation.
#pragma once

#include <filesystem>
#include <utility>

namespace hli {

std::filesystem::path ProgramPath();

// That of a build tree, and that of an installation.
std::pair<std::filesystem::path, std::filesystem::path> DropInFolders(const std::filesystem::path& programFolder);

// The client library that the replay and the sandbox load, for this program's own platform.
std::filesystem::path ShippedClientPath();

}  // namespace hli
