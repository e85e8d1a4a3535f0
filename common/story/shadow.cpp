#include "common/story/shadow.h"

#include <algorithm>
#include <glm/common.hpp>

#include "common/math/geometry.h"

namespace hli {
namespace {

// A longer fall hurts a stock player, so a mapper who builds one means a pit.
constexpr double kHarmlessDrop = 210;
constexpr double kHighestJump = 64;
// A player who has come this near to the bottom of a pit means to be there.
constexpr double kNearTheFloor = 128;
// Anything wider is another storey, and not a beam, a lamp or a crate.
constexpr double kWidestPerch = 256;
// A teleport this large each way stands for "anywhere in the room".
constexpr double kSmallestRoom = 256;
constexpr double kTallestMap = 16384;

double AcrossBetween(const Vec3& a, const Vec3& b) { return glm::length(Vec3{a.x - b.x, a.y - b.y, 0}); }

Trace DropFrom(const StoryWorld& world, const Vec3& origin) {
    return world.Move(origin, origin - kUp * kTallestMap, Hull::Ducked);
}

Vec3 FloorBelow(const StoryWorld& world, const Vec3& origin) { return DropFrom(world, origin).end; }

// Tries the places round the player, since one who hugs a wall is often above its trim.
template <typename IsWanted>
std::optional<Vec3> FindFloorBeside(const StoryWorld& world, const Vec3& origin, const IsWanted& isWanted) {
    for (const double reach : {16, 48}) {
        for (const Vec3& way : {kForward, kLeft, -kForward, -kLeft}) {
            const Vec3 aside = world.Move(origin, origin + way * reach, Hull::Ducked).end;
            if (const Vec3 floor = FloorBelow(world, aside); isWanted(aside, floor))
                return floor;
        }
    }
    return std::nullopt;
}

bool IsClear(const StoryWorld& world, const Vec3& start, const Vec3& end, Hull hull) {
    const Trace trace = world.Move(start, end, hull);
    return trace.fraction == 1 && !trace.startSolid;
}

// From the ducked hull's centre to this one's, with the feet in the same place.
Vec3 RiseOf(Hull hull) { return kUp * (HalfSize(hull).z - HalfSize(Hull::Ducked).z); }

bool IsNear(const StoryTrigger& trigger, const Vec3& start, const Vec3& end, Hull hull) {
    const Vec3 mins = glm::min(start, end) - HalfSize(hull);
    const Vec3 maxs = glm::max(start, end) + HalfSize(hull);
    return trigger.cue != Cue::None && mins.x <= trigger.maxs.x && mins.y <= trigger.maxs.y &&
           mins.z <= trigger.maxs.z && maxs.x >= trigger.mins.x && maxs.y >= trigger.mins.y && maxs.z >= trigger.mins.z;
}

bool PassesThrough(const StoryWorld& world, std::size_t trigger, const Vec3& start, const Vec3& end, Hull hull) {
    return IsNear(world.TriggerAt(trigger), start, end, hull) && world.Meets(trigger, start, end, hull);
}

// The walker stands up where there is room, and so never reaches through a low ceiling.
bool WalksThrough(const StoryWorld& world, std::size_t trigger, const Vec3& from, const Vec3& to) {
    const Vec3 rise = RiseOf(Hull::Standing);
    if (!PassesThrough(world, trigger, from + rise, to + rise, Hull::Standing))
        return false;
    return IsClear(world, from + rise, to + rise, Hull::Standing) || world.Meets(trigger, from, to, Hull::Ducked);
}

bool IsDeadly(const StoryWorld& world, const Vec3& start, const Vec3& end) {
    for (std::size_t trigger = 0; trigger < world.TriggerCount(); ++trigger) {
        if (world.TriggerAt(trigger).cue == Cue::Death && PassesThrough(world, trigger, start, end, Hull::Ducked))
            return true;
    }
    return false;
}

bool IsAboveARoomsTeleport(const StoryWorld& world, std::size_t index, const Vec3& origin) {
    const StoryTrigger trigger = world.TriggerAt(index);
    const Vec3 size = trigger.maxs - trigger.mins;
    const auto isThrough = [&](const Vec3& top, const Vec3& floor) {
        return PassesThrough(world, index, top, floor, Hull::Ducked);
    };
    return trigger.cue == Cue::ScriptedTeleport && std::min({size.x, size.y, size.z}) >= kSmallestRoom &&
           IsNear(trigger, origin, origin - kUp * kTallestMap, Hull::Ducked) &&
           (isThrough(origin, FloorBelow(world, origin)) || FindFloorBeside(world, origin, isThrough));
}

bool IsWayOut(Cue cue) { return cue == Cue::LevelChange || cue == Cue::Exit; }
bool IsForTheWalker(Cue cue) { return cue == Cue::Script || cue == Cue::ScriptedTeleport || IsWayOut(cue); }

}  // namespace

void Shadow::StandAt(const StoryBody& body) {
    footing_ = body.origin - RiseOf(body.hull);
    isOverPit_ = false;
}

void Shadow::Arrive(const StoryWorld& world, const StoryBody& body) {
    footing_ = FloorBelow(world, body.origin);
    isOverPit_ = false;
    HoldExits();
}

bool Shadow::Resume(const StoryWorld& world, const StoryBody& body, const Saved& saved) {
    footing_ = body.origin - kUp * saved.depth;
    const double before = footing_.z;
    TakeStep(world, body.origin);
    HoldExits();
    return !saved.isOverPit && (isOverPit_ || footing_.z < before - kHighestJump);
}

Shadow::Step Shadow::TakeStep(const StoryWorld& world, const Vec3& origin) {
    footing_.z = std::min(footing_.z, origin.z);
    const Trace drop = DropFrom(world, origin);
    const Vec3& floor = drop.end;
    Step step{footing_, floor};
    // A pit's side may slope, and the walker must not be led down it a little at a time.
    isOverPit_ =
        floor.z < footing_.z - (IsFloor(drop.normal) ? kHarmlessDrop : 0) && floor.z < origin.z - kNearTheFloor;
    if (isOverPit_) {
        // The walker leaps it, and meets what hangs in the gap.
        step.to.z = footing_.z;
    } else if (floor.z > footing_.z + kHighestJump) {
        const auto beside = FindFloorBeside(world, origin, [&](const Vec3&, const Vec3& found) {
            return found.z <= footing_.z + kHighestJump && found.z >= footing_.z - kHarmlessDrop;
        });
        if (beside || AcrossBetween(origin, footing_) < kWidestPerch) {
            step.perch = floor;
            step.to = beside.value_or(footing_);
        }
    }
    footing_ = step.to;
    // The way from the last place counts too, for a fast player and for what lies under a beam.
    if (AcrossBetween(step.from, step.to) > 2 * kWidestPerch || !IsClear(world, step.from, step.to, Hull::Ducked))
        step.from = step.to;
    return step;
}

CuedList Shadow::Follow(const StoryWorld& world, const StoryBody& body) {
    const Step step = TakeStep(world, body.origin);
    // A walker who has been left behind a perch has had their turn.
    const bool walks = !step.perch || AcrossBetween(step.to, body.origin) <= kHighestJump;
    CuedList cued;
    bool isAtWayOut = false;
    for (std::size_t index = 0; index < world.TriggerCount(); ++index) {
        const StoryTrigger trigger = world.TriggerAt(index);
        if (!IsForTheWalker(trigger.cue))
            continue;
        std::optional<Vec3> place;
        if (walks && WalksThrough(world, index, step.from, step.to))
            place = step.to;
        else if (step.perch && WalksThrough(world, index, *step.perch, *step.perch))
            place = step.perch;
        else if (IsAboveARoomsTeleport(world, index, body.origin))
            place = body.origin - RiseOf(body.hull);
        if (!place || IsDeadly(world, *place, *place) || IsParked(world, index))
            continue;

        isAtWayOut |= IsWayOut(trigger.cue);
        const bool isLeftToTheBody =
            trigger.cue != Cue::LevelChange && PassesThrough(world, index, body.origin, body.origin, body.hull);
        if (!isLeftToTheBody && !(holdsExits_ && IsWayOut(trigger.cue)) && cued.count < cued.list.size())
            cued.list[cued.count++] = {index, *place + RiseOf(body.hull)};
    }
    holdsExits_ &= isAtWayOut;
    return cued;
}

bool IsParked(const StoryWorld& world, std::size_t index) {
    constexpr double kWidest = 72;
    constexpr double kRoomToPass = 48;
    const StoryTrigger trigger = world.TriggerAt(index);
    const Vec3 size = trigger.maxs - trigger.mins;
    if (trigger.cue != Cue::LevelChange || size.x > kWidest || size.y > kWidest)
        return false;
    for (std::size_t other = 0; other < world.TriggerCount(); ++other) {
        const StoryTrigger way = world.TriggerAt(other);
        const Vec3 reach{kRoomToPass, kRoomToPass, 0};
        if (way.cue == Cue::WayUp &&
            IsNear(way, trigger.mins - reach - kUp * kTallestMap, trigger.maxs + reach, Hull::Standing))
            return false;
    }
    const auto isOpen = [&](const Vec3& way, double beyond) {
        const Vec3 centre = (trigger.mins + trigger.maxs) / 2.0;
        return IsClear(world, centre, centre + way * (size / 2.0 + beyond), Hull::Point);
    };
    // One with walls on both sides is across a shaft or a vent.
    return isOpen(-kUp, kHarmlessDrop) && (isOpen(kForward, kRoomToPass) || isOpen(-kForward, kRoomToPass)) &&
           (isOpen(kLeft, kRoomToPass) || isOpen(-kLeft, kRoomToPass));
}

bool ExpectsAFall(const StoryWorld& world, const StoryBody& body) {
    const Vec3 floor = FloorBelow(world, body.origin);
    for (std::size_t index = 0; index < world.TriggerCount(); ++index) {
        const StoryTrigger trigger = world.TriggerAt(index);
        if ((!IsForTheWalker(trigger.cue) && trigger.cue != Cue::Portal) || IsParked(world, index) ||
            !PassesThrough(world, index, body.origin, floor, Hull::Ducked) ||
            PassesThrough(world, index, body.origin, body.origin, body.hull))
            continue;
        const Vec3 entry{floor.x, floor.y,
                         std::clamp(trigger.maxs.z + HalfSize(Hull::Ducked).z, floor.z, body.origin.z)};
        if (!IsDeadly(world, body.origin, entry))
            return true;
    }
    return false;
}

}  // namespace hli
