// The running level, as the story's rule sees it.
#pragma once

#include "common/story/shadow.h"
#include "server/core/engine.h"

namespace hli::server {

class LevelTriggers final : public StoryWorld {
public:
    // The entities' keys come from the map's file, since a loaded game does not hand them to the mod again.
    void Read();
    void Forget() { count_ = 0; }

    abi::edict_t& EdictOf(std::size_t trigger) const { return *triggers_[trigger].edict; }
    std::optional<std::size_t> FindLevelChange(const abi::edict_t* edict) const;

    Trace Move(const Vec3& start, const Vec3& end, Hull hull) const override;
    std::size_t TriggerCount() const override { return count_; }
    StoryTrigger TriggerAt(std::size_t trigger) const override;
    bool Meets(std::size_t trigger, const Vec3& start, const Vec3& end, Hull hull) const override;

private:
    struct Trigger {
        abi::edict_t* edict;
        int serialNumber;  // the engine gives a removed trigger's edict to another entity
        Cue cue;
    };

    // Returns whether the text that was read has all of the level's triggers.
    bool FindEdicts();

    std::array<Trigger, 1024> triggers_{};
    std::size_t count_ = 0;
};

bool HasRoomAmongMonsters(abi::edict_t& player, const Vec3& place, Hull hull);

}  // namespace hli::server
