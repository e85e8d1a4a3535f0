// The rules for all players, which are the server's cvars.
#pragma once

#include "common/rules/rules.h"

namespace hli::server {

void RegisterRuleCvars();

// Reads those that have changed. A wrong word is reported and put back, and a number is held to its range.
const Rules& RulesForAll();
const Rules& RulesAsLastRead();

// Counts the changes to the cvars and to whatever else holds for many players, whose rules are then worked out again.
unsigned ChangesOfRules();
void NoteChangeOfRules();

// Those that are not at their defaults.
SomeRules ChangedRulesForAll();
void SetRulesForAll(const Rules& wanted);

}  // namespace hli::server
