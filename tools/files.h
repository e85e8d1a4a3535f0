// Whole files. Each function throws a Failure that names the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace hli {

std::string ReadFile(const std::filesystem::path& path, std::size_t maxBytes);

void WriteFile(const std::filesystem::path& path, std::string_view bytes);

// These two have reached the disk when they return.

// The file must not exist yet. On failure none is left.
void WriteNewFile(const std::filesystem::path& path, std::string_view bytes);
// Replaces `to`, even a read-only one, in one step: it is never missing, and never half of either file.
void RenameOver(const std::filesystem::path& from, const std::filesystem::path& to);

// A path that a script or a game's file gives, in UTF-8 and with either slash, on any system.
std::filesystem::path PathFromText(std::string_view text);

}  // namespace hli
