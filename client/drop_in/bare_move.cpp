#include "client/drop_in/bare_move.h"

#include <algorithm>

#include "common/abi/own_pmove.h"
#include "common/math/geometry.h"
#include "common/movement/collider.h"
#include "common/movement/footing.h"
#include "common/movement/stance.h"

namespace hli {
namespace {

class EngineTracer final : public Tracer {
public:
    explicit EngineTracer(playermove_t& pm) : call_{&pm, nullptr, nullptr, nullptr} {}

    Trace Move(const Vec3& start, const Vec3& end, Hull hull) const override {
        float from[3];
        float to[3];
        StoreVector(start, from);
        StoreVector(end, to);
        hli_trace found{};
        hli_pm_trace(&call_, from, to, static_cast<int>(hull), &found);
        return {found.fraction, LoadVector(found.end), LoadVector(found.normal), found.start_solid != 0,
                false,          found.entity};
    }

    // Only floors bear plain walking, and sky is as good a floor as any.
    bool HitsSky(const Vec3& /*start*/, const Vec3& /*end*/) const override { return false; }

private:
    mutable hli_pm_call call_;
};

MoveCommand CommandOf(playermove_t& pm) {
    hli_command read;
    hli_pm_read_command(&pm, &read);
    MoveCommand command;
    command.angles = LoadAngles(read.angles);
    command.msec = read.msec;
    if (pm.dead == 0 && (pm.flags & FL_FROZEN) == 0) {
        command.moves = {read.moves[0], read.moves[1], read.moves[2]};
        command.buttons = read.buttons;
        command.intent.viewUp = UnpackIntent(read.impact_index, read.impact_position).viewUp;
    }
    return Quantized(command);
}

Physics PhysicsOf(playermove_t& pm) {
    hli_rules rules;
    hli_pm_read_rules(&pm, pm.server, &rules);
    return {rules.gravity,   rules.max_speed,  rules.max_velocity,
            rules.step_size, rules.accelerate, rules.air_accelerate,
            rules.friction,  rules.stop_speed, LoadVector(pm.basevelocity)};
}

void Store(const MoveResult& result, hli_player& player) {
    StoreVector(result.body.origin, player.origin);
    StoreVector(result.body.velocity, player.velocity);
    player.on_ground = result.body.onGround ? 1 : 0;
    player.ducked = result.body.ducked ? 1 : 0;
    player.duck_msec = result.body.duckMsec;
    player.ground_entity = result.groundEntity;
    player.touch_count = static_cast<int>(result.touches.count);
    for (std::size_t i = 0; i < result.touches.count; ++i) {
        const Touch& touch = result.touches.list[i];
        hli_touch& stored = player.touches[i];
        stored = {};
        stored.trace.entity = touch.trace.entity;
        StoreVector(touch.trace.end, stored.trace.end);
        StoreVector(touch.trace.normal, stored.trace.normal);
        StoreVector(touch.velocity, stored.velocity);
    }
}

// Along the view without its roll, and along world z.
Vec3 FreeWish(const MoveCommand& command, double topSpeed) {
    const Vec3 moves = NoLongerThan({command.moves.forward, -command.moves.side, command.moves.up}, topSpeed);
    return FromAngles({command.angles.pitch, command.angles.yaw, 0}) * Vec3{moves.x, moves.y, 0} + kUp * moves.z;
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
    ChangeStance(result.body, command, kUp, world);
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

MoveResult Move(playermove_t& pm, const Body& body, const MoveCommand& command) {
    const EngineTracer world(pm);
    Physics physics = PhysicsOf(pm);
    physics.noclip = pm.movetype == MOVETYPE_NOCLIP;
    if (!physics.noclip && pm.dead == 0) {
        if ((command.buttons & kJumpButton) == 0 && hli_pm_touches_ladder(&pm) != 0)
            return Float(body, ClimbingVelocity(command), command, physics, world);
        if (hli_pm_liquid(&pm, 0) != CONTENTS_EMPTY)
            return Float(body, SwimmingVelocity(body, command, physics), command, physics, world);
    }
    return StepBody(body, command, physics, world);
}

}  // namespace

void MoveBarePlayer(playermove_t& pm, int isServer) {
    if (HLI_PlayerMoveAlone(&pm, isServer, nullptr) != 0)
        return;

    constexpr Vec3 kDeadEye{0, 0, -8};
    hli_player player;
    hli_pm_read_player(&pm, &player);
    const Body body{LoadVector(player.origin), LoadVector(player.velocity), player.on_ground != 0, player.ducked != 0,
                    player.duck_msec,          player.jump_held != 0};
    const MoveCommand command = CommandOf(pm);
    const MoveResult result = Move(pm, body, command);

    Store(result, player);
    const int moveType = pm.movetype;
    hli_pm_write_player(&pm, &player);
    hli_pm_write_touches(&pm, &player);
    pm.movetype = moveType;
    pm.flags = result.body.onGround ? pm.flags | FL_ONGROUND : pm.flags & ~FL_ONGROUND;
    StoreVector(pm.dead != 0 ? kDeadEye : EyeOffset(result.body, command.intent.viewUp), pm.view_ofs);
    hli_pm_keep_house(&pm, pm.server);
}

}  // namespace hli
