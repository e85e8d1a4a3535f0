// Any text from a cvar, a server or a saved game gives rules that are in range, and that come through the wire whole.
#include <cmath>
#include <cstdint>
#include <string>

#include "common/rules/near_zones.h"
#include "tests/fuzz/require.h"

using namespace hli;

namespace {

void CheckRules(const Rules& rules) {
    Rules held = rules;
    for (const RuleInfo& info : kRules) {
        Require(std::isfinite(rules[info.id]));
        held.Set(info.id, rules.ValueOf(info.id));
    }
    Require(held == rules);
    // A forced mode is sent as the only one that is allowed.
    held.Set(Rule::Allow, rules.HookedModes());
    for (const RuleInfo& info : kRules) {
        if (!ClientsNeed(info.id))
            held.Set(info.id, double{info.defaultValue});
    }
    const RulesInPhysInfo wire = ToPhysInfo(rules);
    Require(FromPhysInfo(Wire::Parse(wire.wire.CString()), wire.rules.CString()) == held);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(reinterpret_cast<const char*>(data), size);
    CheckRules(SomeRules(text).Over({}));
    CheckRules(NearZones(text).At({}, Vec3{0}, false));
    const std::size_t gap = text.find(' ');
    const std::string allowed = text.substr(0, gap);
    FromPhysInfo(Wire::Parse(allowed.c_str()), text.c_str() + (gap == std::string::npos ? size : gap + 1));

    Rules rules;
    for (const RuleInfo& info : kRules) {
        if (const auto value = ParseRule(info, text))
            rules.Set(info.id, *value);
        else
            Require(!RuleProblem(info, text).View().empty());
    }
    CheckRules(rules);
    return 0;
}
