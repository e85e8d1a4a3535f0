#pragma once

#include <array>
#include <cstdio>

#include "common/text/words.h"

namespace hli {

// Gives run() the console lines of a bound command, as the engine's bind does: a + command gets the key's number, and
// its - on release. Any other command runs on the press only. It does not allocate.
template <typename Run>
void RunBoundCommand(std::string_view bound, int key, bool isDown, const Run& run) {
    while (!bound.empty()) {
        const std::string_view command = TakeCommand(bound);
        const int length = static_cast<int>(command.size());
        std::array<char, 1024> line;
        if (length > 0 && command.front() == '+')
            std::snprintf(line.data(), line.size(), "%c%.*s %d\n", isDown ? '+' : '-', length - 1, command.data() + 1,
                          key);
        else if (length > 0 && isDown)
            std::snprintf(line.data(), line.size(), "%.*s\n", length, command.data());
        else
            continue;
        run(line.data());
    }
}

}  // namespace hli
