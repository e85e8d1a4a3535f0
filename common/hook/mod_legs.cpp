#include "common/hook/mod_legs.h"

#include <algorithm>
#include <cstring>

#include "common/hook/turned_engine.h"
#include "common/movement/walker.h"

namespace hli {
namespace {

class ModLegs final : public Legs {
public:
    ModLegs(const ModsPlayer& player, const MoveCommand& sent) : player_(player), sent_(sent) {}

    Walked Walk(const Body& body, const MoveCommand& command, const UpFrame& frame,
                const std::optional<Trace>& footing) override {
        abi::playermove_t& pm = player_.pm;
        const Angles turn = command.angles - sent_.angles;
        const bool isAsSent = frame.IsWorlds() && turn.pitch == 0 && turn.yaw == 0 && turn.roll == 0;
        float angles[3];
        std::memcpy(angles, pm.cmd.viewangles, sizeof angles);
        if (!isAsSent)
            StoreAngles(command.angles, pm.cmd.viewangles);
        StoreMoves(command.moves, pm);
        StoreVector(body.origin, pm.origin);

        TurnedEngine::Seen seen;
        const EngineWorld::Asked known = footing && !frame.IsWorlds() && !player_.world.SolidStartedIn()
                                             ? LookForGround(body, frame, *footing)
                                             : player_.world.LastAsked();
        {
            const TurnedEngine turned(pm, frame, known, seen);
            player_.RunMod();
        }
        if (!isAsSent) {
            std::memcpy(pm.cmd.viewangles, angles, sizeof angles);
            StoreAim(pm);
        }

        Walked walked{BodyOf(pm), pm.onground, pm.movetype == abi::MOVETYPE_WALK && pm.waterlevel < 2, std::nullopt,
                      seen.blockedAt};
        walked.body.onGround = pm.onground != -1;
        constexpr double kRounding = 0.01;
        if (walked.body.onGround && seen.below &&
            glm::distance(LoadVector(seen.below->endpos), walked.body.origin) < kRounding) {
            walked.ground = player_.world.TraceOf(*seen.below);
            walked.ground->normal = DirectionOf(walked.ground->normal);
        }
        return walked;
    }

private:
    // The answer to the mod's first look for the ground. In a sharp crease its own would find the other face, and leave
    // it sliding with no friction.
    EngineWorld::Asked LookForGround(const Body& body, const UpFrame& frame, const Trace& footing) const {
        constexpr double kDepth = 2;
        EngineWorld::Asked look{};
        StoreVector(body.origin, look.start);
        StoreVector(body.origin - frame.Up() * kDepth, look.end);
        look.hull = player_.hulls[body.ducked ? 1 : 0];
        look.trace.inopen = 1;
        look.trace.fraction =
            static_cast<float>(std::clamp(glm::dot(body.origin - footing.end, frame.Up()) / kDepth, 0.0, 0.99));
        look.trace.ent = footing.entity;
        StoreVector(footing.end, look.trace.endpos);
        StoreVector(footing.normal, look.trace.plane.normal);
        return look;
    }

    const ModsPlayer& player_;
    const MoveCommand& sent_;
};

// What a mod changes as it ducks or stands up.
struct Stance {
    explicit Stance(const abi::playermove_t& pm)
        : flag(pm.flags & abi::FL_DUCKING), isSinking(pm.bInDuck), eyeHeight(pm.view_ofs[2]) {}

    void PutBack(abi::playermove_t& pm, const HullNumbers& hulls) const {
        pm.flags = (pm.flags & ~abi::FL_DUCKING) | flag;
        pm.usehull = hulls[flag != 0 ? 1 : 0];
        pm.bInDuck = isSinking;
        pm.view_ofs[2] = eyeHeight;
    }

    int flag;
    int isSinking;
    float eyeHeight;
};

// In a tight corner of a train, prediction may find no way out of the place that the wire has rounded a walker into.
// One who is at rest there stays on the surface that the server has reported.
void KeepRiderAtRest(const ModsPlayer& player, const Body& before, const MoveCommand& command, MoveResult& result) {
    const int entity = player.world.SolidStartedIn().value_or(kNoEntity);
    if (player.mod.isServer != 0 || entity <= kWorldEntity || !before.onGround || before.velocity != Vec3{0} ||
        command.moves.forward != 0 || command.moves.side != 0 || (command.buttons & kJumpButton) != 0 ||
        result.body.ducked != before.ducked)
        return;
    if (const auto surface = ParseSurface(player.pm.PM_Info_ValueForKey(player.pm.physinfo, kSurfaceKey))) {
        result.body = before;
        result.surface = *surface;
        result.groundEntity = entity;
    }
}

}  // namespace

hli_flight_function ModsPlayer::RunMod() const {
    const hli_flight_function fly = mod.Run(pm);
    if (pm.usehull >= 0 && pm.usehull < 4)
        hulls[(pm.flags & abi::FL_DUCKING) != 0 ? 1 : 0] = pm.usehull;
    return fly;
}

MoveResult WalkByMod(const ModsPlayer& player, const MoveCommand& command, const Physics& physics) {
    abi::playermove_t& pm = player.pm;
    const Stance stance(pm);
    ModLegs legs(player, command);
    const Body before = BodyOf(pm);
    MoveResult result = StepWalker(before, command, physics, player.world, legs);
    KeepRiderAtRest(player, before, command, result);
    if (result.body.ducked != ((pm.flags & abi::FL_DUCKING) != 0))
        stance.PutBack(pm, player.hulls);
    if (result.body.onGround && pm.onground == -1)
        pm.flFallVelocity = 0;
    StoreMove(result, pm);
    return result;
}

}  // namespace hli
