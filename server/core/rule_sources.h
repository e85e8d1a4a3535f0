// The order of precedence, which docs/rules.md states.
#pragma once

#include "common/rules/map_keys.h"
#include "server/core/level.h"
#include "server/core/player.h"

namespace hli::server {

struct RuleSource {
    const SomeRules& rules;
    std::string_view name;
    const Group* group = nullptr;
    const Surroundings::Near* zone = nullptr;

    bool Holds() const { return !zone || zone->isInside; }
};

// Each source overrules the cvars and those before it. Zones that the player is only near are among them.
template <typename Visit>
void ForEachSource(const Player& player, const Visit& visit) {
    const Level& level = TheLevel();
    visit(RuleSource{level.world.rules, kWorldClass});
    visit(RuleSource{level.file.rules, level.fileName.View()});
    visit(RuleSource{player.keptRules, "a zone with hli_stay"});
    for (const Surroundings::Near& zone : player.watch.surroundings)
        visit(RuleSource{zone.zone->keys.rules, {}, nullptr, &zone});
    for (const Group& group : level.groups) {
        if (group.Has(player.watch.identity))
            visit(RuleSource{group.rules, group.who.View(), &group});
    }
    visit(RuleSource{player.ownRules, "their own rules"});
}

}  // namespace hli::server
