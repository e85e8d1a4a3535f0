#pragma once

namespace hli {

// SDL's joystick and gamepad systems, started for as long as this lives.
class SdlJoysticks {
public:
    // A replay must not depend on what is plugged into the machine.
    enum class Hardware { Seen, Hidden };

    explicit SdlJoysticks(Hardware hardware);
    SdlJoysticks(const SdlJoysticks&) = delete;
    SdlJoysticks& operator=(const SdlJoysticks&) = delete;
    ~SdlJoysticks();
};

}  // namespace hli
