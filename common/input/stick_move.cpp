#include "common/input/stick_move.h"

namespace hli {
namespace {

constexpr double kFullAxis = 32767;

bool IsAvailable(const Device& device, int axis, StickAccess access) {
    const bool isRightStick = axis == kRightStickX || axis == kRightStickY;
    return !device.info.IsGamepad() || (access.withGamepads && !(access.orbitsRightStick && isRightStick));
}

// Each action's axes add up to full deflection, which a scale above 1 moves out.
class Deflections {
public:
    void Add(const AxisUse& use, double deflection) {
        const auto action = static_cast<std::size_t>(use.action);
        sums_[action] += deflection;
        limits_[action] = std::max({limits_[action], 1.0, std::abs(static_cast<double>(use.shape.scale))});
    }

    double operator[](Action action) const {
        const auto index = static_cast<std::size_t>(action);
        return std::clamp(sums_[index], -limits_[index], limits_[index]);
    }

private:
    std::array<double, kActionCount> sums_{};
    std::array<double, kActionCount> limits_{};
};

void RoutedMove(const FrameContext& frame, const Sticks& sticks, StickAccess access, Demand& demand) {
    Deflections of;
    for (const Route& route : sticks.Routes(frame.mode)) {
        const Device& device = sticks.Devices()[route.slot];
        if (IsAvailable(device, route.use.axis, access))
            of.Add(route.use, Deflection(device, route.use));
    }

    const Settings& settings = frame.settings;
    const Angles rate{-of[Action::Pitch] * settings[Setting::PitchSpeed],
                      -of[Action::Yaw] * settings[Setting::YawSpeed], of[Action::Roll] * settings[Setting::RollSpeed]};
    demand.deltaAngles.steered = demand.deltaAngles.steered + rate * frame.TurnSeconds();
    demand.holdsPitch |= rate.pitch != 0;

    const double thrust = of[Action::Throttle] - of[Action::Forward];
    const double limit = std::max({1.0, std::abs(of[Action::Throttle]), std::abs(of[Action::Forward])});
    const double factor = frame.MoveFactor();
    demand.moves.forward +=
        std::clamp(thrust, -limit, limit) * settings[thrust < 0 ? Setting::BackSpeed : Setting::ForwardSpeed] * factor;
    demand.moves.side += of[Action::Side] * settings[Setting::SideSpeed] * factor;
    demand.moves.up += of[Action::Up] * settings[Setting::UpSpeed] * factor;
    if (thrust != 0)
        demand.buttons |= Bits(thrust > 0 ? Button::Forward : Button::Back);
}

}  // namespace

double Deflection(const Device& device, const AxisUse& use) {
    const double position = std::max(device.controls.Axis(use.axis) / kFullAxis, -1.0);
    const double sign = use.invert ? -1 : 1;
    if (use.action != Action::Throttle)
        return use.shape.Apply(sign * position);

    // Drivers report the centre until a lever first moves.
    if (!device.moved[static_cast<std::size_t>(use.axis)])
        return 0;
    const double lever = device.info.IsTrigger(use.axis) ? 2 * position - 1 : position;
    return use.shape.Apply((1 - sign * lever) / 2);
}

void IN_JoyMove(const FrameContext& frame, const Sticks& sticks, const StockAxisMap& stockMap, StickAccess access,
                Demand& demand) {
    if (!sticks.Routes(frame.mode).empty())
        RoutedMove(frame, sticks, access, demand);

    const int slot =
        frame.settings.IsOn(Setting::Joystick) ? sticks.StockSlot(frame.mode, access.withGamepads) : DeviceSet::kNone;
    if (slot == DeviceSet::kNone)
        return;
    const Device& device = sticks.Devices()[slot];
    std::array<int, kStockAxes> axes{};
    for (std::size_t i = 0; i < kStockAxes; ++i) {
        // Stock never reads a gamepad's triggers: its U and V axes repeat X.
        const int axis = device.info.IsTrigger(static_cast<int>(i)) ? 0 : static_cast<int>(i);
        axes[i] = IsAvailable(device, axis, access) ? device.controls.Axis(axis) : 0;
    }
    StockStickMove(frame, stockMap, axes, demand);
}

Angles RightStickTurn(const FrameContext& frame, const Sticks& sticks) {
    Angles turn;
    for (const int slot : sticks.Devices()) {
        const Device& device = sticks.Devices()[slot];
        if (!device.info.IsGamepad())
            continue;
        turn.pitch += Deflection(device, {Action::Pitch, kRightStickY, false, kThumbstick});
        turn.yaw -= Deflection(device, {Action::Yaw, kRightStickX, false, kThumbstick});
    }
    return Angles{turn.pitch * frame.settings[Setting::PitchSpeed], turn.yaw * frame.settings[Setting::YawSpeed], 0} *
           frame.seconds;
}

}  // namespace hli
