#include "common/sticks/watcher.h"

#include <algorithm>

namespace hli {

void Watcher::Rest(const DeviceSet& devices) {
    for (const int slot : devices)
        Rest(devices, slot);
}

void Watcher::Rest(const DeviceSet& devices, int slot) {
    Seen& seen = seen_[static_cast<std::size_t>(slot)];
    seen.pluggedAt = devices[slot].pluggedAt;
    seen.controls = devices[slot].controls;
    for (int axis = 0; axis < devices[slot].info.axisCount; ++axis)
        RestAgain(devices, {slot, axis});
}

void Watcher::RestAgain(const DeviceSet& devices, Axis axis) {
    const Device& device = devices[axis.slot];
    Seen& seen = seen_[static_cast<std::size_t>(axis.slot)];
    const auto at = static_cast<std::size_t>(axis.axis);
    const int now = ValueOf(device, axis.axis);
    seen.travels[at] = {now, now, now};
    seen.unknown[at] = !device.info.IsGamepad() && !device.HasMoved(axis.axis) && device.StartedCentred(axis.axis);
    seen.leaps[at] = 0;
}

// A hand moves an axis by degrees, so a leap from 0 is its driver's first true word. It comes as a pedal leaves its
// end, or for all axes together when any control moves. A lone leap to a stop can also be a switch's, so that one
// counts as a move, unless the axis goes across and comes back to the same end.
void Watcher::FollowAxes(const Device& device, Seen& seen) {
    int changed = 0;
    for (int axis = 0; axis < device.info.axisCount; ++axis)
        changed +=
            seen.unknown[static_cast<std::size_t>(axis)] && device.controls.Axis(axis) != seen.controls.Axis(axis);

    for (int axis = 0; axis < device.info.axisCount; ++axis) {
        const auto at = static_cast<std::size_t>(axis);
        const int now = ValueOf(device, axis);
        Calibration& travel = seen.travels[at];
        if (seen.unknown[at] && std::abs(now) > kDeliberateMove) {
            if (changed > 1 || Device::HasJustLeftAnEnd(now))
                travel = {now, now, now};
            else
                seen.leaps[at] = now > 0 ? 1 : -1;
        }
        seen.unknown[at] = seen.unknown[at] && !device.HasMoved(axis);
        travel = {std::min(travel.min, now), travel.centre, std::max(travel.max, now)};
        if (seen.leaps[at] != 0 && travel.min < -kDeliberateMove && travel.max > kDeliberateMove)
            travel.centre = now * seen.leaps[at] > Device::kNearEnd ? now : device.atPlugIn.Axis(axis);
    }
}

std::optional<Watcher::Press> Watcher::Follow(const DeviceSet& devices) {
    std::optional<Press> press;
    for (const int slot : devices) {
        const Device& device = devices[slot];
        Seen& seen = seen_[static_cast<std::size_t>(slot)];
        if (!IsWatched(device))
            continue;
        if (seen.pluggedAt != device.pluggedAt)
            Rest(devices, slot);
        FollowAxes(device, seen);
        for (int button = 0; button < device.info.buttonCount; ++button) {
            if (device.controls.IsDown(button) && !seen.controls.IsDown(button))
                press = {slot, {Control::Kind::Button, button}};
        }
        for (int place = 0; place < device.info.hatCount * kHatDirectionCount; ++place) {
            const Control hat{Control::Kind::Hat, place / kHatDirectionCount, place % kHatDirectionCount};
            if (device.controls.IsPushed(hat.index, hat.hatDirection) &&
                !seen.controls.IsPushed(hat.index, hat.hatDirection))
                press = {slot, hat};
        }
        seen.controls = device.controls;
    }
    return press;
}

}  // namespace hli
