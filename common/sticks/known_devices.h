// Flight hardware that flies with no set-up. docs/hardware.md says how each layout was established.
#pragma once

#include <cstdint>
#include <optional>

namespace hli {

// A one-piece HOTAS is a Stick with a throttle axis.
enum class DeviceRole { Stick, Throttle, Pedals };

struct KnownAxis {
    int index = -1;       // the raw SDL joystick axis; -1 for none
    bool invert = false;  // the device's positive direction is not the action's: right, nose up, or idle
};

struct KnownLayout {
    KnownAxis roll, pitch, yaw, throttle;
};

struct KnownDevice {
    std::uint16_t vendor, product;
    const char* name;
    DeviceRole role;
    std::optional<KnownLayout> onLinux, onWindows;  // nothing where no source establishes the layout
    const char* source;
};

// Null for a device that is not in the table.
const KnownDevice* FindKnownDevice(std::uint16_t vendor, std::uint16_t product);

// One of 3Dconnexion's six-axis pucks, which all have one layout.
bool IsKnownPuck(std::uint16_t vendor, std::uint16_t product);

// The whole table: for (const KnownDevice& device : KnownDevices{})
struct KnownDevices {
    const KnownDevice* begin() const;
    const KnownDevice* end() const;
};

}  // namespace hli
