// Whole files. Each function throws a Failure that names the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace hli {

std::string ReadFile(const std::filesystem::path& path, std::size_t maxBytes);

void WriteFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace hli
