#include "common/movement/hook.h"

#include <algorithm>
#include <cassert>
#include <string_view>

#include "common/craft/craft.h"
#include "common/math/geometry.h"
#include "common/movement/hook_sounds.h"
#include "common/movement/hook_steps.h"
#include "common/movement/hook_terms.h"

namespace hli {
namespace {

static_assert(std::string_view(HLI_ALLOWED_MODES_KEY) == kAllowedModesKey);
static_assert(std::string_view(HLI_SURFACE_KEY) == kSurfaceKey);
static_assert(HLI_MAX_TOUCHES == std::tuple_size_v<decltype(Touches::list)>);

struct Slot {
    HookStep step;
    KeptTerms terms;
};

std::array<Slot, kMaxPlayers + 1> serverSlots;
Slot predictedSlot;

// Only for hli_surface_value, which names no player.
const HookStep* newestServerStep = &serverSlots.back().step;

Slot& ServerSlot(int playerIndex) {
    return playerIndex >= 0 && playerIndex < kMaxPlayers ? serverSlots[static_cast<std::size_t>(playerIndex)]
                                                         : serverSlots.back();
}

class CallbackTracer final : public Tracer {
public:
    CallbackTracer(const hli_world& world, bool marksDoors) : world_(world), marksDoors_(marksDoors) {}

    Trace Move(const Vec3& start, const Vec3& end, Hull hull) const override {
        float from[3];
        float to[3];
        StoreVector(start, from);
        StoreVector(end, to);
        hli_trace found{};
        world_.trace(world_.context, from, to, static_cast<int>(hull), &found);
        return {found.fraction,
                LoadVector(found.end),
                LoadVector(found.normal),
                found.start_solid != 0,
                false,
                found.entity,
                found.climbable != 0,
                marksDoors_ && found.climbable == HLI_CLIMBABLE_DOOR};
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
    bool marksDoors_;
};

class CallbackFlight final : public OwnFlight {
public:
    CallbackFlight(hli_flight_function fly, void* context, const MoveCommand& command)
        : fly_(fly), context_(context), command_(command) {}

    Vec3 Velocity(const Thrust& thrust, const Vec3& before, const Vec3& crafts) const override {
        hli_flight flight{};
        flight.size = sizeof flight;
        flight.seconds = static_cast<float>(thrust.seconds);
        flight.buttons = command_.buttons;
        flight.boosts = command_.intent.boosts ? 1 : 0;
        flight.top_speed = static_cast<float>(thrust.topSpeed);
        StoreVector(thrust.throttle * Vec3{1, -1, 1}, flight.throttle);
        StoreVector(thrust.attitude * kForward, flight.forward);
        StoreVector(thrust.attitude * -kLeft, flight.right);
        StoreVector(thrust.attitude * kUp, flight.up);
        StoreVector(before, flight.velocity_before);
        float velocity[3];
        StoreVector(crafts, velocity);
        fly_(context_, &flight, velocity);
        return LoadVector(velocity);
    }

private:
    hli_flight_function fly_;
    void* context_;
    const MoveCommand& command_;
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
    return {rules.gravity,   rules.max_speed,  rules.max_velocity,
            rules.step_size, rules.accelerate, rules.air_accelerate,
            rules.friction,  rules.stop_speed, LoadVector(player.base_velocity)};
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

// Stock movement lets recoil die away, so whoever replaces it must.
void EaseRecoil(float punchAngles[3], int msec) {
    const Vec3 punch = LoadVector(punchAngles);
    const double degrees = glm::length(punch);
    const double degreesPerSecond = 10 + degrees / 2;
    StoreVector(NoLongerThan(punch, std::max(degrees - degreesPerSecond * msec / 1000, 0.0)), punchAngles);
}

// Whether the view offset is one that EyeOffset gave for a tilted view. Any other is the mod's own.
bool IsTiltedEye(const Body& body, const Vec3& offset) {
    if (offset.x == 0 && offset.y == 0 && offset.z >= 0)
        return false;
    if (body.duckMsec > 0)
        return offset.x != 0 || offset.y != 0;
    constexpr double kRounding = 1e-4;
    return std::abs(glm::length(offset / EyeOffset(body, Vec3{1})) - 1) < kRounding;
}

// One command of one player.
struct Run {
    hli_player& player;
    hli_command& stored;
    const hli_rules& movement;
    const hli_world& world;
    hli_step& step;
    const HookTerms& terms;
    HookStep& last;

    bool Move() const;

