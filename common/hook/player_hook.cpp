#include "common/hook/player_hook.h"

#include "common/hook/mod_flight.h"
#include "common/hook/mod_legs.h"

namespace hli {
namespace {

bool IsActive(const abi::playermove_t& pm) {
    constexpr double kFarthest = 1e7;
    const bool movesItself =
        pm.movetype == abi::MOVETYPE_WALK || pm.movetype == abi::MOVETYPE_FLY || pm.movetype == abi::MOVETYPE_NOCLIP;
    const Vec3 origin = LoadVector(pm.origin);
    return movesItself && pm.dead == 0 && pm.spectator == 0 && pm.iuser1 <= 0 &&
           glm::dot(origin, origin) < kFarthest * kFarthest;
}

// As the mod's last command left the player.
bool Swims(const abi::playermove_t& pm) { return pm.waterlevel >= 2 || pm.waterjumptime > 0; }

bool CraftGivesWay(const abi::playermove_t& pm, const HookTerms& terms, const EngineWorld& world) {
    const Rules& rules = terms.rules;
    return terms.falls || (Swims(pm) && rules.IsOn(Rule::Swims)) ||
           (rules.IsOn(Rule::Ladders) && (pm.movetype == abi::MOVETYPE_FLY || world.TouchesLadder()));
}

void HoldBody(abi::playermove_t& pm) {
    pm.onground = (pm.flags & abi::FL_ONGROUND) != 0 ? kWorldEntity : kNoEntity;
    pm.numtouch = 0;
    StoreAim(pm);
}

}  // namespace

HookStep PlayerHook::Move(abi::playermove_t& pm, const ModMove& mod, const std::optional<Vec3>& lastSurface) {
    const HookTerms& terms = terms_.In(pm.physinfo, LoadVector(pm.origin), (pm.flags & abi::FL_DUCKING) != 0);
    const MoveCommand command = CommandOf(pm);
    const bool isActive = IsActive(pm);
    HookStep step = StartStep(command, terms, isActive);
    if (terms.heldOn && isActive) {
        HoldBody(pm);
        step.surface = *terms.heldOn;
        step.moved = true;
        return step;
    }

    const bool isInNoclip = pm.movetype == abi::MOVETYPE_NOCLIP;
    const EngineWorld world(pm, hulls_);
    if (step.mode != Mode::Standard && isActive && !isInNoclip &&
        !(step.mode == Mode::Flight && CraftGivesWay(pm, terms, world))) {
        Physics physics = PhysicsOf(pm);
        physics.rules = terms.rules;
        physics.lastSurface = lastSurface;
        physics.medium = Swims(pm) ? Medium::Water : pm.movetype == abi::MOVETYPE_FLY ? Medium::Ladder : Medium::Air;
        const ModsPlayer player{pm, mod, world, hulls_};
        MoveCommand ruled = AsRuled(command, step);
        ruled.intent.letsGo = ruled.intent.letsGo || terms.falls;
        const MoveResult result =
            step.mode == Mode::Flight ? FlyRoundMod(player, ruled, physics) : WalkByMod(player, ruled, physics);
        // The mod has its own ways of freeing a flier, and of telling a door that it is crushing one.
        if (!result.stuck) {
            step.moved = true;
            step.surface = result.surface;
            step.plane = result.plane;
            step.velocity = result.body.velocity;
            step.slip = result.slip;
            step.crash = result.crash;
            step.uses = result.uses;
            step.isOnEntity = result.groundEntity > kWorldEntity;
            return step;
        }
    }
    if (const auto moves = MovesForMod(command, isInNoclip || (Swims(pm) && pm.movetype != abi::MOVETYPE_FLY)))
        StoreMoves(*moves, pm);
    return step;
}

}  // namespace hli
