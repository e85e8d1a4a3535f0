#include "common/input/stick_move.h"

namespace hli {
namespace {

bool IsAvailable(const Device& device, int axis, StickAccess access) {
    const bool isRightStick = axis == kRightStickX || axis == kRightStickY;
    return !device.info.IsGamepad() || (access.withGamepads && !(access.orbitsRightStick && isRightStick));
}

}  // namespace

double Deflection(const Device& device, const AxisUse& use) {
    const double position = device.Position(use.axis);
    const double sign = use.invert ? -1 : 1;
    if (use.action != Action::Throttle)
        return use.shape.Apply(sign * position);

    // Drivers report the centre until a lever first moves.
    if (!device.moved[static_cast<std::size_t>(use.axis)])
        return 0;
    const Calibration& ends = device.CalibrationOf(use.axis);
    const bool goesOnlyUp = ends.centre == ends.min || device.info.IsTrigger(use.axis);
    const double lever = goesOnlyUp ? 2 * position - 1 : ends.centre == ends.max ? 2 * position + 1 : position;
    return use.shape.Apply((1 - sign * lever) / 2);
}

Deflections ReadAxes(const DeviceSet& devices, const Wiring& wiring, StickAccess access) {
    Deflections of;
    for (const Route& route : wiring.axes) {
        if (IsAvailable(devices[route.slot], route.use.axis, access))
            of.Add(route.use.action, Deflection(devices[route.slot], route.use), route.use.shape.scale);
    }
    return of;
}

Angles HeadTurnOf(const Deflections& of) {
    return {-90 * of[Action::HeadPitch], -180 * of[Action::HeadYaw], 180 * of[Action::HeadRoll]};
}

void BoundAxesMove(const FrameContext& frame, const Deflections& of, double throttle, double maxSpeed, Demand& demand) {
    const Settings& settings = frame.settings;
    const bool strafes = frame.buttons.IsHeld(Button::Strafe);
    const Angles rate{-of[Action::Pitch] * frame.PitchSpeed(), strafes ? 0 : -of[Action::Yaw] * frame.YawSpeed(),
                      of[Action::Roll] * settings[Setting::RollSpeed]};
    demand.deltaAngles.steered = demand.deltaAngles.steered + rate * frame.TurnSeconds();
    demand.holdsPitch |= rate.pitch != 0;

    // Travel beyond what the server allows would be wasted.
    const auto move = [&](double first, double second, Setting speed) {
        const double limit = std::max({1.0, std::abs(first), std::abs(second)});
        const double full = maxSpeed > 0 ? std::clamp(settings[speed], -maxSpeed, maxSpeed) : settings[speed];
        return std::clamp(first + second, -limit, limit) * full * frame.MoveFactor();
    };
    const double thrust = throttle - of[Action::Forward];
    demand.moves.forward +=
        move(throttle, -of[Action::Forward], thrust < 0 ? Setting::BackSpeed : Setting::ForwardSpeed);
    demand.moves.side += move(of[Action::Side], strafes ? of[Action::Yaw] : 0, Setting::SideSpeed);
    demand.moves.up += move(of[Action::Up], 0, Setting::UpSpeed);
    if (thrust != 0)
        demand.buttons |= Bits(thrust > 0 ? Button::Forward : Button::Back);
}

void IN_JoyMove(const FrameContext& frame, const DeviceSet& devices, const Wiring& wiring, const StockAxisMap& stockMap,
                StickAccess access, Demand& demand) {
    const int slot = access.withGamepads ? wiring.stockSlot : wiring.stockSlotWithoutGamepads;
    if (slot == DeviceSet::kNone || !frame.settings.IsOn(Setting::Joystick))
        return;

    const Device& device = devices[slot];
    std::array<int, kStockAxes> axes{};
    for (std::size_t i = 0; i < kStockAxes; ++i) {
        // Stock never reads a gamepad's triggers: its U and V axes repeat X.
        const int axis = device.info.IsTrigger(static_cast<int>(i)) ? 0 : static_cast<int>(i);
        if (IsAvailable(device, axis, access))
            axes[i] = device.CalibrationOf(axis).IsDefault()
                          ? device.controls.Axis(axis)
                          : static_cast<int>(device.Position(axis) * Calibration{}.max);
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
