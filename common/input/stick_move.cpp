#include "common/input/stick_move.h"

namespace hli {
namespace {

bool IsAvailable(const Device& device, int axis, StickAccess access) {
    const bool isRightStick = axis == kRightStickX || axis == kRightStickY;
    return !device.info.IsGamepad() || (access.withGamepads && !(access.rightStickIsTaken && isRightStick));
}

// The shape acts on how far the whole stick is pushed, so its direction is kept.
double RoundDeflection(const Device& device, const AxisUse& use) {
    const double position = device.Position(use.axis);
    const double other = device.Position(use.axis ^ 1);
    const double reach = std::min(std::sqrt(position * position + other * other), 1.0);
    return reach == 0 ? 0 : use.shape.Apply(reach) * ((use.invert ? -position : position) / reach);
}

double DeflectionOf(const Device& device, const Route& route, bool isRound) {
    if (route.use.action == Action::Throttle)
        return route.isGuess && device.HasSprungBack(route.use.axis) ? 0 : Deflection(device, route.use);
    return isRound && route.hasPartner ? RoundDeflection(device, route.use) : Deflection(device, route.use);
}

// A ladder takes any button for full speed. So of the eight ways that keys can give, a stick gives the nearest.
ButtonMask ButtonsOfAxes(const FrameContext& frame, double thrust, double side, double yaw) {
    constexpr double kHalfWayToDiagonal = 0.4142;
    constexpr double kFirmTurn = 0.5;
    const auto press = [](double way, double least, Button positive, Button negative) {
        return std::abs(way) > least ? Bits(way > 0 ? positive : negative) : 0;
    };
    if (frame.mode == Mode::Flight || !frame.settings.IsOn(Setting::AxisButtons))
        return press(thrust, 0, Button::Forward, Button::Back);
    return press(thrust, std::abs(side) * kHalfWayToDiagonal, Button::Forward, Button::Back) |
           press(side, std::abs(thrust) * kHalfWayToDiagonal, Button::MoveRight, Button::MoveLeft) |
           press(yaw, kFirmTurn, Button::Right, Button::Left);
}

}  // namespace

double Deflection(const Device& device, const AxisUse& use) {
    const double position = device.Position(use.axis);
    const double sign = use.invert ? -1 : 1;
    if (use.action != Action::Throttle)
        return use.shape.Apply(sign * position);

    if (!device.HasMoved(use.axis))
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
            of.Add(route.use.action, DeflectionOf(devices[route.slot], route, access.isRound), route.use.shape.scale);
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
    demand.buttons |= ButtonsOfAxes(frame, thrust, of[Action::Side], of[Action::Yaw]);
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
        // What only lists as a joystick can rest anywhere, but never moves.
        const bool isKnown =
            device.HasMoved(axis) || (device.info.kind != DeviceKind::Joystick && !device.IsOneSided(axis));
        if (isKnown && IsAvailable(device, axis, access))
            axes[i] = device.CalibrationOf(axis).IsDefault()
                          ? device.controls.Axis(axis)
                          : static_cast<int>(device.Position(axis) * Calibration{}.max);
    }
    StockStickMove(frame, stockMap, axes, demand);
}

Angles RightStickTurn(const FrameContext& frame, const Sticks& sticks) {
    const auto deflection = frame.settings.IsOn(Setting::RoundDeadZone) ? RoundDeflection : Deflection;
    Angles turn;
    for (const int slot : sticks.Devices()) {
        const Device& device = sticks.Devices()[slot];
        if (!device.info.IsGamepad())
            continue;
        turn.pitch += deflection(device, {Action::Pitch, kRightStickY, false, kThumbstick});
        turn.yaw -= deflection(device, {Action::Yaw, kRightStickX, false, kThumbstick});
    }
    return Angles{turn.pitch * frame.settings[Setting::PitchSpeed], turn.yaw * frame.settings[Setting::YawSpeed], 0} *
           frame.seconds;
}

}  // namespace hli
