// hli_step_player: the hook for an engine with no playermove_t, round our own plain walking.
#include <cassert>

#include "common/hook/own_flight.h"
#include "common/hook/sounds.h"
#include "common/hook/step_body.h"
#include "common/hook/terms.h"
#include "common/movement/eye.h"
#include "common/movement/stance.h"

namespace hli {
namespace {

static_assert(HLI_MAX_TOUCHES == std::tuple_size_v<decltype(Touches::list)>);

class CallbackTracer final : public Tracer {
public:
    explicit CallbackTracer(const hli_world& world) : world_(world) {}

    Trace Move(const Vec3& start, const Vec3& end, Hull hull) const override {
        // The callback knows only the player's two hulls.
        if (hull == Hull::Point)
            return {1, end};
        float from[3];
        float to[3];
        StoreVector(start, from);
        StoreVector(end, to);
        hli_trace found{};
        world_.trace(world_.context, from, to, static_cast<int>(hull), &found);
        return {found.fraction, LoadVector(found.end), LoadVector(found.normal), found.start_solid != 0,
                false,          found.entity,          found.climbable != 0,     found.climbable == HLI_CLIMBABLE_DOOR};
    }

    bool HitsSky(const Vec3& start, const Vec3& end) const override {
        float from[3];
        float to[3];
        StoreVector(start, from);
        StoreVector(end, to);
        return world_.hits_sky(world_.context, from, to) != 0;
    }

private:
    const hli_world& world_;
};

Body BodyOf(const hli_player& player) {
    return {LoadVector(player.origin), LoadVector(player.velocity), player.on_ground != 0, player.ducked != 0,
            player.duck_msec,          player.jump_held != 0};
}

MoveCommand CommandOf(const hli_command& command) {
    return {LoadAngles(command.angles),
            {command.moves[0], command.moves[1], command.moves[2]},
            command.buttons,
            command.msec,
            UnpackIntent(command.impact_index, command.impact_position)};
}

Physics PhysicsOf(const hli_rules& rules, const hli_player& player) {
    Physics physics{rules.gravity,   rules.max_speed,  rules.max_velocity,
                    rules.step_size, rules.accelerate, rules.air_accelerate,
                    rules.friction,  rules.stop_speed, LoadVector(player.base_velocity)};
    physics.HoldToRange();
    return physics;
}

void StoreTouch(const Touch& touch, hli_touch& stored) {
    stored = {};
    stored.trace.fraction = static_cast<float>(touch.trace.fraction);
    StoreVector(touch.trace.end, stored.trace.end);
    StoreVector(touch.trace.normal, stored.trace.normal);
    stored.trace.entity = touch.trace.entity;
    stored.trace.climbable = touch.trace.climbable ? 1 : 0;
    StoreVector(touch.velocity, stored.velocity);
}

void StoreResult(const MoveResult& result, hli_player& player) {
    StoreVector(result.body.origin, player.origin);
    StoreVector(result.body.velocity, player.velocity);
    StoreVector(result.eyeOffset, player.view_offset);
    player.on_ground = result.body.onGround ? 1 : 0;
    player.ducked = result.body.ducked ? 1 : 0;
    player.duck_msec = result.body.duckMsec;
    player.jump_held = result.body.jumpHeld ? 1 : 0;
    player.ground_entity = result.groundEntity;
    player.touch_count = static_cast<int>(result.touches.count);
    for (std::size_t i = 0; i < result.touches.count; ++i)
        StoreTouch(result.touches.list[i], player.touches[i]);
}

// Whether the view offset is one that we gave for a tilted view. Any other is the mod's own.
bool IsTiltedEye(const Body& body, const Vec3& offset) {
    if (offset.x == 0 && offset.y == 0 && offset.z >= 0)
        return false;
    if (body.duckMsec > 0)
        return offset.x != 0 || offset.y != 0;
    constexpr double kRounding = 1e-4;
    return std::abs(glm::length(offset / TiltedEye(kUp * EyeHeight(body), Vec3{1})) - 1) < kRounding;
}

// One command of one player.
struct PlainRun {
    hli_player& player;
    hli_command& stored;
    const hli_rules& movement;
    const hli_world& world;
    const hli_step& step;
    HookTerms terms;

    HookStep Move() const;

