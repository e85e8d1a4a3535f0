#pragma once

#include <optional>

#include "common/text/words.h"

namespace hli {

// The N of "// hlinput FORMAT N", if the line is that. A comment that only starts with those words is not.
inline std::optional<std::string> VersionInLine(std::string_view line, std::string_view format) {
    line = Trimmed(line);
    if (!StartsWithIgnoringCase(line, "//"))
        return std::nullopt;
    const Words words = SplitWords(line.substr(2, line.find("//", 2) - 2));
    if (words.size() != 3 || !SameIgnoringCase(words[0], "hlinput") || !SameIgnoringCase(words[1], format) ||
        words[2].find_first_of("0123456789") != 0)
        return std::nullopt;
    return words[2];
}

}  // namespace hli
