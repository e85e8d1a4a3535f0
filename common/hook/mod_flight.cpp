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

// The ducked hull is the mod's to give, with its eye and its flags. It is asked in a command that takes no time, and in
// the air, where ducking takes none either.
bool HaveModDuck(const ModsPlayer& player, double topSpeed) {
    abi::playermove_t& pm = player.pm;
    const abi::usercmd_t command = pm.cmd;
    pm.cmd.msec = 0;
    pm.cmd.buttons = kDuckButton;
    pm.oldbuttons = 0;
    pm.flags &= ~abi::FL_ONGROUND;
    KeepModsBooks(player, false, topSpeed);
    pm.cmd = command;
    return (pm.flags & abi::FL_DUCKING) != 0;
}

}  // namespace

MoveResult FlyRoundMod(const ModsPlayer& player, const MoveCommand& command, Physics& physics) {
    abi::playermove_t& pm = player.pm;
    Body body = BodyOf(pm);
    const Vec3 start = body.origin;
    const int vehicle = physics.rules.Flies() == Craft::Plane ? kNoEntity : player.world.FindVehicle();
    if (vehicle != kNoEntity) {
        body.onGround = false;
        pm.flags &= ~abi::FL_ONGROUND;
    }
    const std::uint16_t buttons = pm.cmd.buttons;
    if (body.ducked && physics.rules.Size() == CraftSize::Small)
        pm.cmd.buttons |= kDuckButton;
    const hli_flight_function fly = KeepModsBooks(player, body.onGround, physics.maxSpeed);
    pm.cmd.buttons = buttons;
    body.origin = LoadVector(pm.origin);
    body.ducked = (pm.flags & abi::FL_DUCKING) != 0;

    MoveCommand received = WithMovesQuantized(command);
    const CallbackFlight ownFlight(fly, &pm, received);
    physics.ownFlight = fly ? &ownFlight : nullptr;
    if ((pm.flags & (abi::FL_FROZEN | abi::FL_ONTRAIN)) != 0)
        Freeze(received, physics);
    MoveResult result = StepCraft(body, received, physics, player.world);
    if (result.body.ducked && !body.ducked && !HaveModDuck(player, physics.maxSpeed)) {
        physics.rules.Set(Rule::Size, static_cast<double>(CraftSize::Player));
        result = StepCraft(body, received, physics, player.world);
    }
    result.slip += body.origin - start;
    // An engine carries only those who stand on a thing, and a train heeds only them.
    if (vehicle != kNoEntity && !result.body.onGround) {
        result.body.onGround = true;
        result.groundEntity = vehicle;
    }

    StoreMove(result, pm);
    StoreAim(pm);
    pm.waterjumptime = 0;
    pm.flFallVelocity = result.body.onGround ? 0 : static_cast<float>(-glm::dot(result.body.velocity, result.surface));
    if (!result.stuck)
        pm.oldbuttons = pm.cmd.buttons;
    return result;
}

}  // namespace hli
