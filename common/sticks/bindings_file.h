// The text of hlinput.cfg, and of a profile. It is parsed here and never given to the console, so nothing in it can
// run.
#pragma once

#include <map>

#include "common/settings/settings.h"
#include "common/sticks/bindings.h"

namespace hli {

using Feel = std::map<Setting, float>;

struct BindingsFile {
    static constexpr int kVersion = 3;
    static constexpr std::size_t kMaxBytes = std::size_t{1} << 20;

    struct Damage {
        int line;
        std::string problem;
    };

    Bindings bindings;
    Feel feel;
    std::string otherLines;  // comments and damaged lines, which a save keeps
    std::vector<Damage> damage;
    std::string newerVersion;  // if there is one, nothing else was read, and the file must be left alone

    // Only a profile, or the feel that waits for a game, may choose the mode.
    static BindingsFile Parse(std::string_view bytes, bool isProfile = false);
    std::string Text() const;
};

}  // namespace hli
