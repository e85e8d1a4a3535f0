// For tests that play mods which other people compiled.
#pragma once

#include <map>
#include <sstream>

#include "tests/support/xash_game.h"
#include "tools/files.h"

namespace hli::test {

inline Words RealModFolders() {
    const char* list = std::getenv("HLINPUT_REAL_MODS");
    std::istringstream text(list ? list : "");
    Words folders;
    for (std::string folder; std::getline(text, folder, ':');)
        folders.push_back(folder);
    return folders;
}

// A hash of each file that an install may change, by its path.
inline std::map<std::string, std::size_t> LibrariesIn(const std::filesystem::path& mod) {
    std::map<std::string, std::size_t> hashes;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(mod)) {
        const std::string name = entry.path().lexically_relative(mod).string();
        for (const char* part : {".dll", ".so", "liblist.gam"}) {
            if (name.find(part) != std::string::npos && entry.is_regular_file())
                hashes[name] = std::hash<std::string>()(ReadFile(entry, std::size_t{1} << 28));
        }
    }
    return hashes;
}

inline void KeepPicture(XashClient& player, const std::string& name) {
    if (const char* folder = std::getenv("HLINPUT_SCREENSHOTS"))
        player.Screenshot(std::filesystem::path(folder) / (name + ".png"));
}

}  // namespace hli::test
