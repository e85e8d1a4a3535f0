#include "common/sticks/presses.h"

#include <algorithm>
#include <utility>

#include "common/input/keys.h"
#include "common/text/bound_command.h"

namespace hli {
namespace {

constexpr int kHatDirectionCount = 4;
constexpr int kFirstHatKey = kAuxKeys - kHatDirectionCount;
constexpr int kKeysPerDevice = kMaxButtons + kMaxHats * kHatDirectionCount;

int KeyOf(int slot, const PressBinding& press) {
    const bool isButton = press.hatDirection == PressBinding::kButton;
    return kKeyCount + slot * kKeysPerDevice +
           (isButton ? press.index : kMaxButtons + press.index * kHatDirectionCount + press.hatDirection);
}

bool IsKeyDown(const Controls& controls, int key) {
    const int control = (key - kKeyCount) % kKeysPerDevice;
    const int hatControl = control - kMaxButtons;
    return hatControl < 0 ? controls.IsDown(control)
                          : controls.IsPushed(hatControl / kHatDirectionCount, hatControl % kHatDirectionCount);
}

// Stock's numbering: JOY1 to JOY4, then AUX5 on. The first hat is AUX29 to AUX32. A control with a binding has no key.
std::uint32_t StockKeysDown(const Sticks& sticks, int slot) {
    const Device& device = sticks.Devices()[slot];
    std::uint32_t down = 0;
    for (int key = 0; key < kAuxKeys; ++key) {
        const int direction = device.info.hatCount > 0 ? key - kFirstHatKey : -1;
        const bool isDown = direction >= 0
                                ? device.controls.IsPushed(0, direction) && !sticks.HasPress(slot, 0, direction)
                                : device.controls.IsDown(key) && !sticks.HasPress(slot, key, PressBinding::kButton);
        down |= isDown ? 1U << key : 0;
    }
    return down;
}

}  // namespace

void Presses::Update(const Sticks& sticks, bool hasFocus, bool gamepadsSendKeys, PressListener& listener) {
    UpdateCommands(sticks, hasFocus, listener);

    // All devices share the keys, and a key is down while any of them holds it.
    std::uint32_t down = 0;
    for (const int slot : sticks.Devices()) {
        if (hasFocus && (gamepadsSendKeys || !sticks.Devices()[slot].info.IsGamepad()))
            down |= StockKeysDown(sticks, slot);
    }
    const std::uint32_t changed = down ^ std::exchange(keysDown_, down);
    for (int key = 0; key < kAuxKeys && changed != 0; ++key) {
        if ((changed >> key & 1) != 0)
            listener.OnKey((key < kJoyKeys ? kKeyJoy1 : kKeyAux1) + key, (down >> key & 1) != 0);
    }
}

void Presses::UpdateCommands(const Sticks& sticks, bool hasFocus, PressListener& listener) {
    const auto run = [&](const char* line) { listener.OnCommand(line); };
    const auto isDown = [&](int slot, int key) { return IsKeyDown(sticks.Devices()[slot].controls, key); };

    // Through a menu only the + commands let go and take hold again, or a latched switch would repeat its command.
    const auto runIfSigned = [&](const char* line) {
        if (*line == '+' || *line == '-')
            run(line);
    };
    const bool hadFocus = std::exchange(hadFocus_, hasFocus);
    for (std::size_t i = heldCount_; i-- > 0;) {
        const bool isStillDown = isDown(held_[i].slot, held_[i].key);
        if (const bool acts = hasFocus && isStillDown; acts != hadFocus)
            RunBoundCommand(held_[i].command.data(), held_[i].key, acts, runIfSigned);
        if (!isStillDown)
            held_[i] = held_[--heldCount_];
    }
    if (!hasFocus)
        return;

    // Newest first: where two patterns name one control, the later binding holds.
    const std::vector<PressBinding>& presses = sticks.Bound().presses;
    for (std::size_t i = presses.size(); i-- > 0 && heldCount_ < held_.size();) {
        const int slot = sticks.SlotOfPress(i);
        if (slot == DeviceSet::kNone)
            continue;
        const int key = KeyOf(slot, presses[i]);
        const auto isThisKey = [key](const Held& held) { return held.key == key; };
        if (!isDown(slot, key) || std::any_of(held_.data(), held_.data() + heldCount_, isThisKey))
            continue;
        Held& held = held_[heldCount_++] = {slot, key};
        presses[i].command.copy(held.command.data(), kMaxCommandLength);
        RunBoundCommand(held.command.data(), key, true, run);
    }
}

}  // namespace hli
