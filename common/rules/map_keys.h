// What a mapper writes besides the rules themselves.
#pragma once

#include "common/rules/rule_table.h"

namespace hli {

inline constexpr char kWorldClass[] = "worldspawn";
inline constexpr char kZoneClass[] = "trigger_multiple";

inline constexpr char kKeyPrefix[] = "hli_";
inline constexpr char kStayKey[] = "hli_stay";
inline constexpr char kStartOffKey[] = "hli_start_off";

// Who may join is not a matter of where they stand.
constexpr bool SuitsAZone(Rule rule) { return rule != Rule::StockClients; }

}  // namespace hli
