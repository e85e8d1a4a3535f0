#pragma once

#include <optional>
#include <string_view>

#include "common/rules/short_text.h"

namespace hli {

// The engine's number for a key that bind knows, such as "w", "SPACE" or "AUX5", in any letter case.
std::optional<int> KeyNumberOf(std::string_view name);

// In lower case, and empty for a key that has none.
ShortText NameOfKey(int key);

// It has names of its own in the place of JOY1, JOY2 and AUX1 to AUX25.
bool XashKnowsKeyName(std::string_view name);

}  // namespace hli
