// hlinput play: the host, in a window.
#pragma once

#include <ostream>
#include <string>

namespace hli::play {

struct Options {
    std::string map;        // as PlayableMap takes it
    std::string modFolder;  // empty for the user's own
    std::string record;
    std::string replay;
};

// Ends every message about a window that cannot be had.
inline constexpr char kNoWindowAdvice[] = "`hlinput replay FILE` plays a script with no window.";

// Each returns when the window is closed or the program is interrupted. The console's lines go to the messages too.
void Play(const Options& options, std::ostream& messages);
// Also returns at the script's end.
void WatchReplay(const std::string& script, std::ostream& messages);

}  // namespace hli::play
