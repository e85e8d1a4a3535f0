#include "common/recording/state_fields.h"

#include <algorithm>
#include <limits>
#include <type_traits>

#include "common/text/numbers.h"

namespace hli {
namespace {

struct Range {
    double min;
    double max;
    bool isUnitLength = false;
};

constexpr Range kFlag{0, 1};
constexpr Range kUnit{-2, 2, true};
constexpr Range kAngle{-360, 360};
constexpr Range kThrottle{-100, 100};
constexpr Range kInteger{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
constexpr Range kFloat{-std::numeric_limits<float>::max(), std::numeric_limits<float>::max()};

template <typename Visitor>
void VisitFields(PathState& state, Visitor&& visit) {
    Look& look = state.look;
    SurfaceLook& surface = look.surface;
    FlightLook& flight = look.flight;
    visit("mode", Range{0, 2}, look.mode);
    visit("normal", kUnit, look.normal.x, look.normal.y, look.normal.z);
    visit("follows_surface", kFlag, look.followsSurface);
    visit("surface_frame", kUnit, surface.frame.x, surface.frame.y, surface.frame.z, surface.frame.w);
    visit("surface_aim", kAngle, surface.pitch, surface.yaw);
    visit("surface_lag", kAngle, surface.frameLag.x, surface.frameLag.y, surface.frameLag.z, surface.pitchLag,
          surface.rollLag);
    visit("surface_lag_share", kFlag, surface.lagShare);
    visit("up_lag", kAngle, look.upLag.x, look.upLag.y, look.upLag.z);
    visit("flight_view", kUnit, flight.view.x, flight.view.y, flight.view.z, flight.view.w);
    visit("flight_rate", kFloat, flight.rate.pitch, flight.rate.yaw, flight.rate.roll);
    visit("mouse_counts", Range{-1e10, 1e10}, state.mouse.lastCounts.x, state.mouse.lastCounts.y);
    visit("mouse_stick", Range{-1, 1}, state.mouse.stick.x, state.mouse.stick.y);
    visit("engine_angles", kFloat, state.engineAngles[0], state.engineAngles[1], state.engineAngles[2]);
    visit("living_angles", kFloat, state.livingAngles[0], state.livingAngles[1], state.livingAngles[2]);
    visit("orbit", kAngle, state.orbit.pitch, state.orbit.yaw);
    visit("claims_gamepads", kFlag, state.claimsGamepads);
    visit("yaw_owed", kAngle, state.yawOwed);
    visit("lets_go", kFlag, state.letsGo);
    visit("flight_owed", kAngle, flight.owed.pitch, flight.owed.yaw, flight.owed.roll);
    visit("drops_nose", kFlag, flight.dropsNose);
    visit("throttle", kThrottle, state.throttle.setting, state.throttle.lever, state.throttle.commandsHold);
    visit("free_look", kAngle, state.head.freeLook.pitch, state.head.freeLook.yaw);
    visit("glance", kAngle, state.head.glance.pitch, state.head.glance.yaw);
    visit("head", kAngle, state.head.angles.pitch, state.head.angles.yaw, state.head.angles.roll);
    visit("lean", kAngle, state.head.lean.x, state.head.lean.y, state.head.lean.z);
    visit("flick", kFloat, state.flick.isOut, state.flick.angle, state.flick.owed, state.flick.secondsLeft);
    visit("rumble", kFlag, state.rumble.jolt, state.rumble.secondsLeft, state.motors.heavy, state.motors.light);
}

template <typename Visitor>
void VisitFields(Orders& orders, Visitor&& visit) {
    auto& codes = orders.stockAxes.codes;
    visit("stock_axes", kInteger, codes[0], codes[1], codes[2], codes[3], codes[4], codes[5]);
    visit("stock_axes_stale", kFlag, orders.stockAxes.isStale);
    visit("impulse", kInteger, orders.impulse);
    visit("trim", Range{-1, 1}, orders.trim.pitch, orders.trim.yaw, orders.trim.roll);
    visit("sticks_rest", kFlag, orders.sticksRest);
    visit("server_speed", Range{0, kAny}, orders.serverSpeed);
    visit("follows_feet", kFlag, orders.followsFeet, orders.viewWaits);
    HeadPose& head = orders.trackedHead;
    visit("tracked_head", kAngle, head.turn.pitch, head.turn.yaw, head.turn.roll, head.lean.x, head.lean.y,
          head.lean.z);

    Orders::Once& once = orders.Add();
    visit("aim", Range{-2, 2}, once.aim.x, once.aim.y, once.aim.z);
    visit("centres_pitch", kFlag, once.centresPitch);
    visit("added_turn", kAngle, once.addedTurn.x, once.addedTurn.y, once.addedTurn.z);
    visit("drops_mouse", kFlag, once.dropsMouse);
    visit("new_throttle", kThrottle, once.throttle.setting, once.throttle.lever, once.throttle.commandsHold);
    visit("throttle_notches", kInteger, once.throttleNotches);
    GyroTurn& gyro = once.gyro;
    visit("gyro", kFloat, gyro.whole.pitch, gyro.whole.yaw, gyro.whole.roll, gyro.onFoot.pitch, gyro.onFoot.yaw);
    visit("hit", kFloat, once.damage, once.crash);
    visit("resumes", Range{0, 2}, once.resumes, once.resumedMode);
    visit("resumed_surface", kUnit, once.resumedSurface.x, once.resumedSurface.y, once.resumedSurface.z);

    for (const ButtonCommand& command : kButtonCommands) {
        StockButton button = orders.buttons.Get(command.button);
        visit(command.name, kInteger, button.state, button.keys[0], button.keys[1]);
        orders.buttons.Set(command.button, button);
    }
}

template <typename Visitor>
void VisitFields(ModFacts& facts, Visitor&& visit) {
    hli_mod_state& mod = facts.state;
    visit("aim_frozen", kInteger, mod.aim_frozen);
    visit("mouse_taken", kInteger, mod.mouse_taken);
    visit("cursor_visible", kInteger, mod.cursor_visible);
    visit("zoom_sensitivity", kFloat, mod.zoom_sensitivity);
    visit("buttons_added", kInteger, mod.buttons_added);
    visit("buttons_removed", kInteger, mod.buttons_removed);
    visit("impulse", kInteger, mod.impulse);
    visit("weapon_select", kInteger, mod.weapon_select);

    ModCommand& command = facts.command;
    visit("builds_command", kFlag, facts.buildsCommand);
    visit("keeps_view", kFlag, command.keepsView);
    visit("view", kFloat, command.view[0], command.view[1], command.view[2]);
    visit("angles", kFloat, command.angles[0], command.angles[1], command.angles[2]);
    visit("heard_turn_keys", kFlag, command.heardTurnKeys);
    visit("key_turn", kFloat, command.keyTurn.pitch, command.keyTurn.yaw);
    visit("turn", kFloat, command.otherTurn.pitch, command.otherTurn.yaw);
    visit("moves", kFloat, command.moves.forward, command.moves.side, command.moves.up);
    visit("buttons", kInteger, command.buttons);
}

template <typename Value>
using NumberFor = std::conditional_t<std::is_enum_v<Value>, int, Value>;

template <typename Value>
void Assign(Value& value, double number) {
    value = static_cast<Value>(static_cast<NumberFor<Value>>(number));
}

struct Restorable {
    PathState state;
    Orders orders;
};

template <typename Visitor>
void VisitFields(Restorable& both, Visitor&& visit) {
    VisitFields(both.state, visit);
    VisitFields(both.orders, visit);
}

template <typename State>
Fields Flatten(State state) {
    Fields fields;
    VisitFields(state, [&](std::string_view name, Range, auto... values) {
        fields.list.at(fields.count++) = {
            name, {static_cast<double>(static_cast<NumberFor<decltype(values)>>(values))...}, sizeof...(values)};
    });
    return fields;
}

bool Fits(const std::vector<double>& numbers, Range range) {
    double lengthSquared = 0;
    for (const double number : numbers) {
        if (number < range.min || number > range.max)
            return false;
        lengthSquared += number * number;
    }
    constexpr double kRounding = 1e-6;
    return !range.isUnitLength || std::abs(lengthSquared - 1) < kRounding;
}

template <typename State>
std::string Set(State& state, const Words& words) {
    if (words.size() < 2)
        return "FIELD is missing";
    std::vector<double> numbers;
    for (std::size_t i = 2; i < words.size(); ++i) {
        const auto number = ParseNumber(words[i]);
        if (!number)
            return '"' + words[i] + "\" is not a number";
        numbers.push_back(*number);
    }

    std::string problem = "there is no field \"" + words[1] + '"';
    VisitFields(state, [&](std::string_view name, Range range, auto&... values) {
        if (!SameIgnoringCase(name, words[1]))
            return;
        if (numbers.size() != sizeof...(values) || !Fits(numbers, range)) {
            problem = words[1] + " takes " + std::to_string(sizeof...(values)) + " numbers from " +
                      NumberText(range.min).String() + " to " + NumberText(range.max).String() +
                      (range.isUnitLength ? ", of unit length" : "");
            return;
        }
        std::size_t next = 0;
        (Assign(values, numbers[next++]), ...);
        problem.clear();
    });
    return problem;
}

}  // namespace

Fields FieldsOf(const PathState& state) { return Flatten(state); }
Fields FieldsOf(const Orders& orders) { return Flatten(orders); }
Fields FieldsOf(const ModFacts& mod) { return Flatten(mod); }

std::string SetField(InputPath& path, const Words& words) {
    Restorable both{path.State(), path.orders};
    std::string problem = Set(both, words);
    path.Restore(both.state);
    path.orders = both.orders;
    return problem;
}

std::string SetField(ModFacts& mod, const Words& words) { return Set(mod, words); }

}  // namespace hli
