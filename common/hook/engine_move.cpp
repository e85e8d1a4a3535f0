#include "common/hook/engine_move.h"

#include <algorithm>
#include <cstring>
#include <glm/vector_relational.hpp>
#include <utility>

#include "common/movement/marks.h"

namespace hli {
namespace {

bool IsMarked(const abi::physent_t& entity, Mark mark) {
    return HasMark(entity.sequence, mark) && entity.solid == abi::SOLID_BSP;
}

// The entity's box, as it is before any turn.
std::pair<Vec3, Vec3> BoxOf(const abi::playermove_t& pm, const abi::physent_t& entity) {
    float mins[3]{};
    float maxs[3]{};
    if (entity.model)
        pm.PM_GetModelBounds(entity.model, mins, maxs);
    return {LoadVector(entity.origin) + LoadVector(mins), LoadVector(entity.origin) + LoadVector(maxs)};
}

}  // namespace

bool HasKnownLayout(const abi::playermove_t& pm) {
    // In a longer structure these places hold other entities, or nothing. No pointer is followed before they agree.
    const auto isCount = [](int count, std::size_t most) {
        return count >= 0 && static_cast<std::size_t>(count) <= most;
    };
    constexpr float kWidestHull = 1024;
    for (int axis = 0; axis < 3; ++axis) {
        const float width = pm.player_maxs[0][axis] - pm.player_mins[0][axis];
        if (!(width >= 1 && width <= kWidestHull && pm.player_mins[0][axis] <= 0 && pm.player_maxs[0][axis] >= 0))
            return false;
    }
    return isCount(pm.numphysent, abi::kMaxPhysicalEntities) && isCount(pm.nummoveent, abi::kMaxLadders) &&
           std::memchr(pm.physinfo, '\0', sizeof pm.physinfo) && pm.movevars && pm.PM_Info_ValueForKey &&
           pm.PM_TestPlayerPosition && pm.PM_PointContents && pm.PM_PlayerTrace && pm.PM_TraceLine;
}

int EngineWorld::NumberOf(Hull hull) const {
    return hull == Hull::Point ? static_cast<int>(hull) : hulls_[static_cast<std::size_t>(hull)];
}

Trace EngineWorld::Move(const Vec3& start, const Vec3& end, Hull hull) const {
    StoreVector(start, last_.start);
    StoreVector(end, last_.end);
    last_.hull = NumberOf(hull);
    const int own = std::exchange(pm_.usehull, last_.hull);
    last_.trace = pm_.PM_PlayerTrace(last_.start, last_.end, 0, -1);
    pm_.usehull = own;
    if (!solidStartedIn_ && (last_.trace.startsolid != 0 || last_.trace.allsolid != 0))
        solidStartedIn_ = last_.trace.ent;
    return TraceOf(last_.trace);
}

Trace EngineWorld::TraceOf(const abi::pmtrace_t& trace) const {
    Trace read{trace.fraction,
               LoadVector(trace.endpos),
               LoadVector(trace.plane.normal),
               trace.startsolid != 0 || trace.allsolid != 0,
               false,
               trace.ent};
    if (trace.ent > 0 && trace.ent < pm_.numphysent) {
        const abi::physent_t& entity = pm_.physents[trace.ent];
        read.crate = entity.movetype == abi::MOVETYPE_PUSHSTEP;
        read.climbable = (entity.solid == abi::SOLID_BSP || read.crate) && !HasMark(entity.sequence, Mark::Unclimbable);
        read.door = IsMarked(entity, Mark::Door);
    }
    return read;
}

// The line ends just inside the face, and that is far cheaper to look at than to trace to. So it is traced only to see
// that a wall does not come before the sky. A point passes into sky, and stops at anything else.
bool EngineWorld::HitsSky(const Vec3& start, const Vec3& end) const {
    const auto isSky = [&](const Vec3& place) {
        float point[3];
        StoreVector(place, point);
        return pm_.PM_PointContents(point, nullptr) == abi::CONTENTS_SKY;
    };
    return isSky(end) && isSky(Move(start, end, Hull::Point).end);
}

Vec3 EngineWorld::HalfSizeOf(Hull hull) const {
    return (LoadVector(pm_.player_maxs[NumberOf(hull)]) - LoadVector(pm_.player_mins[NumberOf(hull)])) / 2.0;
}

bool EngineWorld::HasControlIn(const Vec3& mins, const Vec3& maxs) const {
    return std::any_of(pm_.physents, pm_.physents + pm_.numphysent, [&](const abi::physent_t& entity) {
        if (!IsMarked(entity, Mark::Control))
            return false;
        const auto [low, high] = BoxOf(pm_, entity);
        return glm::all(glm::lessThan(low, maxs)) && glm::all(glm::lessThan(mins, high));
    });
}

int EngineWorld::FindVehicle() const {
    // A server lists no entity that is further away.
    constexpr float kDeepest = 256;
    // An open platform holds as much air as its rider would stand in.
    constexpr float kOverPlatform = 72;
    const auto isVehicle = [](const abi::physent_t& entity) { return IsMarked(entity, Mark::Vehicle); };
    if (std::none_of(pm_.physents, pm_.physents + pm_.numphysent, isVehicle))
        return kNoEntity;
    float below[3]{pm_.origin[0], pm_.origin[1], pm_.origin[2] - kDeepest};
    const abi::pmtrace_t floor = pm_.PM_PlayerTrace(pm_.origin, below, abi::PM_STUDIO_IGNORE, -1);
    if (floor.ent <= 0 || floor.ent >= pm_.numphysent || !isVehicle(pm_.physents[floor.ent]))
        return kNoEntity;
    const bool isInside =
        floor.fraction * kDeepest < kOverPlatform || pm_.origin[2] < BoxOf(pm_, pm_.physents[floor.ent]).second.z;
    return isInside ? floor.ent : kNoEntity;
}

bool EngineWorld::TouchesLadder() const {
    // The start of the engine's hull_t.
    struct {
        void* clipNodes;
        void* planes;
        int firstClipNode;
    } start{};
    for (int i = 0; i < pm_.nummoveent; ++i) {
        abi::physent_t& entity = pm_.moveents[i];
        if (!entity.model || entity.skin != abi::CONTENTS_LADDER || pm_.PM_GetModelType(entity.model) != 0)
            continue;
        float point[3];
        void* hull = pm_.PM_HullForBsp(&entity, point);
        std::memcpy(&start, hull, sizeof start);
        StoreVector(LoadVector(pm_.origin) - LoadVector(point), point);
        if (pm_.PM_HullPointContents(static_cast<abi::hull_s*>(hull), start.firstClipNode, point) !=
            abi::CONTENTS_EMPTY)
            return true;
    }
    return false;
}

Body BodyOf(const abi::playermove_t& pm) {
    return {LoadVector(pm.origin), LoadVector(pm.velocity), (pm.flags & abi::FL_ONGROUND) != 0,
            (pm.flags & abi::FL_DUCKING) != 0};
}

MoveCommand CommandOf(const abi::playermove_t& pm) {
    const abi::usercmd_t& command = pm.cmd;
    return {LoadAngles(command.viewangles),
            {command.forwardmove, command.sidemove, command.upmove},
            command.buttons,
            command.msec,
            UnpackIntent(command.impact_index, command.impact_position)};
}

Physics PhysicsOf(const abi::playermove_t& pm) {
    const abi::movevars_t& variables = *pm.movevars;
    const bool isSlowed = pm.clientmaxspeed > 0 && pm.clientmaxspeed < pm.maxspeed;
    Physics physics{double{variables.gravity} * (pm.gravity != 0 ? pm.gravity : 1),
                    isSlowed ? pm.clientmaxspeed : pm.maxspeed,
                    variables.maxvelocity,
                    variables.stepsize,
                    double{variables.accelerate} * pm.friction,
                    double{variables.airaccelerate} * pm.friction,
                    double{variables.friction} * pm.friction,
                    variables.stopspeed,
                    LoadVector(pm.basevelocity)};
    physics.HoldToRange();
    return physics;
}

void StoreMove(const MoveResult& result, abi::playermove_t& pm) {
    StoreVector(result.body.origin, pm.origin);
    StoreVector(result.body.velocity, pm.velocity);
    pm.onground = result.groundEntity;
    pm.flags = result.body.onGround ? pm.flags | abi::FL_ONGROUND : pm.flags & ~abi::FL_ONGROUND;

    // The server calls each of these entities' Touch, which is what opens a door.
    for (std::size_t i = 0; i < result.touches.count; ++i) {
        const Touch& touch = result.touches.list[i];
        abi::pmtrace_t* const end = pm.touchindex + pm.numtouch;
        if (static_cast<std::size_t>(pm.numtouch) >= abi::kMaxPhysicalEntities ||
            std::any_of(pm.touchindex, end,
                        [&](const abi::pmtrace_t& listed) { return listed.ent == touch.trace.entity; }))
            continue;
        *end = {};
        end->fraction = static_cast<float>(touch.trace.fraction);
        end->ent = touch.trace.entity;
        StoreVector(touch.trace.end, end->endpos);
        StoreVector(touch.trace.normal, end->plane.normal);
        StoreVector(touch.velocity, end->deltavelocity);
        ++pm.numtouch;
    }
}

void StoreMoves(const Moves& moves, abi::playermove_t& pm) {
    pm.cmd.forwardmove = static_cast<float>(moves.forward);
    pm.cmd.sidemove = static_cast<float>(moves.side);
    pm.cmd.upmove = static_cast<float>(moves.up);
}

void StoreAim(abi::playermove_t& pm) {
    for (int axis = 0; axis < 3; ++axis)
        pm.angles[axis] = pm.cmd.viewangles[axis] + pm.punchangle[axis];
    if (pm.angles[1] > 180)
        pm.angles[1] -= 360;
}

}  // namespace hli
