// A map's triggers as they start: as the story's rule sees them, and as the sweep judges them without it.
#pragma once

#include <functional>

#include "common/story/shadow.h"
#include "tools/bsp/map_world.h"

namespace hli {

using CueOfEntity = std::function<Cue(const bsp::Entity&)>;

inline CueOfEntity AsJudgedBy(const Cues& cues) {
    return [&cues](const bsp::Entity& entity) {
        return cues.Of(entity.Value("model"), entity.Value("classname")).value_or(Cue::None);
    };
}

class MapTriggers final : public StoryWorld {
public:
    enum class Kind { Wanted, Hazard, Fatal };

    struct Trigger {
        bsp::Brush brush;
        StoryTrigger byTheRule;
        Kind kind = Kind::Wanted;
    };

    MapTriggers(const bsp::MapWorld& world, const CueOfEntity& cueOf);

    const std::vector<Trigger>& All() const { return triggers_; }
    bool Touches(std::size_t trigger, const Vec3& origin, Hull hull) const;
    // The origin is that of the ducked hull, and the walker stands if there is room.
    bool TouchesWalker(std::size_t trigger, const Vec3& origin) const;
    bool KillsWalker(const Vec3& origin) const;

    Trace Move(const Vec3& start, const Vec3& end, Hull hull) const override { return world_.Move(start, end, hull); }
    std::size_t TriggerCount() const override { return triggers_.size(); }
    StoryTrigger TriggerAt(std::size_t trigger) const override { return triggers_[trigger].byTheRule; }
    bool Meets(std::size_t trigger, const Vec3& start, const Vec3& end, Hull hull) const override;

private:
    const bsp::MapWorld& world_;
    std::vector<Trigger> triggers_;
};

}  // namespace hli
