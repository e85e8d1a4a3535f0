#include "common/link/server_facts.h"

namespace hli {
namespace {

RulesInPhysInfo PhysInfoOf(const ServerFacts& facts) {
    Rules rules;
    rules.Set(Rule::Allow, facts.hookedModes);
    rules.Set(Rule::PitchRate, facts.flight.mostRate.pitch);
    rules.Set(Rule::YawRate, facts.flight.mostRate.yaw);
    rules.Set(Rule::RollRate, facts.flight.mostRate.roll);
    return ToPhysInfo(rules);
}

bool AreSame(const Angles& a, const Angles& b) { return a.pitch == b.pitch && a.yaw == b.yaw && a.roll == b.roll; }

}  // namespace

void RecordChanges(const ServerFacts& before, const ServerFacts& now, ScriptText& script) {
    if (now.hookedModes != before.hookedModes || now.takesBoost != before.takesBoost) {
        if (now.takesBoost)
            script.Line("@physinfo", kAllowedModesKey, PhysInfoOf(now).allowedModes.View());
        else
            script.Line("@hook", now.hookedModes);
    }
    if (!AreSame(now.flight.mostRate, before.flight.mostRate)) {
        const ShortText rules = PhysInfoOf(now).rules;
        script.Line("@physinfo", kRulesKey, rules.View().empty() ? "\"\"" : rules.View());
    }
    if (now.flight.plane != before.flight.plane)
        script.Line("@physinfo", kSurfaceKey, FormatSurface(kUp, now.flight.plane).data());
}

}  // namespace hli
