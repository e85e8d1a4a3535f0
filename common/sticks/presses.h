// Turns changes of buttons and hats into bound commands and the engine's JOY and AUX keys.
#pragma once

#include "common/sticks/sticks.h"

namespace hli {

class PressListener {
public:
    virtual ~PressListener() = default;
    virtual void OnKey(int key, bool isDown) = 0;
    virtual void OnCommand(const char* line) = 0;
};

// Every press gets its release, even if the device, the binding or the focus goes first. It does not allocate.
class Presses {
public:
    void Update(const Sticks& sticks, bool hasFocus, bool gamepadsSendKeys, PressListener& listener);

private:
    struct Held {
        int slot = DeviceSet::kNone;
        int key = 0;  // a number of its own for each control, beyond the engine's
        std::array<char, kMaxCommandLength + 1> command{};
    };

    void UpdateCommands(const Sticks& sticks, bool hasFocus, PressListener& listener);

    std::array<Held, kMaxButtons> held_;
    std::size_t heldCount_ = 0;
    std::uint32_t keysDown_ = 0;
    bool hadFocus_ = false;
};

}  // namespace hli
