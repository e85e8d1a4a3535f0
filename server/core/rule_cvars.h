// The rules for all players, which are the server's cvars.
#pragma once

#include "common/rules/rules.h"

namespace hli::server {

void RegisterRuleCvars();

void WarnIfOutOfRange(const RuleInfo& info, std::string_view text);

// Reads those that have changed. A wrong word is reported and put back, and a number is held to its range.
const Rules& RulesForAll();
// Those that are not at their defaults.
SomeRules ChangedRulesForAll();
void SetRulesForAll(const Rules& wanted);

}  // namespace hli::server
