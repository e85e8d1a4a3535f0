// The text of hlinput.cfg. It is parsed here and never given to the console, so nothing in it can run.
#pragma once

#include "common/sticks/bindings.h"

namespace hli {

struct BindingsFile {
    static constexpr int kVersion = 1;
    static constexpr std::size_t kMaxBytes = std::size_t{1} << 20;

    struct Damage {
        int line;
        std::string problem;
    };

    Bindings bindings;
    std::string otherLines;  // comments and damaged lines, which a save keeps
    std::vector<Damage> damage;
    std::string newerVersion;  // if there is one, nothing else was read, and the file must be left alone

    static BindingsFile Parse(std::string_view bytes);
    std::string Text() const;
};

}  // namespace hli
