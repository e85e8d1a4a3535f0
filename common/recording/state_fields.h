// The path's state and orders, and the mod's part, as named lists of numbers: what hli_restore and hli_mod take, so
// that a recording can start at any moment. The names and their meanings are a stored format.
#pragma once

#include "common/input/input_path.h"

namespace hli {

struct Field {
    std::string_view name;
    std::array<double, kStockAxes> values{};
    std::size_t count = 0;
};

struct Fields {
    std::array<Field, 80> list;
    std::size_t count = 0;
};

// What a mod has told a frame.
struct ModFacts {
    hli_mod_state state{};
    bool buildsCommand = false;
    ModCommand command;
};

Fields FieldsOf(const PathState& state);
Fields FieldsOf(const Orders& orders);
Fields FieldsOf(const ModFacts& mod);

// Runs "COMMAND FIELD NUMBER...". Returns what is wrong with it, if anything, having changed nothing.
std::string SetField(InputPath& path, const Words& words);
std::string SetField(ModFacts& mod, const Words& words);

}  // namespace hli
