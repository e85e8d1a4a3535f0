// The walker whom a map was scripted for, who passes below a flier or a climber. The server and `hlinput sweep` both
// ask this what to set off.
#pragma once

#include <array>

#include "common/movement/trace.h"
#include "common/story/cues.h"

namespace hli {

struct StoryTrigger {
    Cue cue = Cue::None;  // None while it is switched off or gone
    Vec3 mins{0};
    Vec3 maxs{0};
};

// Its traces meet the world and brush entities, and pass through monsters.
class StoryWorld : public LineTracer {
public:
    virtual std::size_t TriggerCount() const = 0;
    virtual StoryTrigger TriggerAt(std::size_t trigger) const = 0;
    // Whether the hull meets the trigger's own brushes anywhere on this line.
    virtual bool Meets(std::size_t trigger, const Vec3& start, const Vec3& end, Hull hull) const = 0;

protected:
    ~StoryWorld() = default;
};

struct StoryBody {
    Vec3 origin{0};
    Hull hull = Hull::Standing;
};

struct Cued {
    std::size_t trigger = 0;
    Vec3 origin{0};  // where the player's body would be, if they were the walker
};

// Any that do not fit are met by a later command, once these have gone.
struct CuedList {
    std::array<Cued, 16> list{};
    std::size_t count = 0;

    const Cued* begin() const { return list.data(); }
    const Cued* end() const { return list.data() + count; }
};

class Shadow {
public:
    // What a saved game keeps. It holds no place, since a change of level moves every place.
    struct Saved {
        double depth = 0;
        bool isOverPit = true;
    };

    // The player is on foot, and is their own walker.
    void StandAt(const StoryBody& body);
    // After a spawn or a teleport, the walker drops to the floor, however far that is.
    void Arrive(const StoryWorld& world, const StoryBody& body);
    // After each move of a player who is aloft. Gives what the walker sets off, but not what the body sets off itself.
    // Level changes are given in either case, since the body may be outside the part that both levels share.
    CuedList Follow(const StoryWorld& world, const StoryBody& body);

    Saved Save(const StoryBody& body) const { return {body.origin.z - footing_.z, isOverPit_}; }
    // Returns whether the walker's floor has gone, as when a level starts in the air.
    bool Resume(const StoryWorld& world, const StoryBody& body, const Saved& saved);

    // The walker leaves the level no more until they have stepped off every way out.
    void HoldExits() { holdsExits_ = true; }

private:
    // Places are those of the centre of the ducked hull, which fits wherever a player does.
    struct Step {
        Vec3 from{0};
        Vec3 to{0};
        std::optional<Vec3> perch{};  // the top of something between the player and the walker's floor
    };

    Step TakeStep(const StoryWorld& world, const Vec3& origin);

    Vec3 footing_{0};
    bool isOverPit_ = false;
    bool holdsExits_ = false;
};

// Whether this is a level change that the mapper hung out of a walker's reach, for a script to fire or only to join two
// maps. Whoever touched it would arrive in the wrong place.
bool IsParked(const StoryWorld& world, std::size_t trigger);

// Whether a walker who was put here would fall into a script or a teleport, and live to do so.
bool ExpectsAFall(const StoryWorld& world, const StoryBody& body);

}  // namespace hli
