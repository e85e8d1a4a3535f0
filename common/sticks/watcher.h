// Notices which control a player moves.
#pragma once

#include <optional>

#include "common/sticks/bindings.h"

namespace hli {

// It goes by change, because a toe brake or a throttle rests far from the centre. It does not allocate.
class Watcher {
public:
    struct Axis {
        int slot;
        int axis;

        bool operator==(const Axis& other) const { return slot == other.slot && axis == other.axis; }
    };

    struct Press {
        int slot;
        Control control;
    };

    // Takes the controls as they are now to be at rest.
    void Rest(const DeviceSet& devices);
    // Call it for each change of the devices. Returns a button or hat that has gone down since the last call.
    std::optional<Press> Follow(const DeviceSet& devices);

    // The axis that is furthest from its rest, once that is far enough to be meant.
    template <typename IsSkipped>
    std::optional<Axis> Moved(const DeviceSet& devices, const IsSkipped& isSkipped) const {
        std::optional<Axis> moved;
        int furthest = kDeliberateMove;
        for (const int slot : devices) {
            for (int axis = 0; axis < devices[slot].info.axisCount && IsWatched(devices[slot]); ++axis) {
                const int change = std::abs(Change(devices, {slot, axis}));
                if (change > furthest && !isSkipped(Axis{slot, axis})) {
                    furthest = change;
                    moved = {slot, axis};
                }
            }
        }
        return moved;
    }

    int Change(const DeviceSet& devices, Axis axis) const {
        return ValueOf(devices[axis.slot], axis.axis) - Travel(axis).centre;
    }
    // The rest, and the furthest that the axis has been each way since.
    const Calibration& Travel(Axis axis) const {
        return seen_[static_cast<std::size_t>(axis.slot)].travels[static_cast<std::size_t>(axis.axis)];
    }
    void RestAgain(const DeviceSet& devices, Axis axis);
    // Its first report was a leap from 0, which may have been a move, or only news of where it rests.
    bool HasLeapt(Axis axis) const {
        return seen_[static_cast<std::size_t>(axis.slot)].leaps[static_cast<std::size_t>(axis.axis)] != 0;
    }

    static constexpr int kDeliberateMove = 12000;

private:
    struct Seen {
        int pluggedAt = 0;
        Controls controls;
        std::array<Calibration, kMaxAxes> travels{};
        std::bitset<kMaxAxes> unknown;
        std::array<int, kMaxAxes> leaps{};  // the way of each one's leap, or 0
    };

    static bool IsWatched(const Device& device) { return device.IsPresent() && !device.isKeyboardOrMouse; }
    static int ValueOf(const Device& device, int axis) {
        return device.info.IsTrigger(axis) && !device.HasMoved(axis) ? 0 : device.controls.Axis(axis);
    }
    static void FollowAxes(const Device& device, Seen& seen);
    void Rest(const DeviceSet& devices, int slot);

    std::array<Seen, DeviceSet::kSlots> seen_;
};

}  // namespace hli
