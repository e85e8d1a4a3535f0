#include "tools/install/game_info.h"

#include <algorithm>
#include <sstream>

#include "common/text/decoder.h"
#include "common/text/words.h"
#include "tools/files.h"
#include "tools/install/mod_folder.h"

namespace hli {

std::string GameInfo::Path(const std::string& key) const {
    std::string path = Value(key);
    std::replace(path.begin(), path.end(), '\\', '/');
    return path;
}

std::vector<GameInfo> ReadGameInfos(const std::filesystem::path& modFolder) {
    constexpr std::size_t kMaxBytes = 1 << 20;
    std::vector<GameInfo> infos;
    for (const char* name : {"liblist.gam", "gameinfo.txt"}) {
        const auto file = FindInAnyCase(modFolder, name);
        if (!file)
            continue;
        GameInfo& info = infos.emplace_back(GameInfo{*file, {}});
        std::istringstream lines(DecodeText(ReadFile(*file, kMaxBytes)));
        for (std::string line; std::getline(lines, line);) {
            std::string_view rest = line;
            if (const Words words = SplitWords(TakeCommand(rest)); words.size() >= 2)
                info.values[LowerCase(words[0])] = words[1];
        }
    }
    return infos;
}

}  // namespace hli
