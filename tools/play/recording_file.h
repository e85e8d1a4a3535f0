#pragma once

#include <filesystem>

namespace hli::play {

// Starts a script with its map, or with the course if there is none, for the client to add its recording to.
// Throws a Failure, and overwrites nothing.
void CreateRecordingFile(const std::filesystem::path& file, const std::filesystem::path& map);

}  // namespace hli::play
