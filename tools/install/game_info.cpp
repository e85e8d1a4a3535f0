#include "tools/install/game_info.h"

#include <algorithm>
#include <sstream>

#include "common/text/decoder.h"
#include "common/text/words.h"
#include "tools/files.h"
#include "tools/install/paths.h"

namespace hli {

namespace {

Words WordsOfLine(std::string_view line) { return SplitWords(TakeCommand(line)); }

const char* ExtensionFor(std::string_view key) {
    return key == "gamedll" ? ".dll" : key == "gamedll_linux" ? ".so" : ".dylib";
}

}  // namespace

GameInfo::GameInfo(Kind itsKind, std::filesystem::path itsFile, std::string itsBytes)
    : kind(itsKind), file(std::move(itsFile)), bytes(std::move(itsBytes)) {
    // The engines cut a value far shorter than this.
    constexpr std::size_t kLongestValue = 1024;
    std::istringstream lines(DecodeText(bytes));
    for (std::string line; std::getline(lines, line);) {
        if (const Words words = WordsOfLine(line); words.size() >= 2)
            values_[LowerCase(words[0])] = words[1].substr(0, kLongestValue);
    }
}

std::string GameInfo::Value(const std::string& key) const { return values_.count(key) != 0 ? values_.at(key) : ""; }

std::string GameInfo::Path(const std::string& key) const {
    std::string path = Value(key);
    std::replace(path.begin(), path.end(), '\\', '/');
    return path;
}

std::string GameInfo::ServerPath(const std::string& key) const {
    if (!Value(key).empty() || kind == Kind::MetamodConfig)
        return Path(key);
    const std::string windows = Value("gamedll").empty() ? "dlls/hl.dll" : Path("gamedll");
    return PathFromText(windows).replace_extension(ExtensionFor(key)).generic_u8string();
}

bool GameInfo::Decides(const std::string& key, const std::filesystem::path& library) const {
    return std::any_of(std::begin(kServerKeys), std::end(kServerKeys), [&](const char* other) {
        const std::string named = kind == Kind::MetamodConfig ? Path(other) : ExtensionFor(other);
        return (other == key || (key == "gamedll" && Value(other).empty())) &&
               SameIgnoringCase(named.substr(std::min(named.rfind('.'), named.size())), library.extension().u8string());
    });
}

std::size_t GameInfo::FindValue(const std::string& key, const std::string& value) const {
    std::size_t live = bytes.npos, commented = bytes.npos;
    for (std::size_t start = 0, end = 0; start < bytes.size(); start = end + 1) {
        end = std::min(bytes.find_first_of("\r\n", start), bytes.size());
        const std::string_view raw = std::string_view(bytes).substr(start, end - start);
        const std::string decoded = DecodeText(raw);
        const std::string_view line = Trimmed(decoded);
        const bool isComment = StartsWith(line, "//");
        const Words words = WordsOfLine(line.substr(isComment ? 2 : 0));
        const std::size_t at = raw.find(value);
        if (words.size() >= 2 && SameIgnoringCase(words[0], key) && words[1] == value && at != raw.npos)
            (isComment ? commented : live) = start + at;
    }
    return live != bytes.npos ? live : commented;
}

bool GameInfo::Replace(const std::string& key, const std::string& value, const std::string& with) {
    const std::size_t at = FindValue(key, value);
    if (at == bytes.npos)
        return false;
    *this = GameInfo(kind, file, std::string(bytes).replace(at, value.size(), with));
    return true;
}

bool GameInfo::Mentions(const std::string& key, const std::string& value) const {
    return FindValue(key, value) != bytes.npos;
}

GameInfos ReadGameInfos(const std::filesystem::path& modFolder) {
    GameInfos infos;
    for (const auto& [kind, name] : {std::pair{GameInfo::Kind::LibList, "liblist.gam"},
                                     {GameInfo::Kind::XashInfo, "gameinfo.txt"},
                                     {GameInfo::Kind::MetamodConfig, "addons/metamod/config.ini"}}) {
        if (const std::filesystem::path file = ResolveInAnyCase(modFolder, name); exists(file))
            infos.emplace_back(kind, file, ReadFile(file, kMaxTextBytes));
    }
    return infos;
}

std::optional<std::string> WithinOtherGame(const std::string& path) {
    const bool goesUp = StartsWith(path, "../") || StartsWith(path, "..\\");
    const std::size_t slash = goesUp ? path.find_first_of("/\\", 3) : path.npos;
    return slash == path.npos ? std::nullopt : std::optional(path.substr(slash + 1));
}

}  // namespace hli
