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
    const int now = devices[axis.slot].controls.Axis(axis.axis);
    seen_[static_cast<std::size_t>(axis.slot)].travels[static_cast<std::size_t>(axis.axis)] = {now, now, now};
}

std::optional<Watcher::Press> Watcher::Follow(const DeviceSet& devices) {
    std::optional<Press> press;
    for (const int slot : devices) {
        const Device& device = devices[slot];
        Seen& seen = seen_[static_cast<std::size_t>(slot)];
        if (!device.IsPresent())
            continue;
        if (seen.pluggedAt != device.pluggedAt)
            Rest(devices, slot);
        for (int axis = 0; axis < device.info.axisCount; ++axis) {
            Calibration& travel = seen.travels[static_cast<std::size_t>(axis)];
            travel = {std::min(travel.min, device.controls.Axis(axis)), travel.centre,
                      std::max(travel.max, device.controls.Axis(axis))};
        }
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
