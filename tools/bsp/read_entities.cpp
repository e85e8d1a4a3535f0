#include <algorithm>

#include "tools/bsp/read_parts.h"

namespace hli::bsp {
namespace {

class EntityParser {
public:
    explicit EntityParser(std::string_view lump) : text_(lump.substr(0, lump.find('\0'))) {}

    std::vector<Entity> Parse() {
        std::vector<Entity> entities;
        while (SkipBlanks())
            entities.push_back(ParseEntity());
        return entities;
    }

private:
    Entity ParseEntity() {
        if (!Take('{'))
            Refuse("expected {");
        Entity entity;
        while (!Take('}')) {
            const std::string_view key = ParseQuoted("a quoted key or }");
            entity.pairs.emplace_back(key, ParseQuoted("a quoted value"));
        }
        return entity;
    }

    std::string_view ParseQuoted(const char* expected) {
        if (!Take('"'))
            Refuse(std::string("expected ") + expected);
        const std::size_t close = text_.find('"', at_);
        if (close == std::string_view::npos)
            Refuse("a quotation mark is not closed");
        const std::string_view quoted = text_.substr(at_, close - at_);
        at_ = close + 1;
        return quoted;
    }

    // Comments too. Returns whether there is more.
    bool SkipBlanks() {
        while (at_ < text_.size()) {
            if (static_cast<unsigned char>(text_[at_]) <= ' ')
                ++at_;
            else if (text_.substr(at_, 2) == "//")
                at_ = std::min(text_.find('\n', at_), text_.size());
            else
                return true;
        }
        return false;
    }

    bool Take(char wanted) {
        if (!SkipBlanks() || text_[at_] != wanted)
            return false;
        ++at_;
        return true;
    }

    [[noreturn]] void Refuse(const std::string& cause) const {
        const std::string_view before = text_.substr(0, at_);
        const auto line = 1 + std::count(before.begin(), before.end(), '\n');
        throw BadMap("is corrupt: in its entities, line " + std::to_string(line) + ": " + cause);
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

// A model of the map itself is named by a star and its number. Any other name is a file's.
std::optional<std::int64_t> ModelNumber(const Entity& entity) {
    const std::string_view name = entity.Value("model");
    if (name.substr(0, 1) != "*")
        return std::nullopt;
    return static_cast<std::int64_t>(ReadDecimal(name.substr(1)));
}

}  // namespace

void ReadEntities(const Lumps& lumps, std::string_view text, Map& map) {
    const Cursor lump = lumps.Open(Lump::Entities);
    map.entities = EntityParser(text).Parse();
    if (map.entities.empty())
        lump.Refuse("the world is missing");

    for (std::size_t index = 1; index < map.entities.size(); ++index) {
        const Entity& entity = map.entities[index];
        if (const std::optional<std::int64_t> number = ModelNumber(entity)) {
            const std::size_t model = lump.Index(*number, map.models.size(), "model");
            map.brushEntities.push_back({index, model, entity.Vector("origin")});
        }
    }
}

}  // namespace hli::bsp
