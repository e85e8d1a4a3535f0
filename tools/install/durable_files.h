// File changes that have reached the disk when they return. Each throws a Failure that names the file and the cause.
#pragma once

#include <filesystem>
#include <string_view>

namespace hli {

// The file must not exist yet. On failure none is left.
void WriteDurably(const std::filesystem::path& path, std::string_view bytes);

// Replaces `to` in one step: it is never missing, and never half of either file.
void RenameDurably(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace hli
