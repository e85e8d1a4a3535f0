// What a file is, from its headers and markers.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace hli {

// Such as "linux-amd64", "windows-i386" or "macos". Nothing for what is not a shared library.
std::optional<std::string> LibraryPlatform(std::string_view bytes);

struct Binary {
    enum class Kind { NotALibrary, Foreign, DropIn, SourceDropIn };

    std::filesystem::path path;
    std::string bytes;
    Kind kind = Kind::NotALibrary;
    std::string platform;
};

Binary ReadBinary(const std::filesystem::path& path);

}  // namespace hli
