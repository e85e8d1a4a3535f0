// What a file is, from its headers and markers.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "common/text/words.h"

namespace hli {

// Such as "linux-amd64", "windows-i386" or "macos". Nothing for what is not a whole shared library.
std::optional<std::string> LibraryPlatform(std::string_view bytes);

struct Binary {
    enum class Kind { NotALibrary, CutShort, Foreign, DropIn, ServerDropIn, SourceDropIn };

    std::filesystem::path path;
    std::string bytes;
    Kind kind = Kind::NotALibrary;
    std::string platform;

    bool IsOurs() const { return kind == Kind::DropIn || kind == Kind::ServerDropIn; }
    bool IsModsOwn() const { return kind == Kind::Foreign || kind == Kind::SourceDropIn; }
    bool Holds(std::string_view text) const { return bytes.find(text) != bytes.npos; }
};

Binary ReadBinary(const std::filesystem::path& path);

bool IsServer(const Binary& library);
// A plugin of Metamod's counts too.
bool IsMetamod(const Binary& library);
bool MayBeABot(const Binary& library);
// Whether it stands between the engine and the server of this name, which it loads itself.
bool IsBotFor(const Binary& library, const std::string& serverName);

// The bytes to install in front of this original. A Linux server's wrapper looks for it beside the name that it was
// loaded by, which may be a link in another mod, and then in the other folders.
std::string BytesToInstall(const Binary& dropIn, const std::filesystem::path& original, const Words& otherFolders);
bool IsInstalledFrom(const Binary& wrapper, const Binary& dropIn);

}  // namespace hli
