#include "common/story/entity_text.h"

#include <algorithm>
#include <cstdint>

#include "common/rules/short_text.h"

namespace hli {
namespace {

std::size_t LittleEndianAt(std::string_view bytes, std::size_t at) {
    std::uint32_t value = 0;
    for (std::size_t byte = 0; byte < 4; ++byte)
        value |= std::uint32_t{static_cast<std::uint8_t>(bytes[at + byte])} << (8 * byte);
    return value;
}

std::optional<std::string_view> TakeQuoted(std::string_view& text) {
    const std::size_t open = text.find('"');
    const std::size_t close = open == text.npos ? open : text.find('"', open + 1);
    if (close == text.npos)
        return std::nullopt;
    const std::string_view quoted(text.data() + open + 1, close - open - 1);
    text.remove_prefix(close + 1);
    return quoted;
}

}  // namespace

std::string_view EntityTextIn(std::string_view bspFile) {
    // Blue Shift's maps have the first two lumps the other way round.
    for (const std::size_t header : {std::size_t{4}, std::size_t{12}}) {
        if (bspFile.size() < header + 8)
            break;
        const std::size_t start = LittleEndianAt(bspFile, header);
        const std::size_t length = LittleEndianAt(bspFile, header + 4);
        if (start > bspFile.size() || length > bspFile.size() - start)
            continue;
        const std::string_view lump(bspFile.data() + start, length);
        if (lump.find("\"classname\"") != lump.npos)
            return lump;
    }
    return {};
}

std::optional<EntityText> EntityText::Take(std::string_view& text) {
    const std::size_t open = text.find('{');
    bool isQuoted = false;
    for (std::size_t at = open; at < text.size(); ++at) {
        isQuoted = isQuoted != (text[at] == '"');
        if (text[at] == '}' && !isQuoted) {
            const EntityText entity({text.data() + open + 1, at - open - 1});
            text.remove_prefix(at + 1);
            return entity;
        }
    }
    return std::nullopt;
}

std::optional<KeyAndValue> EntityText::TakePair() {
    const auto key = TakeQuoted(pairs_);
    const auto value = TakeQuoted(pairs_);
    return key && value ? std::optional(KeyAndValue{*key, *value}) : std::nullopt;
}

std::string_view EntityText::Value(std::string_view key) const {
    std::string_view value;
    EntityText rest = *this;
    while (const auto pair = rest.TakePair()) {
        if (pair->key == key)
            value = pair->value;
    }
    return value;
}

double EntityText::Number(std::string_view key) const {
    std::string_view value = Value(key);
    return TakeDecimal(value).value_or(0);
}

bool EntityText::HasFlag(int flag) const {
    return (static_cast<int>(std::clamp(Number("spawnflags"), 0.0, 2e9)) & flag) != 0;
}

}  // namespace hli
