// A script's devices, as SDL virtual joysticks. The client finds them as it finds real ones.
#pragma once

#include <map>

#include "common/sticks/device.h"
#include "tools/host/sdl_joysticks.h"
#include "tools/replay/virtual_gyro.h"

struct _SDL_Joystick;

namespace hli {

// Makes SDL take the joystick at this index for a gamepad with these controls, such as "leftx:a0,a:b0,".
void AddGamepadMapping(int index, const std::string& controls);

class VirtualSticks {
public:
    struct Stick {
        DeviceInfo info;
        Controls controls;
        _SDL_Joystick* joystick = nullptr;
        std::optional<VirtualGyro> gyro;
        double rumble = 0;  // of the stronger motor
    };

    VirtualSticks() = default;
    VirtualSticks(const VirtualSticks&) = delete;
    VirtualSticks& operator=(const VirtualSticks&) = delete;
    ~VirtualSticks() { DetachAll(); }

    // By the script's own numbers.
    const std::map<int, Stick>& All() const { return sticks_; }

    void Attach(int number, const DeviceInfo& info);
    void Detach(int number);
    void DetachAll();
    void SetAxis(int number, int axis, int value);
    void SetButton(int number, int button, bool isDown);
    void SetHat(int number, int hat, int mask);
    void SetGyro(int number, const Vec3& rate, const Vec3& drift);
    void PassTime(double seconds);
    double Rumble() const;

    // What an engine's event pump does: SDL takes the new values, and tells whoever is watching.
    void Pump() {
        if (hasChanged_)
            PumpNow();
    }

private:
    void PumpNow();
    Stick& Changing(int number);

    SdlJoysticks sdl_{SdlJoysticks::Hardware::Hidden};
    std::map<int, Stick> sticks_;
    bool hasChanged_ = false;
};

}  // namespace hli
