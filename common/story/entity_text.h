// A map's entities, read where they lie, since a server may not allocate. Any bytes are safe to pass.
#pragma once

#include <optional>
#include <string_view>

namespace hli {

// The part of a BSP file that lists its entities. Empty if the file has none.
std::string_view EntityTextIn(std::string_view bspFile);

struct KeyAndValue {
    std::string_view key;
    std::string_view value;
};

// What lies between one entity's braces.
class EntityText {
public:
    EntityText() = default;

    // Takes the first entity off the text.
    static std::optional<EntityText> Take(std::string_view& text);

    std::optional<KeyAndValue> TakePair();
    // Empty if the key is missing. Of repeated keys the last counts, as in the engine.
    std::string_view Value(std::string_view key) const;
    double Number(std::string_view key) const;
    bool HasFlag(int flag) const;

private:
    explicit EntityText(std::string_view pairs) : pairs_(pairs) {}

    std::string_view pairs_;
};

}  // namespace hli
