#include "server/core/level.h"

#include "common/rules/map_keys.h"
#include "server/core/rule_cvars.h"
#include "server/core/rules_file.h"
#include "server/core/zone_switches.h"

namespace hli::server {
namespace {

// They start as zeros, so apart they take no room in a library's file.
Zones levelsZones;
Level level{levelsZones};

void FindAnchorOf(MapsRules& rules, std::string_view where) {
    if (!rules.FindAnchor())
        Report(where, (ShortText() << "hli_gravity names \"" << rules.anchorName.View()
                                   << "\", and no entity has that name; an info_target will do")
                          .View());
}

void AddKeysOf(abi::edict_t& entity) {
    auto keys = KeptKeys(entity);
    if (!keys)
        return;
    const ShortText where = Described(entity);
    FindAnchorOf(*keys, where.View());
    if (TextOf(entity.v.classname) == kWorldClass) {
        level.world = static_cast<const MapsRules&>(*keys);
        return;
    }
    if (const ShortText master = DropMissingMaster(entity); !master.View().empty())
        Report(where.View(),
               (ShortText() << "its master is \"" << master.View() << "\", and no entity has that name").View());
    if (!level.zones.Add(entity, *keys))
        Report(where.View(), "the map has too many zones");
}

}  // namespace

Level& TheLevel() { return level; }

void StartLevel() {
    ForgetLevel();
    level.isRunning = true;
    for (int index = 0; index < Globals().maxEntities; ++index) {
        if (abi::edict_t* entity = Engine().pfnPEntityOfEntIndex(index); entity && entity->free == 0)
            AddKeysOf(*entity);
    }
    level.zones.Index();
    level.fileName << "maps/" << TextOf(Globals().mapname) << "_rules.cfg";
    ReadRulesFile(level.fileName.CString(), level.file, level.groups);
    FindAnchorOf(level.file, level.fileName.View());
}

void ForgetLevel() {
    level.isRunning = false;
    level.world = level.file = {};
    level.fileName = {};
    level.zones.Clear();
    level.groups.Prune(true);
    NoteChangeOfRules();
}

void AddLateZone(abi::edict_t& entity) {
    if (!level.isRunning)
        return;
    AddKeysOf(entity);
    level.zones.Index();
    NoteChangeOfRules();
}

}  // namespace hli::server
