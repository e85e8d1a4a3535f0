#include "tools/play/map_textures.h"

#include <algorithm>

#include "common/text/words.h"
#include "tools/bsp/map_limits.h"
#include "tools/bsp/wad.h"
#include "tools/errors.h"
#include "tools/files.h"

namespace hli::play {

namespace {

namespace fs = std::filesystem;

// As the map's author had them, such as "\half-life\valve\halflife.wad;C:\maps\mine.wad".
Words WadsNamedBy(const bsp::Map& map) {
    Words names;
    std::string_view list = map.entities.empty() ? "" : map.entities.front().Value("wad");
    while (!list.empty()) {
        const std::string_view path = list.substr(0, list.find(';'));
        list.remove_prefix(std::min(path.size() + 1, list.size()));
        if (const std::string_view name = path.substr(path.find_last_of("/\\") + 1); !name.empty())
            names.emplace_back(name);
    }
    return names;
}

// The named ones come first, because two files may each have a texture of one name.
std::vector<fs::path> WadsRound(const fs::path& mapFile, const Words& named) {
    std::vector<fs::path> wads;
    std::error_code ignored;
    const fs::path beside = fs::absolute(mapFile, ignored).parent_path();
    for (const fs::path& folder : {beside, beside.parent_path(), beside.parent_path().parent_path() / "valve"}) {
        const auto before = static_cast<std::ptrdiff_t>(wads.size());
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
            if (SameIgnoringCase(entry.path().extension().u8string(), ".wad"))
                wads.push_back(entry);
        }
        std::sort(wads.begin() + before, wads.end());
    }
    std::stable_partition(wads.begin(), wads.end(), [&](const fs::path& wad) {
        return std::any_of(named.begin(), named.end(),
                           [&](const std::string& name) { return SameIgnoringCase(name, wad.filename().u8string()); });
    });
    return wads;
}

}  // namespace

std::vector<bsp::Texture> FindTextures(const bsp::Map& map, const fs::path& mapFile, std::ostream& messages) {
    std::vector<bsp::Texture> textures = map.textures;
    const auto missing = [&] {
        return std::count_if(textures.begin(), textures.end(),
                             [](const bsp::Texture& texture) { return texture.pixels.empty(); });
    };
    if (missing() == 0)
        return textures;

    const Words named = WadsNamedBy(map);
    for (const fs::path& wad : WadsRound(mapFile, named)) {
        try {
            if (const std::string damage =
                    missing() > 0 ? FillFromWad(ReadFile(wad, bsp::kMaxFileBytes), textures) : "";
                !damage.empty())
                messages << wad.u8string() << ": " << damage << '\n';
        } catch (const Failure& failure) {
            messages << failure.what() << '\n';
        }
    }
    if (missing() > 0) {
        messages << mapFile.u8string() << ": " << missing() << " of its " << textures.size()
                 << " textures are in no WAD file beside it, and show as grids.";
        for (const std::string& name : named)
            messages << (&name == &named.front() ? " It names " : ", ") << name;
        messages << '\n';
    }
    return textures;
}

}  // namespace hli::play
