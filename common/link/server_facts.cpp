#include "common/link/server_facts.h"

namespace hli {

void RecordChanges(const ServerFacts& before, const ServerFacts& now, ScriptText& script) {
    if (now.hookedModes != before.hookedModes || now.hasRules != before.hasRules || now.rules != before.rules) {
        const RulesInPhysInfo values = ToPhysInfo(now.rules);
        if (now.hasRules)
            script.Line("@physinfo", kAllowedModesKey, values.allowedModes.View());
        else
            script.Line("@hook", now.hookedModes);
        script.Line("@physinfo", kRulesKey, values.rules.View().empty() ? "\"\"" : values.rules.View());
    }
    if (now.plane != before.plane)
        script.Line("@physinfo", kSurfaceKey, FormatSurface(kUp, now.plane).data());
}

}  // namespace hli
