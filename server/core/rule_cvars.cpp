#include "server/core/rule_cvars.h"

#include <cstring>

#include "server/core/engine.h"

namespace hli::server {
namespace {

struct RuleCvar {
    abi::cvar_t registered{};
    const abi::cvar_t* engines = nullptr;  // another, if the name was taken or a plug-in host made a copy
    ShortText read;
};

std::array<RuleCvar, kRuleCount> cvars;
Rules rules;
unsigned changesOfRules = 0;

void Reread(const RuleInfo& info, RuleCvar& cvar) {
    const char* text = cvar.engines->string;
    const auto value = ParseRule(info, text);
    if (value)
        rules.Set(info.id, *value);
    else
        PrintError(RuleProblem(info, text));
    if (const ShortText warning = RuleRangeWarning(info, text); !warning.View().empty())
        Print(ShortText() << "hlinput: " << warning.View());
    NoteChangeOfRules();

    // So that the cvar always shows the rule that is in force.
    cvar.read = RuleText(info, rules.ValueOf(info.id));
    if (cvar.read.View() != text)
        Engine().pfnCVarSetString(info.name, cvar.read.CString());
}

}  // namespace

const Rules& RulesAsLastRead() { return rules; }

unsigned ChangesOfRules() { return changesOfRules; }

void NoteChangeOfRules() { ++changesOfRules; }

void RegisterRuleCvars() {
    constexpr int kTellsPlayers = 1 << 2;  // FCVAR_SERVER
    rules = {};
    for (const RuleInfo& info : kRules) {
        RuleCvar& cvar = cvars[IndexOf(info.id)];
        cvar.registered = {info.name, info.defaultText, kTellsPlayers, 0, nullptr};
        cvar.read = ShortText() << info.defaultText;
        Engine().pfnCVarRegister(&cvar.registered);
        const abi::cvar_t* found = Engine().pfnCVarGetPointer(info.name);
        cvar.engines = found ? found : &cvar.registered;
    }
}

const Rules& RulesForAll() {
    for (const RuleInfo& info : kRules) {
        RuleCvar& cvar = cvars[IndexOf(info.id)];
        if (std::strcmp(cvar.engines->string, cvar.read.CString()) != 0)
            Reread(info, cvar);
    }
    return rules;
}

SomeRules ChangedRulesForAll() {
    const Rules& inForce = RulesForAll();
    SomeRules changed;
    for (const RuleInfo& info : kRules) {
        if (inForce[info.id] != info.defaultValue)
            changed.Set(info.id, inForce.ValueOf(info.id));
    }
    return changed;
}

void SetRulesForAll(const Rules& wanted) {
    for (const RuleInfo& info : kRules) {
        // The engine announces each cvar that is set.
        if (const ShortText text = RuleText(info, wanted.ValueOf(info.id));
            text.View() != cvars[IndexOf(info.id)].engines->string)
            Engine().pfnCVarSetString(info.name, text.CString());
    }
}

}  // namespace hli::server
