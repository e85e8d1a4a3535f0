#include "common/movement/hook.h"

#include <algorithm>
#include <string_view>

#include "common/movement/geometry.h"
#include "common/movement/mover.h"
#include "common/movement/predicted_surface.h"

namespace hli {
namespace {

static_assert(std::string_view(HLI_ALLOWED_MODES_KEY) == kAllowedModesKey);
static_assert(std::string_view(HLI_SURFACE_KEY) == kSurfaceKey);
static_assert(HLI_MAX_TOUCHES == std::tuple_size_v<decltype(Touches::list)>);

Vec3 lastServerSurface = kUp;
bool movedLastPrediction = false;

class CallbackTracer final : public Tracer {
public:
    explicit CallbackTracer(const hli_world& world) : world_(world) {}

    Trace Move(const Vec3& start, const Vec3& end, Hull hull) const override {
        float from[3];
        float to[3];
        StoreVector(start, from);
        StoreVector(end, to);
        hli_trace found{};
        world_.trace(world_.context, from, to, static_cast<int>(hull), &found);
        return {found.fraction, LoadVector(found.end), LoadVector(found.normal), found.start_solid != 0,
                false,          found.entity,          found.climbable != 0};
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

void LeaveToMod(hli_player& player, hli_command& stored, const MoveCommand& command, int allowedModes) {
    const MoveIntent& intent = command.intent;
    const Body body = BodyOf(player);
    if (intent.viewUp != kUp && player.situation != HLI_INACTIVE && TakesIntent(allowedModes, intent.mode))
        StoreVector(EyeOffset(body, intent.viewUp), player.view_offset);
    else if (IsTiltedEye(body, LoadVector(player.view_offset)))
        StoreVector(EyeOffset(body, kUp), player.view_offset);

    if (intent.mode != Mode::Standard || intent.viewUp != kUp) {
        const MoveCommand received = Quantized(command);
        const Moves moves = MovesForStockMovement(received.moves, received.angles, player.situation == HLI_AFLOAT);
        StoreVector({moves.forward, moves.side, moves.up}, stored.moves);
    }
}

// Returns the surface underfoot, or nothing if the command is the mod's to run.
std::optional<Vec3> Move(hli_player& player, hli_command& stored, const hli_rules& rules, const hli_world& world) {
    const MoveCommand command = CommandOf(stored);
    const Mode mode = command.intent.mode;
    const int allowedModes = ParseAllowedModes(rules.allowed_modes);
    if (mode != Mode::Standard && TakesIntent(allowedModes, mode) && player.situation == HLI_FREE) {
        const MoveResult result = StepBody(BodyOf(player), command, PhysicsOf(rules, player), CallbackTracer(world));
        // The mod has its own ways of freeing a player, and of telling a door that it is crushing one.
        if (!result.stuck) {
            StoreResult(result, player);
            EaseRecoil(player.punch_angles, command.msec);
            // A walker has taken the upward push as an acceleration, and the engine must not add it again.
            if (mode == Mode::Wall)
                player.base_velocity[2] = 0;
            return result.surface;
        }
    }
    LeaveToMod(player, stored, command, allowedModes);
    return std::nullopt;
}

// On letting a player go, the hook stands the view upright once, and then leaves it to the mod's own reports.
void ReportSurface(const std::optional<Vec3>& surface, bool isServer) {
    if (isServer) {
        lastServerSurface = surface.value_or(kUp);
        return;
    }
    if (surface || movedLastPrediction)
        PostPredictedSurface(surface.value_or(kUp));
    movedLastPrediction = surface.has_value();
}

}  // namespace
}  // namespace hli

int hli_move_player(hli_player* player, hli_command* command, const hli_rules* rules, const hli_world* world) {
    const auto surface = hli::Move(*player, *command, *rules, *world);
    hli::ReportSurface(surface, rules->is_server != 0);
    return surface ? 1 : 0;
}

const char* hli_surface_value() {
    static hli::SurfaceText text;
    text = hli::FormatSurface(hli::lastServerSurface);
    return text.data();
}
