#pragma once

#include "client/sdl/sdl_api.h"
#include "common/sticks/device.h"

namespace hli::sdl {

// One SDL joystick, read as a gamepad if it is one.
class OpenDevice {
public:
    // Takes over a joystick that was opened by this index.
    OpenDevice(const Api& sdl, Joystick* joystick, int index);
    OpenDevice(const OpenDevice&) = delete;
    OpenDevice& operator=(const OpenDevice&) = delete;
    ~OpenDevice();

    const DeviceInfo& Info() const { return info_; }
    Controls Read() const;
    bool Is(const Joystick* joystick) const { return joystick == joystick_; }
    bool IsAttached() const { return sdl_.JoystickGetAttached(joystick_) != 0; }

    // Flight hardware that SDL has a gamepad mapping for. We read it raw, but Xash3D would read it too.
    bool IsMistakenForGamepad() const { return isMistakenForGamepad_; }

private:
    UsbId ReadId() const;
    DeviceKind ReadKind() const;

    const Api& sdl_;
    Joystick* joystick_;
    GameController* gamepad_ = nullptr;
    DeviceInfo info_;
    std::bitset<kGamepadAxes> missingAxes_;
    bool isMistakenForGamepad_ = false;
};

}  // namespace hli::sdl
