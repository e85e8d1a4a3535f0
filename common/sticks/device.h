// Sticks, throttles, pedals and gamepads, as plain values.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/sticks/shape.h"

namespace hli {

inline constexpr int kMaxDevices = 32;
inline constexpr int kMaxAxes = 64;
inline constexpr int kMaxButtons = 256;
inline constexpr int kMaxHats = 8;
inline constexpr std::size_t kMaxNameLength = 120;

// SDL's gamepad axes: the left stick, the right stick, and two triggers that rest at 0.
inline constexpr int kGamepadAxes = 6;
inline constexpr int kGamepadButtons = 21;
inline constexpr int kRightStickX = 2;
inline constexpr int kRightStickY = 3;
inline constexpr int kFirstTrigger = 4;
// Some of its buttons. The d-pad's are up, down, left and right.
enum GamepadButton {
    kPadA = 0,
    kPadB = 1,
    kPadBack = 4,
    kPadStart = 6,
    kPadLeftStick = 7,
    kPadRightStick = 8,
    kPadUp = 11
};

enum class DeviceKind { Joystick, Gamepad, FlightStick, Throttle };
inline constexpr std::string_view kDeviceKindNames = "joystick|gamepad|flightstick|throttle";

struct UsbId {
    std::uint16_t vendor = 0;
    std::uint16_t product = 0;

    bool operator==(const UsbId& other) const { return vendor == other.vendor && product == other.product; }
    std::array<char, sizeof "0000:0000"> Text() const;
    static bool Parse(std::string_view text, UsbId& id);
};

// A name that is safe between quotes on any console line: what could end the quotes or the line becomes a space.
std::string SafeName(std::string_view name);

struct DeviceInfo {
    std::string name;  // a SafeName
    UsbId id;
    DeviceKind kind = DeviceKind::Joystick;
    int axisCount = 0;
    int buttonCount = 0;
    int hatCount = 0;

    bool IsGamepad() const { return kind == DeviceKind::Gamepad; }
    bool IsTrigger(int axis) const { return IsGamepad() && axis >= kFirstTrigger; }
    bool IsThumbStick(int axis) const { return IsGamepad() && axis < kFirstTrigger; }
};

// A control that the device lacks is at rest.
struct Controls {
    std::array<std::int16_t, kMaxAxes> axes{};
    std::bitset<kMaxButtons> buttons;
    std::array<std::uint8_t, kMaxHats> hats{};  // SDL's bits: up, right, down, left

    int Axis(int axis) const { return axes[static_cast<std::size_t>(axis)]; }
    int Hat(int hat) const { return hats[static_cast<std::size_t>(hat)]; }
    bool IsPushed(int hat, int direction) const { return (Hat(hat) >> direction & 1) != 0; }
    bool IsDown(int button) const { return buttons[static_cast<std::size_t>(button)]; }
};

struct Device {
    DeviceInfo info;
    Controls controls;
    Controls atPlugIn;
    std::bitset<kMaxAxes> moved;  // since it was plugged in

    // Counts of plug events, which give the order in which devices came and went. 0 is never.
    int pluggedAt = 0;
    int unpluggedAt = 0;
    std::array<Calibration, kMaxAxes> calibrations{};
    std::bitset<kMaxAxes> tracksHead{};
    bool isKeyboardOrMouse = false;
    std::bitset<kMaxAxes> startedAtAnEnd{};  // though the driver said 0

    // How far from 0 a worn spring may leave an axis.
    static constexpr int kNearCentre = 1600;
    static constexpr int kNearEnd = 29000;
    // As a first report it is no hand's move from the centre, and no switch's, which goes to the very stop.
    static bool HasJustLeftAnEnd(int value) { return std::abs(value) > kNearEnd && std::abs(value) < 32767; }

    bool IsPresent() const { return pluggedAt != 0 && unpluggedAt == 0; }
    void Update(const Controls& now);
    // Some drivers report the middle of an axis's range until then.
    bool HasMoved(int axis) const { return moved[static_cast<std::size_t>(axis)]; }
    // As against a gamepad that lies on the desk.
    bool IsInUse() const { return IsPresent() && moved.any(); }
    bool StartedCentred(int axis) const {
        return std::abs(atPlugIn.Axis(axis)) < kNearCentre && !startedAtAnEnd[static_cast<std::size_t>(axis)];
    }
    bool HasSprungBack(int axis) const {
        return HasMoved(axis) && StartedCentred(axis) && std::abs(controls.Axis(axis)) < kNearCentre;
    }
    const Calibration& CalibrationOf(int axis) const { return calibrations[static_cast<std::size_t>(axis)]; }
    bool IsOneSided(int axis) const { return info.IsTrigger(axis) || CalibrationOf(axis).IsOneSided(); }
    // Calibrated, from -1 to 1.
    double Position(int axis) const {
        const bool isKnown = IsPresent() && axis < info.axisCount && (HasMoved(axis) || !IsOneSided(axis));
        return isKnown ? CalibrationOf(axis).Apply(controls.Axis(axis)) : 0;
    }
};

// One line for a person: the name, the id, the kind and the controls.
std::string Describe(const DeviceInfo& info);
std::string Describe(const DeviceInfo& info, const Controls& controls);

}  // namespace hli
