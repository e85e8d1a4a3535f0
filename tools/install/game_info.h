// The files that tell the engine, or Metamod, which libraries a mod has.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hli {

struct GameInfo {
    enum class Kind { LibList, XashInfo, MetamodConfig };

    GameInfo(Kind kind, std::filesystem::path file, std::string bytes);

    // As in the engines, the key's last line counts.
    std::string Value(const std::string& key) const;
    // With forward slashes.
    std::string Path(const std::string& key) const;
    // The same for one of kServerKeys. Xash3D makes up a line that is missing from the one for Windows.
    std::string ServerPath(const std::string& key) const;
    // Whether the key's line decides which server is loaded on this library's system.
    bool Decides(const std::string& key, const std::filesystem::path& library) const;

    // Changes the last line that gives the key this value, or else the last such line that is commented out. No other
    // byte changes. Returns whether there was one.
    bool Replace(const std::string& key, const std::string& value, const std::string& with);
    // In any line, even one that is commented out.
    bool Mentions(const std::string& key, const std::string& value) const;

    Kind kind;
    std::filesystem::path file;
    std::string bytes;

private:
    std::size_t FindValue(const std::string& key, const std::string& value) const;

    std::map<std::string, std::string> values_;  // by key in lower case
};

using GameInfos = std::vector<GameInfo>;

// Those that the folder has, of liblist.gam, gameinfo.txt and Metamod's config.ini.
GameInfos ReadGameInfos(const std::filesystem::path& modFolder);

inline constexpr const char* kServerKeys[] = {"gamedll", "gamedll_linux", "gamedll_osx"};

// A server may be named by a way through another game, such as "../valve/dlls/hl.so". This is the same without that
// start, or nothing if it has none.
std::optional<std::string> WithinOtherGame(const std::string& path);

}  // namespace hli
