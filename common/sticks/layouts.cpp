#include "common/sticks/layouts.h"

#include "common/sticks/known_devices.h"

namespace hli {
namespace {

std::vector<AxisUse> AxesOf(const KnownLayout& layout) {
    std::vector<AxisUse> axes;
    for (const auto& [action, axis] :
         {std::pair{Action::Roll, layout.roll}, std::pair{Action::Pitch, layout.pitch},
          std::pair{Action::Yaw, layout.yaw}, std::pair{Action::Throttle, layout.throttle}}) {
        if (axis.index >= 0)
            axes.push_back({action, axis.index, axis.invert});
    }
    return axes;
}

// The triggers stay free, because players and Xash3D use them to fire.
std::vector<AxisUse> GamepadAxes() {
    return {{Action::Roll, 0, false, kThumbstick},
            {Action::Forward, 1, false, kThumbstick},
            {Action::Yaw, kRightStickX, false, kThumbstick},
            {Action::Pitch, kRightStickY, false, kThumbstick}};
}

// The most usual orders in the table of known devices. With more axes there is a thumb stick somewhere among them.
KnownLayout UsualStickLayout(int axisCount) {
    if (axisCount > 4)
        return {{0}, {1}, {}, {}};
    return axisCount == 4 ? KnownLayout{{0}, {1}, {2}, {3}} : KnownLayout{{0}, {1}, {}, {2}};
}

Layout LayoutByKind(const DeviceInfo& info) {
    switch (info.kind) {
        case DeviceKind::Gamepad:
            return {GamepadAxes()};
        case DeviceKind::FlightStick:
            return {AxesOf(UsualStickLayout(info.axisCount)), false, true, true, When::Flight, true};
        case DeviceKind::Throttle:
            return {AxesOf({{}, {}, {}, {info.axisCount >= 3 ? 2 : 0}}), true, false, false, When::Flight, true};
        case DeviceKind::Joystick:
            break;
    }
    return {};
}

// In the order of HID's axes: x is right, y is toward the player and z is down, and each turn is right-handed.
Layout PuckLayout() {
    return {{{Action::Side, 0},
             {Action::Forward, 1},
             {Action::Up, 2, true},
             {Action::Pitch, 3},
             {Action::Roll, 4, true},
             {Action::Yaw, 5}},
            false,
            false};
}

// OpenTrack's positive roll is to the left.
Layout HeadTrackerLayout() {
    return {
        {{Action::HeadYaw, 3}, {Action::HeadPitch, 4}, {Action::HeadRoll, 5, true}}, false, false, false, When::Always};
}

}  // namespace

bool IsHeadTracker(const DeviceInfo& info) {
    constexpr std::string_view kName = "opentrack headpose";
    const std::string_view name = info.name;
    return SameIgnoringCase(name.substr(name.size() - std::min(name.size(), kName.size())), kName);
}

bool IsKeyboardOrMouse(const DeviceInfo& info) {
    const auto isNamed = [&](std::string_view word) { return ContainsIgnoringCase(info.name, word); };
    return info.kind == DeviceKind::Joystick && !IsKnownPuck(info.id.vendor, info.id.product) &&
           !isNamed("spacemouse") &&
           std::any_of(std::begin(kKeyboardAndMouseWords), std::end(kKeyboardAndMouseWords), isNamed);
}

bool IsSprung(const DeviceInfo& info, int axis) {
    return info.IsThumbStick(axis) || IsKnownPuck(info.id.vendor, info.id.product);
}

Layout LayoutFor(const DeviceInfo& info) {
    if (IsKnownPuck(info.id.vendor, info.id.product))
        return PuckLayout();
    if (IsHeadTracker(info))
        return HeadTrackerLayout();
    const KnownDevice* known = info.IsGamepad() ? nullptr : FindKnownDevice(info.id.vendor, info.id.product);
    if (!known)
        return LayoutByKind(info);
#ifdef _WIN32
    const auto& layout = known->onWindows;
#else
    const auto& layout = known->onLinux;
#endif
    return {layout ? AxesOf(*layout) : LayoutByKind(info).axes, known->role == DeviceRole::Throttle,
            known->role == DeviceRole::Stick, known->role == DeviceRole::Stick};
}

}  // namespace hli
