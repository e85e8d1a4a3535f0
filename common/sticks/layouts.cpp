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

// The most usual orders in the table of known devices.
Layout LayoutByKind(const DeviceInfo& info) {
    switch (info.kind) {
        case DeviceKind::Gamepad:
            return {GamepadAxes()};
        case DeviceKind::FlightStick:
            return {AxesOf(info.axisCount >= 4 ? KnownLayout{{0}, {1}, {2}, {3}} : KnownLayout{{0}, {1}, {}, {2}})};
        case DeviceKind::Throttle:
            return {AxesOf({{}, {}, {}, {info.axisCount >= 3 ? 2 : 0}}), true, false};
        case DeviceKind::Joystick:
            break;
    }
    return {};
}

}  // namespace

Layout LayoutFor(const DeviceInfo& info) {
    const KnownDevice* known = info.IsGamepad() ? nullptr : FindKnownDevice(info.id.vendor, info.id.product);
    if (!known)
        return LayoutByKind(info);
#ifdef _WIN32
    const auto& layout = known->onWindows;
#else
    const auto& layout = known->onLinux;
#endif
    return {layout ? AxesOf(*layout) : LayoutByKind(info).axes, known->role == DeviceRole::Throttle,
            known->role == DeviceRole::Stick};
}

}  // namespace hli
