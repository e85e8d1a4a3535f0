#pragma once

#include <vector>

#include "client/sdl/sdl_api.h"
#include "common/sticks/device_set.h"
#include "common/sticks/gyro.h"
#include "common/sticks/sample_clock.h"

namespace hli::sdl {

// One SDL joystick, read as a gamepad if it is one.
class OpenDevice {
public:
    // Takes over a joystick that was opened by this index.
    OpenDevice(const Api& sdl, Joystick* joystick, int index, const std::vector<DevicePattern>& raw);
    OpenDevice(const OpenDevice&) = delete;
    OpenDevice& operator=(const OpenDevice&) = delete;
    ~OpenDevice();

    const DeviceInfo& Info() const { return info_; }
    Controls Read() const;
    bool Is(const Joystick* joystick) const { return joystick == joystick_; }
    bool IsAttached() const { return sdl_.JoystickGetAttached(joystick_) != 0; }

    bool HasSent(std::int32_t device) const { return device == instance_; }
    // A gamepad tells of each press twice, by its own numbers and by the joystick's. Returns whether this one counts.
    bool Apply(const PressEvent& event, Controls& controls) const;

    void SwitchSensor(int sensor, bool isOn) const;
    void Sense(const SensorEvent& event, bool followsGravity);
    bool HasSensed() const { return lastSample_.has_value(); }
    void Rumble(double heavy, double light) const;

    Gyro gyro;

    // Flight hardware that SDL has a gamepad mapping for. We read it raw, but Xash3D would read it too.
    bool IsMistakenForGamepad() const { return isMistakenForGamepad_; }

    // Whether it would be read otherwise with this list of raw devices.
    bool IsOutdatedBy(const std::vector<DevicePattern>& raw) const;

private:
    UsbId ReadId() const;
    double SecondsBetween(const SensorEvent& last, const SensorEvent& next);
    DeviceKind ReadKind() const;
    bool IsIn(const std::vector<DevicePattern>& raw) const;

    const Api& sdl_;
    Joystick* joystick_;
    std::int32_t instance_;
    std::optional<SensorEvent> lastSample_;
    SampleClock clock_;
    GameController* gamepad_ = nullptr;
    DeviceInfo info_;
    std::bitset<kGamepadAxes> missingAxes_;
    bool isMistakenForGamepad_ = false;
    bool isRawByChoice_ = false;
};

}  // namespace hli::sdl
