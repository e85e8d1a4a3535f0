// maps/NAME_rules.cfg. The engine's exec would leave its cvars set for the next map, and run whatever else came with a
// downloaded one, so it is read here.
#pragma once

#include "server/core/groups.h"
#include "server/core/map_keys.h"

namespace hli::server {

// There may be no such file. A wrong line is reported and passed over.
void ReadRulesFile(const char* name, MapsRules& forMap, Groups& groups);

}  // namespace hli::server
