#include "common/sticks/presses.h"

#include <algorithm>
#include <utility>

#include "common/abi/keys.h"
#include "common/text/bound_command.h"

namespace hli {

namespace {

constexpr int kZoneNumbers = 32;
constexpr int kFirstHatNumber = kMaxButtons;
constexpr int kFirstZoneNumber = kFirstHatNumber + kMaxHats * kHatDirectionCount;
constexpr int kNumbersPerDevice = kFirstZoneNumber + kMaxAxes * kZoneNumbers;

// Beyond the engine's keys, so that two controls can hold one + command.
int NumberOf(int slot, const Control& control) {
    const int zone = std::min(static_cast<int>((control.low + 1) / 2 * kZoneNumbers), kZoneNumbers - 1);
    const int own = control.kind == Control::Kind::Button ? control.index
                    : control.kind == Control::Kind::Hat
                        ? kFirstHatNumber + control.index * kHatDirectionCount + control.hatDirection
                        : kFirstZoneNumber + control.index * kZoneNumbers + zone;
    return kKeyCount + slot * kNumbersPerDevice + own;
}

// Never as far as a place where an axis may rest: the centre or an end.
double Slack(double edge) {
    constexpr double kMostSlack = 0.03;
    const double toRest = std::min(std::abs(edge), 1 - std::abs(edge));
    return toRest == 0 ? kMostSlack : std::min(kMostSlack, toRest / 2);
}

}  // namespace

int StockKeyOf(const DeviceInfo& info, const Control& control) {
    constexpr int kFirstHatKey = kAuxKeys - kHatDirectionCount;
    if (control.kind == Control::Kind::Hat && control.index == 0)
        return kKeyAux1 + kFirstHatKey + control.hatDirection;
    if (control.kind != Control::Kind::Button || control.index >= (info.hatCount > 0 ? kFirstHatKey : kAuxKeys))
        return -1;
    return (control.index < kJoyKeys ? kKeyJoy1 : kKeyAux1) + control.index;
}

bool IsDown(const Device& device, const Control& control, bool isHeld) {
    if (control.kind == Control::Kind::Button)
        return device.controls.IsDown(control.index);
    if (control.kind == Control::Kind::Hat)
        return device.controls.IsPushed(control.index, control.hatDirection);
    const double position = device.Position(control.index);
    return device.IsPresent() && control.index < device.info.axisCount &&
           position >= control.low - (isHeld ? Slack(control.low) : 0) &&
           position <= control.high + (isHeld ? Slack(control.high) : 0);
}

void Presses::Update(const DeviceSet& devices, const Wiring& wiring, bool acts, bool gamepadsSendKeys,
                     PressListener& listener) {
    const Round round{devices, wiring, acts, gamepadsSendKeys, listener};
    for (std::size_t i = heldCount_; i-- > 0;) {
        Held& held = held_[i];
        const Device& device = devices[held.slot];
        if (device.pluggedAt == held.pluggedAt && IsDown(device, held.control, true)) {
            Follow(held, round);
        } else {
            SetCommand(held, "", false, round);
            ReleaseKey(held, round);
            held = held_[--heldCount_];
        }
    }

    for (const int slot : devices) {
        const Device& device = devices[slot];
        for (int button = 0; button < device.info.buttonCount && device.controls.buttons.any(); ++button)
            Notice(slot, {Control::Kind::Button, button}, round);
        for (int place = 0; place < device.info.hatCount * kHatDirectionCount; ++place)
            Notice(slot, {Control::Kind::Hat, place / kHatDirectionCount, place % kHatDirectionCount}, round);
    }
    for (const PressRoute& route : wiring.presses) {
        if (route.control.kind == Control::Kind::Zone)
            Notice(route.slot, route.control, round);
    }
    acted_ = acts;
    lastWiring_ = &wiring;
    lastPlugEvents_ = devices.PlugEvents();
}

void Presses::Follow(Held& held, const Round& round) {
    const PressRoute* route = round.acts ? round.wiring.Find(held.slot, held.control) : nullptr;
    if (!round.acts || (route && !route->isBuiltIn))
        ReleaseKey(held, round);
    // Otherwise a shift button with a shifted job of its own would let go of shift, and take it again, for ever.
    if (route && route->condition.shift && ContainsIgnoringCase(held.command.data(), "+hli_shift"))
        return;
    const bool hasJob = route && !(route->isBuiltIn && held.playerHasKey);
    SetCommand(held, hasJob ? std::string_view(route->command) : "", false, round);
}

void Presses::Notice(int slot, const Control& control, const Round& round) {
    const Device& device = round.devices[slot];
    const auto isThis = [&](const Held& held) { return held.slot == slot && held.control == control; };
    if (!IsDown(device, control) || heldCount_ == held_.size() ||
        std::any_of(held_.data(), held_.data() + heldCount_, isThis))
        return;

    // A zone is watched only while it has a job, so one that has just got its job may have been down for long.
    const bool wasWatched = control.kind != Control::Kind::Zone || (lastWiring_ && lastWiring_->Find(slot, control));
    const bool isNewPress = round.acts && acted_ && device.pluggedAt <= lastPlugEvents_ && wasWatched;
    const PressRoute* route = round.wiring.Find(slot, control);
    const int key = StockKeyOf(device.info, control);
    const bool sendsKey = isNewPress && key >= 0 && (!route || route->isBuiltIn) && !device.isKeyboardOrMouse &&
                          (round.gamepadsSendKeys || !device.info.IsGamepad());

    // All devices share the keys. A key is down while any of them holds it, and each one's press is a new press.
    // A key that was not sent may be bound.
    Held held{slot, device.pluggedAt, control, sendsKey ? key : -1, true};
    if (sendsKey && IsKeyHeld(key))
        round.listener.OnKey(key, false);
    if (sendsKey)
        held.playerHasKey = round.listener.OnKey(key, true);
    if (round.acts && route && !(route->isBuiltIn && held.playerHasKey))
        SetCommand(held, route->command, isNewPress, round);
    held_[heldCount_++] = held;
}

void Presses::ReleaseKey(Held& held, const Round& round) {
    if (const int key = std::exchange(held.key, -1); key >= 0 && !IsKeyHeld(key))
        round.listener.OnKey(key, false);
}

bool Presses::IsKeyHeld(int key) const {
    return std::any_of(held_.data(), held_.data() + heldCount_, [key](const Held& held) { return held.key == key; });
}

void Presses::SetCommand(Held& held, std::string_view command, bool isNewPress, const Round& round) {
    if (command == held.command.data())
        return;
    const auto run = [&](const char* line) {
        if (isNewPress || *line == '+' || *line == '-')
            round.listener.OnCommand(line);
    };
    RunBoundCommand(held.command.data(), NumberOf(held.slot, held.control), false, run);
    held.command[command.copy(held.command.data(), kMaxCommandLength)] = '\0';
    RunBoundCommand(held.command.data(), NumberOf(held.slot, held.control), true, run);
}

}  // namespace hli
