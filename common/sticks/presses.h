// Turns changes of buttons, hats and zones into bound commands and the engine's JOY and AUX keys.
#pragma once

#include <array>
#include <cstdint>

#include "common/sticks/sticks.h"

namespace hli {

class PressListener {
public:
    virtual ~PressListener() = default;
    // For a press, returns whether the player has bound that key.
    virtual bool OnKey(int key, bool isDown) = 0;
    virtual void OnCommand(const char* line) = 0;
};

// Stock's numbering: JOY1 to JOY4, then AUX5 on. The first hat is AUX29 to AUX32. -1 for a control that has no key.
int StockKeyOf(const DeviceInfo& info, const Control& control);

// A zone that is held reaches a little further, so that it does not chatter at its edge.
bool IsDown(const Device& device, const Control& control, bool isHeld = false);

// Every press gets its release, even if the device, the binding or the focus goes first. It does not allocate.
// A control that was down before it got its present job takes hold of a + command, and does nothing else.
class Presses {
public:
    void Update(const DeviceSet& devices, const Wiring& wiring, bool acts, bool gamepadsSendKeys,
                PressListener& listener);

private:
    struct Held {
        int slot = DeviceSet::kNone;
        int pluggedAt = 0;
        Control control;
        int key = -1;  // the engine's, while this holds it
        bool playerHasKey = false;
        std::array<char, kMaxCommandLength + 1> command{};
    };

    struct Round {
        const DeviceSet& devices;
        const Wiring& wiring;
        bool acts;
        bool gamepadsSendKeys;
        PressListener& listener;
    };

    void Follow(Held& held, const Round& round);
    void Notice(int slot, const Control& control, const Round& round);
    void ReleaseKey(Held& held, const Round& round);
    bool IsKeyHeld(int key) const;
    static void SetCommand(Held& held, std::string_view command, bool isNewPress, const Round& round);

    std::array<Held, kMaxButtons> held_;
    std::size_t heldCount_ = 0;
    const Wiring* lastWiring_ = nullptr;
    int lastPlugEvents_ = 0;
    bool acted_ = false;
};

}  // namespace hli
