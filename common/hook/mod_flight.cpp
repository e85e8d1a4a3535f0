#include "common/hook/mod_flight.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "common/hook/own_flight.h"
#include "common/hook/terms.h"

namespace hli {
namespace {

decltype(abi::playermove_t::PM_PlayerTrace) enginesTrace = nullptr;

// The mod would set a flier down on a floor that is 2 units away. It may still ask whether a hull fits.
abi::pmtrace_t TraceInOpenAir(float* start, float* end, int flags, int ignored) {
    if (LoadVector(start) == LoadVector(end))
        return enginesTrace(start, end, flags, ignored);
    abi::pmtrace_t clear{};
    clear.inopen = 1;
    clear.fraction = 1;
    clear.ent = kNoEntity;
    std::memcpy(clear.endpos, end, sizeof clear.endpos);
    return clear;
}

// To the mod, this is a command of a player who hangs still in noclip.
hli_flight_function KeepModsBooks(const ModsPlayer& player, bool hasLanded, double topSpeed) {
    abi::playermove_t& pm = player.pm;
    const abi::usercmd_t command = pm.cmd;
    const float maxSpeed = std::exchange(pm.maxspeed, static_cast<float>(topSpeed));
    StoreMoves({}, pm);
    pm.movetype = abi::MOVETYPE_NOCLIP;
    // A craft has no feet, and the mod's footsteps wait for this timer.
    pm.flTimeStepSound = std::max(pm.flTimeStepSound, command.msec + 1);
    enginesTrace = pm.PM_PlayerTrace;
    if (!hasLanded)
        pm.PM_PlayerTrace = TraceInOpenAir;

    const hli_flight_function fly = player.RunMod();

    pm.PM_PlayerTrace = enginesTrace;
    pm.movetype = abi::MOVETYPE_WALK;
    pm.maxspeed = maxSpeed;
    pm.cmd = command;
    return fly;
}

}  // namespace

MoveResult FlyRoundMod(const ModsPlayer& player, const MoveCommand& command, Physics physics) {
    abi::playermove_t& pm = player.pm;
    Body body = BodyOf(pm);
    const hli_flight_function fly = KeepModsBooks(player, body.onGround, physics.maxSpeed);
    body.origin = LoadVector(pm.origin);
    body.ducked = (pm.flags & abi::FL_DUCKING) != 0;

    MoveCommand received = WithMovesQuantized(command);
    const CallbackFlight ownFlight(fly, &pm, received);
    physics.ownFlight = fly ? &ownFlight : nullptr;
    if ((pm.flags & abi::FL_FROZEN) != 0)
        Freeze(received, physics);
    const MoveResult result = StepCraft(body, received, physics, player.world);

    StoreMove(result, pm);
    StoreAim(pm);
    pm.waterjumptime = 0;
    pm.flFallVelocity = result.body.onGround ? 0 : static_cast<float>(-glm::dot(result.body.velocity, result.surface));
    if (!result.stuck)
        pm.oldbuttons = pm.cmd.buttons;
    return result;
}

}  // namespace hli
