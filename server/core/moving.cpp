#include "server/core/moving.h"

#include <algorithm>
#include <utility>

#include "common/movement/marks.h"
#include "common/movement/up_frame.h"
#include "server/core/posing.h"

namespace hli::server {
namespace {

abi::DLL_FUNCTIONS unmoved{};
bool isInPostThink = false;
bool isCrashing = false;  // from the PreThink of a command to its PostThink

// The mod's PM_Move has the body, and its players are told of no hook.
bool CanHook(const abi::playermove_t& pm) {
    if (TheLayout() == Layout::Unseen) {
        TheLayout() = HasKnownLayout(pm) ? Layout::Known : Layout::Other;
        if (TheLayout() == Layout::Other)
            Print(ShortText() << "hlinput: " << kOtherLayoutMessage);
    }
    return TheLayout() == Layout::Known;
}

void MovePlayer(abi::playermove_t* pm, int isServer) {
    Player* player = HasEngine() && CanHook(*pm) ? PlayerInSlot(pm->player_index) : nullptr;
    if (!player)
        return unmoved.pfnPM_Move(pm, isServer);

    const ModMove mod{[](void* move, int side) { unmoved.pfnPM_Move(static_cast<abi::playermove_t*>(move), side); },
                      isServer};
    player->eye.StandUpright(pm->view_ofs);
    player->step = player->hook.Move(*pm, mod, player->step.surface);
    if (!player->step.moved)
        mod.Run(*pm);
    player->eye.Tilt(pm->view_ofs, player->step);
}

// The SDKs note the speed of a fall here, as the velocity's z, and hurt the player by it when they land.
void PreThinkAt(abi::edict_t* edict, const UpFrame& frame, const Vec3& shown) {
    abi::entvars_t& vars = edict->v;
    const Vec3 velocity = LoadVector(vars.velocity);
    StoreVector(shown, vars.velocity);
    const Vec3 given = LoadVector(vars.velocity);
    unmoved.pfnPlayerPreThink(edict);
    StoreVector(LoadVector(vars.velocity) == given ? velocity : frame.Out(LoadVector(vars.velocity)), vars.velocity);
}

// A flier never falls. A crash is shown to the mod as a fall in the next command, so it hurts in the mod's own way.
void PreThinkInFlight(abi::edict_t* edict, const Player& player) {
    // The SDKs' falls hurt by how much faster they are than this.
    constexpr double kSafeFall = 580;
    const double excess = (player.step.crash - kSafeFall) * player.rules[Rule::Damage];
    abi::entvars_t& vars = edict->v;
    isCrashing = excess > 0;
    const int grounded = isCrashing ? vars.flags & abi::FL_ONGROUND : 0;
    vars.flags &= ~grounded;
    PreThinkAt(
        edict, {kUp, Vec3{0}},
        {vars.velocity[0], vars.velocity[1], isCrashing ? -kSafeFall - excess : std::max(vars.velocity[2], 0.0F)});
    vars.flags |= grounded;
}

void PlayerPreThink(abi::edict_t* edict) {
    isCrashing = false;
    const Player* player = HasEngine() ? PlayerInSlot(Engine().pfnIndexOfEdict(edict) - 1) : nullptr;
    abi::entvars_t& vars = edict->v;
    if (!player || vars.movetype != abi::MOVETYPE_WALK)
        return unmoved.pfnPlayerPreThink(edict);
    if (player->step.mode == Mode::Flight)
        return PreThinkInFlight(edict, *player);

    // Walking at a control holds +use. It lets go for a command when the key is pressed too, so that the press counts.
    if (constexpr int kUse = kUseButton; player->step.uses)
        vars.button = (vars.button & ~vars.oldbuttons & kUse) != 0 ? vars.button & ~kUse : vars.button | kUse;
    if (player->step.surface == kUp || (vars.flags & abi::FL_ONGROUND) != 0)
        return unmoved.pfnPlayerPreThink(edict);
    const UpFrame frame(player->step.surface, Vec3{0});
    PreThinkAt(edict, frame, frame.In(LoadVector(vars.velocity)));
}

void AfterCommand(Player& player) {
    // The engines empty physinfo for each level, and only a command brings this key back.
    player.arrived = !player.hasRunACommand || *Engine().pfnGetPhysicsKeyValue(player.edict, kSurfaceKey) == '\0';
    player.hasRunACommand = true;
    player.teleported = player.teleports.Notice(player.edict->v, Globals().frametime) || player.arrived;
    if (player.teleported)
        player.teleports.Count();
    if (player.teleported && !player.arrived)
        player.resumed.reset();
    if (player.teleported && !player.resumed)
        player.step.surface = kUp;

    if (player.arrived)
        ApplyRules(player);
    Publish(player, kSurfaceKey, FormatSurface(player.heldOn.value_or(player.step.surface), player.step.plane).data());
    ShortText teleports = ShortText() << player.teleports.Counted();
    if (player.resumed)
        teleports << ':' << static_cast<int>(*player.resumed);
    Publish(player, kTeleportsKey, teleports.CString());
    PutPunchOnOwnAxes(player);
}

void PlayerPostThink(abi::edict_t* edict) {
    if (Player* player = FindPlayer(edict))
        AfterCommand(*player);
    const int lent = std::exchange(isCrashing, false) ? abi::FL_ONGROUND & ~edict->v.flags : 0;
    edict->v.flags |= lent;
    isInPostThink = true;
    unmoved.pfnPlayerPostThink(edict);
    isInPostThink = false;
    edict->v.flags &= ~lent;
}

// A map leaves room only where a rider would stand. One who is higher up, and is caught between the vehicle and
// something that it passes, is let down toward its floor. Otherwise it would stall for good.
void Blocked(abi::edict_t* blocked, abi::edict_t* other) {
    constexpr double kDrop = 8;
    const Player* player = FindPlayer(other);
    // A climber may have taken hold of the thing that the vehicle is passing.
    const bool rides = other->v.groundentity == blocked || HasMark(blocked->v.sequence, Mark::Vehicle);
    if (player && player->step.moved && rides && (other->v.flags & abi::FL_ONGROUND) != 0) {
        float below[3];
        StoreVector(LoadVector(other->v.origin) - kUp * kDrop, below);
        abi::ServerTrace way{};
        Engine().pfnTraceHull(other->v.origin, below, 0, HullNumberOf(other->v), other, &way);
        if (way.fStartSolid == 0 && way.flFraction * kDrop > 1)
            return Engine().pfnSetOrigin(other, way.vecEndPos);
    }
    unmoved.pfnBlocked(blocked, other);
}

// Only the offset's z travels, which would not tell a client how high the mod has the eye. So it tilts its own.
void UpdateClientData(const abi::edict_t* edict, int sendsWeapons, void* data) {
    unmoved.pfnUpdateClientData(edict, sendsWeapons, data);
    if (const Player* player = HasEngine() ? PlayerInSlot(Engine().pfnIndexOfEdict(edict) - 1) : nullptr)
        player->eye.StandUpright(static_cast<abi::clientdata_t*>(data)->view_ofs);
}

}  // namespace

bool IsInPostThink() { return isInPostThink; }

void WrapMoving(abi::DLL_FUNCTIONS& table) {
    unmoved = table;
    table.pfnPM_Move = MovePlayer;
    table.pfnBlocked = Blocked;
    table.pfnPlayerPreThink = PlayerPreThink;
    table.pfnPlayerPostThink = PlayerPostThink;
    table.pfnUpdateClientData = UpdateClientData;
}

}  // namespace hli::server
