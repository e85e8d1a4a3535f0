#include "client/sticks/xash_gamepads.h"

#include <algorithm>

#include "common/abi/keys.h"
#include "common/text/numbers.h"

namespace hli {

XashGamepads::XashGamepads(const Engine& engine) {
    if (!engine.IsXash())
        return;
    enabled_ = engine->findCvar("joy_enable");
    gains_ = {engine->findCvar("joy_pitch"), engine->findCvar("joy_yaw"), engine->findCvar("joy_forward"),
              engine->findCvar("joy_side"), engine->findCvar("joy_gyro_enable")};
    deadZones_ = {engine->findCvar("joy_pitch_deadzone"), engine->findCvar("joy_yaw_deadzone"),
                  engine->findCvar("joy_forward_deadzone"), engine->findCvar("joy_side_deadzone")};
}

// Only the numbers change. The engine saves a cvar's text, so the player's settings survive even a crash.
void XashGamepads::MuteNow(unsigned parts) {
    for (std::size_t place = 0; place < gains_.size(); ++place) {
        if (gains_[place] && ((parts | muted_) >> place & 1) != 0)
            gains_[place]->value = (parts >> place & 1) != 0 ? 0 : LeadingFloat(gains_[place]->string);
    }
    muted_ = parts;
}

void XashGamepads::ReadOthers(const DeviceSet& devices, const Wiring& wiring, bool withLook, FrameInput& input) const {
    for (const int slot : devices) {
        const Device& device = devices[slot];
        if (!device.IsPresent() || !device.info.IsGamepad() || wiring.routed[static_cast<std::size_t>(slot)])
            continue;
        const auto read = [&](std::size_t use, int axis) {
            constexpr float kUsualDeadZone = 4096;
            const auto value = static_cast<float>(device.controls.Axis(axis));
            const bool counts =
                gains_[use] && std::abs(value) >= (deadZones_[use] ? deadZones_[use]->value : kUsualDeadZone);
            return counts ? value / 32767 * LeadingFloat(gains_[use]->string) : 0;
        };
        if (withLook) {
            input.events.pitch += read(0, kRightStickY) * SaneSeconds(input.seconds);
            input.events.yaw -= read(1, kRightStickX) * SaneSeconds(input.seconds);
        }
        input.events.forward -= read(2, 1);
        input.events.side += read(3, 0);
    }
}

bool XashGamepads::IsOurs(int key, const DeviceSet& devices, const Wiring& wiring, bool hasMistakenGamepad) {
    const auto button = static_cast<int>(std::find(kXashGamepadAux.begin(), kXashGamepadAux.end(), key - kKeyAux1 + 1) -
                                         kXashGamepadAux.begin());
    const int trigger = kFirstTrigger + key - kKeyJoy1;
    const bool isTrigger = trigger < kGamepadAxes;
    bool isAGamepads = false;
    for (const int slot : devices) {
        const Device& device = devices[slot];
        if (!device.IsPresent() || !device.info.IsGamepad() ||
            !(isTrigger ? device.controls.Axis(trigger) > 0 : device.controls.IsDown(button)))
            continue;
        isAGamepads = true;
        const auto steers = [&](const Route& route) {
            return isTrigger && route.slot == slot && route.use.axis == trigger;
        };
        const auto presses = [&](const PressRoute& route) {
            return route.slot == slot &&
                   route.control.kind == (isTrigger ? Control::Kind::Zone : Control::Kind::Button) &&
                   route.control.index == (isTrigger ? trigger : button);
        };
        if (std::any_of(wiring.axes.begin(), wiring.axes.end(), steers) ||
            std::any_of(wiring.presses.begin(), wiring.presses.end(), presses))
            return true;
    }
    return hasMistakenGamepad && !isAGamepads;
}

}  // namespace hli