    hli_situation Situation(Mode mode) const;
    void MoveBody(MoveCommand command, HookStep& done) const;
    void FinishWalking(const Body& before, const MoveCommand& command, const MoveResult& result) const;
    void LeaveToGame(const MoveCommand& command, hli_situation situation, const Vec3& viewUp) const;
};

HookStep PlainRun::Move() const {
    const MoveCommand command = CommandOf(stored);
    HookStep done = StartStep(command, terms, player.situation != HLI_INACTIVE);
    const hli_situation situation = IsStock(command, done) ? player.situation : Situation(done.mode);
    if (terms.heldOn && situation != HLI_INACTIVE) {
        player.ground_entity = player.on_ground != 0 ? kWorldEntity : kNoEntity;
        player.touch_count = 0;
        done.surface = *terms.heldOn;
        done.moved = true;
    } else if (done.mode != Mode::Standard && (situation == HLI_FREE || situation == HLI_FROZEN)) {
        MoveBody(AsRuled(command, done), done);
    }
    if (!done.moved)
        LeaveToGame(command, situation, EyesUp(done.mode, done.viewUp));
    return done;
}

hli_situation PlainRun::Situation(Mode mode) const {
    const bool isFree = player.situation == HLI_FREE || player.situation == HLI_FROZEN;
    const int around = isFree && step.surroundings ? step.surroundings(world.context) : 0;
    const auto stops = [&](int what, Rule rule) {
        return (around & what) != 0 && (mode != Mode::Flight || terms.rules.IsOn(rule));
    };
    if (stops(HLI_AT_LADDER, Rule::Ladders))
        return HLI_ON_LADDER;
    return stops(HLI_IN_WATER, Rule::Swims) ? HLI_AFLOAT : player.situation;
}

void PlainRun::MoveBody(MoveCommand command, HookStep& done) const {
    const CallbackFlight ownFlight(step.fly, world.context, command);
    Physics physics = PhysicsOf(movement, player);
    physics.longJump = terms.longJump;
    physics.rules = terms.rules;
    physics.ownFlight = step.fly ? &ownFlight : nullptr;
    if (player.situation == HLI_FROZEN) {
        Freeze(command, physics);
        command.buttons = player.ducked != 0 ? kDuckButton : 0;
    }

    const Body before = BodyOf(player);
    const MoveResult result = StepBody(before, command, physics, CallbackTracer(world));
    // The game has its own ways of freeing a player, and of telling a door that it is crushing one.
    if (result.stuck)
        return;
    StoreResult(result, player);
    EaseRecoil(player.punch_angles, command.msec);
    if (command.intent.mode == Mode::Wall)
        FinishWalking(before, command, result);
    done.surface = result.surface;
    done.moved = true;
}

void PlainRun::FinishWalking(const Body& before, const MoveCommand& command, const MoveResult& result) const {
    // A walker has taken the upward push as an acceleration, and the engine must not add it again.
    StoreVector(AlongPlane(LoadVector(player.base_velocity), result.surface), player.base_velocity);
    FeelLanding(player.punch_angles, LandingSpeed(before, result));
    const bool jumped = before.onGround && !before.jumpHeld && result.body.jumpHeld && !result.body.onGround;
    if (step.feet)
        SoundFeet(*step.feet, world.context, before, result,
                  jumped ? std::optional(command.intent.surface) : std::nullopt);
}

void PlainRun::LeaveToGame(const MoveCommand& command, hli_situation situation, const Vec3& viewUp) const {
    const Body body = BodyOf(player);
    if (viewUp != kUp || IsTiltedEye(body, LoadVector(player.view_offset)))
        StoreVector(TiltedEye(kUp * EyeHeight(body), viewUp), player.view_offset);
    if (const auto moves = MovesForMod(command, situation == HLI_AFLOAT))
        StoreVector({moves->forward, moves->side, moves->up}, stored.moves);
}

}  // namespace
}  // namespace hli

int hli_step_player(hli_player* player, hli_command* command, const hli_rules* rules, const hli_world* world,
                    hli_step* step) {
    using namespace hli;
    assert(step->size >= sizeof *step);
    const HookTerms terms =
        step->physinfo ? TermsIn(step->physinfo, LoadVector(player->origin), player->ducked != 0) : HookTerms{Rules()};
    const HookStep done = PlainRun{*player, *command, *rules, *world, *step, terms}.Move();
    step->mode = static_cast<int>(done.mode);
    StoreVector(done.surface, step->surface);
    return done.moved ? 1 : 0;
}
