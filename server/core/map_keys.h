// Rules as keys of a map's entities. An engine hands the keys over only when a map starts afresh, so they are kept in
// the entity's `noise3`, which neither the world nor a trigger uses.
#pragma once

#include "common/rules/rules.h"
#include "server/core/engine.h"

namespace hli::server {

// Rules as a map or its file gives them, where gravity may lead to an entity.
struct MapsRules {
    SomeRules rules;
    ShortText anchorName;

    // Returns what is wrong, or else an empty text. A number out of range is still taken.
    ShortText Set(const RuleInfo& info, std::string_view text);
    // Finds the anchor, once all entities are there. Returns false, and drops the gravity, if there is none.
    bool FindAnchor();
    // Returns whether it has moved. Gravity stays where an anchor was removed.
    bool FollowAnchor();

private:
    const abi::edict_t* anchor_ = nullptr;
    int anchorSerial_ = 0;
};

struct EntityKeys : MapsRules {
    bool stays = false;
};

void NoteKey(const abi::edict_t& entity, const abi::KeyValueData& pair);
// After the mod's Spawn, when the entity has a name and a place to report. Returns whether it is a zone.
bool KeepKeys(abi::edict_t& entity);
std::optional<EntityKeys> KeptKeys(const abi::edict_t& entity);

// Round the mod's Save, and after its Restore. A mod precaches a restored `noise3` as a sound, and GoldSrc has room for
// few. So in a saved game the keys are in a plain string of the entity's, if that is free.
void MoveKeysForSave(abi::edict_t& entity);
void MoveKeysBack(abi::edict_t& entity);

// Such as: trigger_multiple "hangar" at 0 512 64
ShortText Described(const abi::edict_t& entity);
void Report(std::string_view where, std::string_view problem);

}  // namespace hli::server
