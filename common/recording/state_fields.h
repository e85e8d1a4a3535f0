// The path's state and the mod's, as named lists of numbers: what hli_restore and hli_mod take, so that a recording
// can start at any moment. The names and their meanings are a stored format.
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

Fields FieldsOf(const PathState& state);
Fields FieldsOf(const hli_mod_state& mod);

// Runs "COMMAND FIELD NUMBER...". Returns what is wrong with it, if anything, having changed nothing.
std::string SetField(PathState& state, const Words& words);
std::string SetField(hli_mod_state& mod, const Words& words);

}  // namespace hli
