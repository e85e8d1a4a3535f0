#include "common/sticks/learner.h"

#include <cstdlib>

namespace hli {

void Learner::Start(Action action, const DeviceSet& devices) {
    action_ = action;
    waited_ = 0;
    plugEventsAtStart_ = devices.PlugEvents();
    for (const int slot : devices)
        atStart_[static_cast<std::size_t>(slot)] = devices[slot].controls;
}

std::optional<AxisBinding> Learner::Moved(const DeviceSet& devices) {
    constexpr int kDeliberateMove = 12000;
    int furthest = kDeliberateMove;
    int bestSlot = DeviceSet::kNone;
    int bestAxis = 0;
    for (const int slot : devices) {
        const Device& device = devices[slot];
        const Controls& before =
            device.pluggedAt > plugEventsAtStart_ ? device.atPlugIn : atStart_[static_cast<std::size_t>(slot)];
        for (int axis = 0; axis < device.info.axisCount && device.IsPresent(); ++axis) {
            const int change = std::abs(device.controls.Axis(axis) - before.Axis(axis));
            // The player may only now be letting go of the axis that they showed last.
            const int outward = before.Axis(axis) < 0 ? -device.controls.Axis(axis) : device.controls.Axis(axis);
            const bool springsBack = lastLearned_ == std::pair{slot, axis} && outward > -kDeliberateMove &&
                                     outward < std::abs(before.Axis(axis));
            if (change > furthest && !springsBack) {
                furthest = change;
                bestSlot = slot;
                bestAxis = axis;
            }
        }
    }
    if (!action_ || bestSlot == DeviceSet::kNone)
        return std::nullopt;

    lastLearned_ = {bestSlot, bestAxis};
    // A throttle's lowest value is full thrust, and that is where a trigger rests.
    const bool invert = *action_ == Action::Throttle && devices[bestSlot].info.IsTrigger(bestAxis);
    return AxisBinding{devices.PatternFor(bestSlot), {*action_, bestAxis, invert}};
}

}  // namespace hli
