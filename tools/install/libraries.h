// Finds our own drop-in libraries.
#pragma once

#include <filesystem>
#include <vector>

#include "tools/install/binary.h"

namespace hli {

// Throws a Failure if the file is not the binary drop-in.
Binary ReadDropIn(const std::filesystem::path& path);

// Those of a build tree or an installation, the clients' first. Throws a Failure if there is none.
std::vector<Binary> ReadShippedDropIns(const std::filesystem::path& programFolder);

}  // namespace hli
