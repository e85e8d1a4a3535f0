#pragma once

#include <filesystem>

#include "tools/play/playable_map.h"

namespace hli::play {

// Starts a script with its map, for the client to add its recording to.
// Throws a Failure, and overwrites nothing.
void CreateRecordingFile(const std::filesystem::path& file, const PlayableMap& map);

}  // namespace hli::play
