#include "client/sdl/open_device.h"

#include <algorithm>
#include <cstring>

#include "common/sticks/known_devices.h"

namespace hli::sdl {

OpenDevice::OpenDevice(const Api& sdl, Joystick* joystick, int index, const std::vector<DevicePattern>& raw)
    : sdl_(sdl), joystick_(joystick), instance_(sdl.JoystickInstanceID(joystick)) {
    const char* name = sdl.JoystickName(joystick);
    info_ = {SafeName(name ? name : ""),
             ReadId(),
             ReadKind(),
             std::clamp(sdl.JoystickNumAxes(joystick), 0, kMaxAxes),
             std::clamp(sdl.JoystickNumButtons(joystick), 0, kMaxButtons),
             std::clamp(sdl.JoystickNumHats(joystick), 0, kMaxHats)};
    if (!sdl.IsGameController(index))
        return;

    isMistakenForGamepad_ = info_.kind != DeviceKind::Joystick || FindKnownDevice(info_.id.vendor, info_.id.product) ||
                            IsKnownPuck(info_.id.vendor, info_.id.product);
    isRawByChoice_ = !isMistakenForGamepad_ && IsIn(raw);
    isMistakenForGamepad_ |= isRawByChoice_;
    gamepad_ = isMistakenForGamepad_ ? nullptr : sdl.GameControllerOpen(index);
    if (!gamepad_)
        return;

    // A mapping can name an axis that the device lacks. SDL reads that as centred, which is a half-pressed trigger.
    for (int axis = 0; axis < kGamepadAxes; ++axis) {
        const ControllerBind bind = sdl.GameControllerGetBindForAxis(gamepad_, axis);
        missingAxes_[static_cast<std::size_t>(axis)] = bind.type == kBindAxis && bind.index >= info_.axisCount;
    }
    // The later buttons came with that function, and the oldest SDL2 does not check a button's number.
    constexpr int kButtonsOfOldSdl = 15;
    info_ = {info_.name,
             info_.id,
             DeviceKind::Gamepad,
             kGamepadAxes,
             sdl.GameControllerHasButton ? kGamepadButtons : kButtonsOfOldSdl,
             0};
}

bool OpenDevice::IsIn(const std::vector<DevicePattern>& raw) const {
    return std::any_of(raw.begin(), raw.end(), [this](const DevicePattern& pattern) { return pattern.Matches(info_); });
}

bool OpenDevice::IsOutdatedBy(const std::vector<DevicePattern>& raw) const {
    return (gamepad_ || isRawByChoice_) && IsIn(raw) != isRawByChoice_;
}

OpenDevice::~OpenDevice() {
    if (gamepad_)
        sdl_.GameControllerClose(gamepad_);
    sdl_.JoystickClose(joystick_);
}

UsbId OpenDevice::ReadId() const {
    if (sdl_.JoystickGetVendor && sdl_.JoystickGetProduct)
        return {sdl_.JoystickGetVendor(joystick_), sdl_.JoystickGetProduct(joystick_)};

    // An old SDL has the id only in its GUID: DirectInput's on Windows, and evdev's on Linux.
    const Guid guid = sdl_.JoystickGetGUID(joystick_);
    const auto word = [&](std::size_t at) {
        return static_cast<std::uint16_t>(guid.bytes[at] | guid.bytes[at + 1] << 8);
    };
    if (std::memcmp(&guid.bytes[10], "PIDVID", 6) == 0)
        return {word(0), word(2)};
    return word(6) == 0 && word(10) == 0 ? UsbId{word(4), word(8)} : UsbId{};
}

DeviceKind OpenDevice::ReadKind() const {
    const int type = sdl_.JoystickGetType ? sdl_.JoystickGetType(joystick_) : 0;
    return type == kTypeFlightStick ? DeviceKind::FlightStick
           : type == kTypeThrottle  ? DeviceKind::Throttle
                                    : DeviceKind::Joystick;
}

bool OpenDevice::Apply(const PressEvent& event, Controls& controls) const {
    const bool isGamepads = event.type == kControllerButtonDown || event.type == kControllerButtonUp;
    const bool isHat = event.type == kJoyHatMotion;
    if (!HasSent(event.device) || isGamepads != info_.IsGamepad() ||
        event.index >= (isHat ? info_.hatCount : info_.buttonCount))
        return false;
    if (isHat)
        controls.hats[event.index] = event.value;
    else
        controls.buttons[event.index] = event.value != 0;
    return true;
}

void OpenDevice::SwitchSensor(int sensor, bool isOn) const {
    if (gamepad_ && sdl_.GameControllerSetSensorEnabled)
        sdl_.GameControllerSetSensorEnabled(gamepad_, sensor, isOn ? 1 : 0);
}

double OpenDevice::SecondsBetween(const SensorEvent& last, const SensorEvent& next) {
    if (sdl_.GameControllerGetSensorDataWithTimestamp && next.microseconds != 0)
        return static_cast<double>(next.microseconds - last.microseconds) / 1e6;
    const float rate = gamepad_ && sdl_.GameControllerGetSensorDataRate
                           ? sdl_.GameControllerGetSensorDataRate(gamepad_, kGyroscope)
                           : 0;
    return clock_.Next((next.milliseconds - last.milliseconds) / 1e3, rate);
}

// SDL's axes point right, up and toward the player, and its units are radians and metres.
void OpenDevice::Sense(const SensorEvent& event, bool followsGravity) {
    constexpr double kGravity = 9.80665;
    constexpr double kLongestGap = 0.25;
    const Vec3 values{-event.values[2], -event.values[0], event.values[1]};
    if (event.sensor == kAccelerometer)
        gyro.Feel(values / kGravity);
    if (event.sensor != kGyroscope)
        return;
    if (const double seconds = lastSample_ ? SecondsBetween(*lastSample_, event) : 0; seconds < kLongestGap)
        gyro.Turn(glm::degrees(values), seconds, followsGravity);
    lastSample_ = event;
}

// SDL ends it after this time, when the engine next fetches its events.
void OpenDevice::Rumble(double heavy, double light) const {
    constexpr std::uint32_t kMilliseconds = 250;
    const auto level = [](double share) { return static_cast<std::uint16_t>(std::lround(share * 0xffff)); };
    if (sdl_.JoystickRumble)
        sdl_.JoystickRumble(joystick_, level(heavy), level(light), kMilliseconds);
}

Controls OpenDevice::Read() const {
    Controls controls;
    for (int axis = 0; axis < info_.axisCount; ++axis) {
        const auto at = static_cast<std::size_t>(axis);
        if (!gamepad_)
            controls.axes[at] = sdl_.JoystickGetAxis(joystick_, axis);
        else if (!missingAxes_[at])
            controls.axes[at] = sdl_.GameControllerGetAxis(gamepad_, axis);
    }
    for (int button = 0; button < info_.buttonCount; ++button) {
        controls.buttons[static_cast<std::size_t>(button)] =
            (gamepad_ ? sdl_.GameControllerGetButton(gamepad_, button) : sdl_.JoystickGetButton(joystick_, button)) !=
            0;
    }
    for (int hat = 0; hat < info_.hatCount; ++hat)
        controls.hats[static_cast<std::size_t>(hat)] = sdl_.JoystickGetHat(joystick_, hat);
    return controls;
}

}  // namespace hli::sdl
