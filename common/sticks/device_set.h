// The devices that are plugged in, and how a binding names one of them.
#pragma once

#include <optional>

#include "common/sticks/device.h"

namespace hli {

// Part of a name, a VID:PID, or a VID:PID and a whole name, and which of the devices that match it: "T.16000M#2".
struct DevicePattern {
    // Gamepads share one layout and no part of a name.
    static constexpr std::string_view kAnyGamepad = "*gamepad";

    std::string text;
    int number = 1;
    bool isNumbered = false;  // even with 1

    static std::optional<DevicePattern> Parse(std::string_view word);
    std::string Quoted() const;
    std::string Word() const;
    bool IsAnyGamepad() const;
    bool Matches(const DeviceInfo& info) const;
    bool operator==(const DevicePattern& other) const;
};

// Unplugged devices stay on as history, because those that remain owe their numbers to them.
class DeviceSet {
public:
    static constexpr int kSlots = 2 * kMaxDevices;
    static constexpr int kNone = -1;

    // The device's slot, or kNone if kMaxDevices are plugged in already.
    int Plug(const DeviceInfo& info, const Controls& controls);
    void Unplug(int slot);

    Device& operator[](int slot) { return slots_[static_cast<std::size_t>(slot)]; }
    const Device& operator[](int slot) const { return slots_[static_cast<std::size_t>(slot)]; }

    // A device takes the lowest number that no other match had when it was plugged in, and keeps it.
    int Find(const DevicePattern& pattern) const;
    // Only the pattern for any gamepad finds more than one.
    std::bitset<kSlots> FindAll(const DevicePattern& pattern) const;
    // A pattern that finds just this device.
    DevicePattern PatternFor(int slot) const;

    // The slots in use, present or not, in the order in which they were plugged in.
    const int* begin() const { return order_.data(); }
    const int* end() const { return order_.data() + used_; }

    int PresentCount() const { return present_; }
    // Whether any is for the hands or the feet, and is no keyboard or mouse.
    bool HasControls() const;
    bool AnyIsInUse() const;
    int PlugEvents() const { return plugEvents_; }

private:
    int ReuseSlot();

    std::array<Device, kSlots> slots_;
    std::array<int, kSlots> order_{};
    int used_ = 0;
    int present_ = 0;
    int plugEvents_ = 0;
};

}  // namespace hli
