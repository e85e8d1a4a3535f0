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
    auto& codes = state.stockAxes.codes;
    visit("stock_axes", kInteger, codes[0], codes[1], codes[2], codes[3], codes[4], codes[5]);
    visit("stock_axes_stale", kFlag, state.stockAxes.isStale);
    visit("engine_angles", kFloat, state.engineAngles[0], state.engineAngles[1], state.engineAngles[2]);
    visit("living_angles", kAngle, state.livingAngles[0], state.livingAngles[1], state.livingAngles[2]);
    visit("orbit", kAngle, state.orbit.pitch, state.orbit.yaw);
    visit("claims_gamepads", kFlag, state.claimsGamepads);
    visit("impulse", kInteger, state.impulse);
    visit("aim", Range{-2, 2}, state.aim.x, state.aim.y, state.aim.z);
    visit("centres_pitch", kFlag, state.centresPitch);
    visit("added_turn", kAngle, state.addedTurn.x, state.addedTurn.y, state.addedTurn.z);
    visit("flight_owed", kAngle, flight.owed.pitch, flight.owed.yaw, flight.owed.roll);
    visit("drops_nose", kFlag, flight.dropsNose);
    visit("throttle", Range{-100, 100}, state.throttle.setting, state.throttle.lever, state.throttle.commandsHold);
    visit("trim", Range{-1, 1}, state.trim.pitch, state.trim.yaw, state.trim.roll);
    visit("free_look", kAngle, state.head.freeLook.pitch, state.head.freeLook.yaw);
    visit("glance", kAngle, state.head.glance.pitch, state.head.glance.yaw);
    visit("head", kAngle, state.head.angles.pitch, state.head.angles.yaw, state.head.angles.roll);
    visit("sticks_rest", kFlag, state.sticksRest);
    visit("server_speed", Range{0, kAny}, state.serverSpeed);
    visit("follows_feet", kFlag, state.followsFeet, state.viewWaits);

    for (const ButtonCommand& command : kButtonCommands) {
        StockButton button = state.buttons.Get(command.button);
        visit(command.name, kInteger, button.state, button.keys[0], button.keys[1]);
        state.buttons.Set(command.button, button);
    }
}

template <typename Visitor>
void VisitFields(hli_mod_state& mod, Visitor&& visit) {
    visit("aim_frozen", kInteger, mod.aim_frozen);
    visit("mouse_taken", kInteger, mod.mouse_taken);
    visit("cursor_visible", kInteger, mod.cursor_visible);
    visit("zoom_sensitivity", kFloat, mod.zoom_sensitivity);
    visit("buttons_added", kInteger, mod.buttons_added);
    visit("buttons_removed", kInteger, mod.buttons_removed);
    visit("impulse", kInteger, mod.impulse);
    visit("weapon_select", kInteger, mod.weapon_select);
}

template <typename Value>
using NumberFor = std::conditional_t<std::is_enum_v<Value>, int, Value>;

template <typename Value>
void Assign(Value& value, double number) {
    value = static_cast<Value>(static_cast<NumberFor<Value>>(number));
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
Fields FieldsOf(const hli_mod_state& mod) { return Flatten(mod); }

std::string SetField(PathState& state, const Words& words) { return Set(state, words); }
std::string SetField(hli_mod_state& mod, const Words& words) { return Set(mod, words); }

}  // namespace hli
