#pragma once

#include <algorithm>

#include "common/settings/settings.h"
#include "tools/host/host.h"

namespace hli::play {

// As the client reads it: held to its range, and for a choice its number.
inline float ValueOf(Console& console, Setting setting) {
    const SettingInfo& info = InfoOf(setting);
    const float value = ParseSetting(info, console.cvars.Find(info.name)->string).value_or(info.defaultValue);
    return std::clamp(value, info.min, info.max);
}

template <typename Enum = int>
Enum ChoiceOf(Console& console, Setting setting) {
    return static_cast<Enum>(static_cast<int>(ValueOf(console, setting)));
}

// As the rules leave the player's choice.
inline Mode ModeIn(Host& host) { return host.RulesInForce().ModeFor(ChoiceOf<Mode>(host.console, Setting::Mode)); }

}  // namespace hli::play
