#include "client/drop_in/bare_move.h"

#include <algorithm>

#include "common/hook/engine_move.h"
#include "common/hook/sounds.h"
#include "common/movement/footing.h"
#include "common/movement/plain_walk.h"
#include "common/movement/stance.h"

namespace hli {
namespace {

using namespace abi;

constexpr int kDuckTimer = 1000;  // flDuckTime counts down from this

Body BareBodyOf(const playermove_t& pm) {
    Body body = BodyOf(pm);
    body.velocity = ClampedEachAxis(body.velocity, pm.movevars->maxvelocity);
    body.duckMsec = pm.bInDuck != 0 && !body.ducked ? kDuckTimer - static_cast<int>(pm.flDuckTime) : 0;
    body.jumpHeld = (static_cast<unsigned>(pm.oldbuttons) & kJumpButton) != 0;
    return body;
}

MoveCommand BareCommandOf(const playermove_t& pm) {
    const usercmd_t& sent = pm.cmd;
    const bool obeys = pm.dead == 0 && (pm.flags & FL_FROZEN) == 0;
    const Vec3 moves = ClampedEachAxis({sent.forwardmove, sent.sidemove, sent.upmove}, obeys ? 2047 : 0);
    const Angles angles = LoadAngles(sent.viewangles);
    return {
        IsFinite(angles) ? angles : Angles{}, {moves.x, moves.y, moves.z}, obeys ? sent.buttons : 0U, sent.msec, {}};
}

// The liquid at this height above the origin, or CONTENTS_EMPTY.
int LiquidAt(playermove_t& pm, float height) {
    float point[3]{pm.origin[0], pm.origin[1], pm.origin[2] + height};
    const int contents = pm.PM_PointContents(point, nullptr);
    return contents <= CONTENTS_WATER && contents >= CONTENTS_LAVA ? contents : CONTENTS_EMPTY;
}

void FindWater(playermove_t& pm) {
    pm.watertype = LiquidAt(pm, pm.player_mins[pm.usehull][2] + 1);
    pm.waterlevel = pm.watertype == CONTENTS_EMPTY                   ? 0
                    : LiquidAt(pm, 0) == CONTENTS_EMPTY              ? 1
                    : LiquidAt(pm, pm.view_ofs[2]) == CONTENTS_EMPTY ? 2
                                                                     : 3;
}

MoveResult MoveThroughWalls(const Body& body, const MoveCommand& command, double topSpeed, const Tracer& world) {
    const Vec3 wish = FreeWish(command, topSpeed);
    MoveResult result;
    result.body = body;
    result.body.origin += wish * (command.msec / 1000.0);
    result.body.velocity = Vec3{0};
    result.body.onGround = body.onGround && wish == Vec3{0};
    result.groundEntity = result.body.onGround ? kWorldEntity : kNoEntity;
    ChangeStance(result.body, command, world);
    return result;
}

// With no gravity. A body that pushes at a bank or at the top of a ladder steps out onto it.
MoveResult Float(const Body& body, const Vec3& velocity, const MoveCommand& command, const Physics& physics,
                 const Tracer& world) {
    constexpr double kBankHeight = 48;
    MoveResult result;
    result.body = body;
    result.body.velocity = velocity;
    Collider collider(world, HullOf(body), result.touches);
    collider.MoveFreely(result.body, [&] {
        collider.Slide(result.body, velocity + physics.baseVelocity, command.msec / 1000.0);
        const Trace ahead = collider.Cast(result.body.origin, DirectionOf(AlongPlane(velocity, kUp)));
        if (const auto bank = Hit(ahead) && velocity.z > 0 ? StepOnto(ahead, kUp, kBankHeight, collider) : std::nullopt)
            result.body.origin = bank->end;
    });
    const auto floor = FindFloor(result.body, collider);
    result.body.onGround = floor.has_value();
    result.groundEntity = floor ? floor->entity : kNoEntity;
    ChangeStance(result.body, command, world);
    return result;
}

Vec3 SwimmingVelocity(const Body& body, const MoveCommand& command, const Physics& physics) {
    constexpr double kShareOfRunning = 0.8;
    constexpr double kSinkingSpeed = 48;
    constexpr double kRisingSpeed = 100;
    constexpr double kTimeConstant = 0.2;
    Vec3 wish = FreeWish(command, physics.maxSpeed) * kShareOfRunning;
    if ((command.buttons & kJumpButton) != 0)
        wish.z = std::max(wish.z, kRisingSpeed);
    else if (wish == Vec3{0})
        wish.z = -kSinkingSpeed;
    return wish + (body.velocity - wish) * std::exp(-command.msec / 1000.0 / kTimeConstant);
}

// Forward is up, unless the player looks well down.
Vec3 ClimbingVelocity(const MoveCommand& command) {
    constexpr double kClimbingSpeed = 200;
    constexpr double kDownwardPitch = 45;
    const Vec3 moves = NoLongerThan({command.moves.forward, -command.moves.side, 0}, kClimbingSpeed);
    return FromAngles({0, command.angles.yaw, 0}) * moves +
           kUp * (command.angles.pitch > kDownwardPitch ? -moves.x : moves.x);
}

MoveResult MoveBare(playermove_t& pm, const Body& body, const MoveCommand& command) {
    const EngineWorld world(pm, kStockHulls);
    if (pm.movetype == MOVETYPE_NOCLIP)
        return MoveThroughWalls(body, command, pm.maxspeed, world);
    Physics physics = PhysicsOf(pm);
    const bool isOnLadder = pm.dead == 0 && (command.buttons & kJumpButton) == 0 && world.TouchesLadder();
    pm.movetype = isOnLadder ? MOVETYPE_FLY : MOVETYPE_WALK;
    if (isOnLadder)
        return Float(body, ClimbingVelocity(command), command, physics, world);
    if (pm.dead == 0 && pm.waterlevel >= 2)
        return Float(body, SwimmingVelocity(body, command, physics), command, physics, world);

    physics.longJump = (command.buttons & kJumpButton) != 0 && *pm.PM_Info_ValueForKey(pm.physinfo, "slj") == '1';
    const MoveResult result = WalkPlainly(body, command, physics, world, pm.velocity);
    if (!body.onGround && result.body.onGround)
        FeelLanding(pm.punchangle, -body.velocity.z);
    return result;
}

}  // namespace

void MoveBarePlayer(void* move, int /*isServer*/) {
    auto& pm = *static_cast<playermove_t*>(move);
    const MoveResult result = MoveBare(pm, BareBodyOf(pm), BareCommandOf(pm));
    const Body& body = result.body;

    constexpr double kDeadEye = -8;
    pm.numtouch = 0;
    StoreMove(result, pm);
    pm.usehull = body.ducked ? 1 : 0;
    pm.flags = body.ducked ? pm.flags | FL_DUCKING : pm.flags & ~FL_DUCKING;
    pm.bInDuck = body.duckMsec > 0 ? 1 : 0;
    pm.flDuckTime = body.duckMsec > 0 ? static_cast<float>(kDuckTimer - body.duckMsec) : 0;
    pm.oldbuttons = pm.cmd.buttons;
    StoreVector(kUp * (pm.dead != 0 ? kDeadEye : EyeHeight(body)), pm.view_ofs);
    EaseRecoil(pm.punchangle, pm.cmd.msec);
    StoreAim(pm);
    FindWater(pm);
}

}  // namespace hli
