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
    enum class Kind { NotALibrary, Foreign, DropIn, ServerDropIn, SourceDropIn };

    std::filesystem::path path;
    std::string bytes;
    Kind kind = Kind::NotALibrary;
    std::string platform;

    bool IsOurs() const { return kind == Kind::DropIn || kind == Kind::ServerDropIn; }
};

Binary ReadBinary(const std::filesystem::path& path);

// The bytes to install in front of the library of this name.
std::string BytesToInstall(const Binary& dropIn, const std::string& originalName);

}  // namespace hli
