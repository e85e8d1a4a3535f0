// What is drawn over the view. None of it takes input.
#pragma once

#include "common/sticks/sticks.h"
#include "tools/host/host.h"
#include "tools/play/console_log.h"

namespace hli::play {

struct KeyHelp {
    std::string_view keys;
    std::string_view meaning;
};

// The mode and a status, the attitude indicator, the throttle and the live axes.
void DrawInstruments(Host& host, const Sticks& sticks, std::string_view status);

void DrawKeys(const std::vector<KeyHelp>& keys);
void DrawBanner(std::string_view text);
// The console's latest lines, for a few seconds.
void DrawNotices(const ConsoleLog& log);

}  // namespace hli::play
