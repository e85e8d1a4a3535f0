#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace hli {

// A file's first bytes, up to that many. The path is in UTF-8. If there is no result, errno says why.
std::optional<std::string> ReadFileStart(const std::string& path, std::size_t maxBytes);

}  // namespace hli
