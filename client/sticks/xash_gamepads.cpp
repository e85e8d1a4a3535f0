#include "client/sticks/xash_gamepads.h"

#include <algorithm>

#include "common/input/keys.h"
#include "common/text/numbers.h"

namespace hli {

XashGamepads::XashGamepads(const Engine& engine) {
    if (!engine.IsXash())
        return;
    enabled_ = engine->findCvar("joy_enable");
    gains_ = {engine->findCvar("joy_pitch"), engine->findCvar("joy_yaw"), engine->findCvar("joy_forward"),
              engine->findCvar("joy_side")};
}

// Only the numbers change. The engine saves a cvar's text, so the player's settings survive even a crash.
void XashGamepads::Mute(bool muted) {
    if (!muted && !isMuted_)
        return;
    isMuted_ = muted;
    for (abi::Cvar* gain : gains_) {
        if (gain)
            gain->value = muted ? 0 : LeadingFloat(gain->string);
    }
}

bool XashGamepads::IsBoundKey(int key, const Sticks& sticks, Mode mode) {
    const auto button =
        std::find(kXashGamepadAux.begin(), kXashGamepadAux.end(), key - kKeyAux1 + 1) - kXashGamepadAux.begin();
    const DeviceSet& devices = sticks.Devices();
    const auto bindsButton = [&](int slot) {
        return devices[slot].info.IsGamepad() && button < kGamepadButtons &&
               sticks.HasPress(slot, static_cast<int>(button), PressBinding::kButton);
    };
    const auto bindsTrigger = [&](const Route& route) {
        return devices[route.slot].info.IsTrigger(route.use.axis) && key == kKeyJoy1 + route.use.axis - kFirstTrigger;
    };
    return std::any_of(devices.begin(), devices.end(), bindsButton) ||
           std::any_of(sticks.Routes(mode).begin(), sticks.Routes(mode).end(), bindsTrigger);
}

}  // namespace hli