    hli_situation Situation(Mode mode) const;
    MoveCommand AsRuled(MoveCommand command, Mode mode) const;
    bool MoveBody(const MoveCommand& command) const;
    void FinishWalking(const Body& before, const MoveCommand& command, const MoveResult& result) const;
    void HoldBody(const Vec3& surface) const;
    void LeaveToMod(const MoveCommand& command, hli_situation situation) const;
};

bool Run::Move() const {
    const MoveCommand command = CommandOf(stored);
    const Mode mode = terms.rules.ModeFor(command.intent.mode);
    const bool isStock = mode == Mode::Standard && command.intent.mode == mode && command.intent.viewUp == kUp;
    const hli_situation situation = isStock ? player.situation : Situation(mode);
    last.mode = mode;
    last.angles = command.angles;
    const bool tiltsEye = situation != HLI_INACTIVE && TakesIntent(terms.rules.HookedModes(), command.intent.mode);
    last.viewUp = tiltsEye ? command.intent.viewUp : kUp;
    last.viewFollows = command.intent.viewFollows && command.intent.mode == mode;
    last.plane = PlaneState::None;

    if (terms.heldOn && situation != HLI_INACTIVE) {
        HoldBody(*terms.heldOn);
        return true;
    }
    if (mode != Mode::Standard && (situation == HLI_FREE || situation == HLI_FROZEN) &&
        MoveBody(AsRuled(command, mode)))
        return true;
    last.surface = kUp;
    LeaveToMod(command, situation);
    return false;
}

hli_situation Run::Situation(Mode mode) const {
    const bool isFree = player.situation == HLI_FREE || player.situation == HLI_FROZEN;
    const int around = isFree && step.surroundings ? step.surroundings(world.context) : 0;
    const auto stops = [&](int what, Rule rule) {
        return (around & what) != 0 && (mode != Mode::Flight || terms.rules.IsOn(rule));
    };
    if (stops(HLI_AT_LADDER, Rule::Ladders))
        return HLI_ON_LADDER;
    return stops(HLI_IN_WATER, Rule::Swims) ? HLI_AFLOAT : player.situation;
}

MoveCommand Run::AsRuled(MoveCommand command, Mode mode) const {
    // This client has not heard of the rule, or does not heed it, so its view will not follow a surface.
    if (command.intent.mode != mode)
        command.intent = {mode, false, kUp, last.viewUp};
    if (player.situation == HLI_FROZEN) {
        command.moves = {};
        command.buttons = player.ducked != 0 ? kDuckButton : 0;
    }
    return command;
}

bool Run::MoveBody(const MoveCommand& command) const {
    const CallbackFlight ownFlight(step.fly, world.context, command);
    Physics physics = PhysicsOf(movement, player);
    physics.longJump = terms.longJump;
    // Any frozen craft stops as a ship does.
    if (player.situation != HLI_FROZEN) {
        physics.rules = terms.rules;
        physics.ownFlight = step.fly ? &ownFlight : nullptr;
    }

    const Body before = BodyOf(player);
    const MoveResult result = StepBody(before, command, physics, CallbackTracer(world, step.marks_doors != 0));
    // The mod has its own ways of freeing a player, and of telling a door that it is crushing one.
    if (result.stuck)
        return false;
    StoreResult(result, player);
    EaseRecoil(player.punch_angles, command.msec);
    if (command.intent.mode == Mode::Wall)
        FinishWalking(before, command, result);

    last.surface = result.surface;
    last.plane = result.plane;
    last.body = result.body;
    last.maxSpeed = physics.maxSpeed;
    last.stepSize = physics.stepSize;
    return true;
}

void Run::FinishWalking(const Body& before, const MoveCommand& command, const MoveResult& result) const {
    // A walker has taken the upward push as an acceleration, and the engine must not add it again.
    player.base_velocity[2] = 0;

    constexpr double kRollForSpeed = 0.013;
    if (const double landing = LandingSpeed(before, result); landing >= kHardLandingSpeed)
        player.punch_angles[2] = static_cast<float>(landing * kRollForSpeed);

    const bool jumped = before.onGround && !before.jumpHeld && result.body.jumpHeld && !result.body.onGround;
    if (step.feet)
        SoundFeet(*step.feet, world.context, before, result,
                  jumped ? std::optional(command.intent.surface) : std::nullopt);
}

void Run::HoldBody(const Vec3& surface) const {
    player.ground_entity = player.on_ground != 0 ? kWorldEntity : kNoEntity;
    player.touch_count = 0;
    last.surface = surface;
    last.body = BodyOf(player);
}

void Run::LeaveToMod(const MoveCommand& command, hli_situation situation) const {
    const MoveIntent& intent = command.intent;
    const Body body = BodyOf(player);
    if (last.viewUp != kUp)
        StoreVector(EyeOffset(body, last.viewUp), player.view_offset);
    else if (IsTiltedEye(body, LoadVector(player.view_offset)))
        StoreVector(EyeOffset(body, kUp), player.view_offset);

    if (intent.mode != Mode::Standard || intent.viewUp != kUp) {
        const MoveCommand received = Quantized(command);
        const Moves moves = MovesForStockMovement(received.moves, received.angles, situation == HLI_AFLOAT);
        StoreVector({moves.forward, moves.side, moves.up}, stored.moves);
    }
}

const HookTerms& TermsOf(Slot& slot, const hli_rules& rules, const hli_step& step) {
    if (step.physinfo)
        return slot.terms.In(step.physinfo);
    return slot.terms.In(
        (ShortText() << '\\' << kAllowedModesKey << '\\' << ParseAllowedModes(rules.allowed_modes)).CString());
}

}  // namespace

const HookStep& ServerStep(int playerIndex) { return ServerSlot(playerIndex).step; }

const HookStep& PredictedStep() { return predictedSlot.step; }

}  // namespace hli

int hli_step_player(hli_player* player, hli_command* command, const hli_rules* rules, const hli_world* world,
                    hli_step* step) {
    using namespace hli;
    assert(step->size >= sizeof *step);
    Slot& slot = rules->is_server != 0 ? ServerSlot(step->player_index) : predictedSlot;
    const HookTerms& terms = TermsOf(slot, *rules, *step);
    HookStep& last = slot.step;

    last.moved = Run{*player, *command, *rules, *world, *step, terms, last}.Move();
    last.hasRules = terms.hasRules;
    ++last.count;
    if (rules->is_server != 0)
        newestServerStep = &last;

    step->mode = static_cast<int>(last.mode);
    StoreVector(last.surface, step->surface);
    return last.moved ? 1 : 0;
}

int hli_move_player(hli_player* player, hli_command* command, const hli_rules* rules, const hli_world* world) {
    hli_step step;
    hli_default_step(&step);
    return hli_step_player(player, command, rules, world, &step);
}

const char* hli_surface_value() {
    static hli::SurfaceText text;
    text = hli::FormatSurface(hli::newestServerStep->surface, hli::newestServerStep->plane);
    return text.data();
}
