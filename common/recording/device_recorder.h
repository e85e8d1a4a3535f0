#pragma once

#include "common/recording/script_text.h"
#include "common/sticks/device_set.h"

namespace hli {

// Writes what has happened to the devices since the last call. The first call includes those that were unplugged
// long ago, to which the others owe their numbers.
class DeviceRecorder {
public:
    // Returns whether a device was plugged in.
    bool WritePlugEvents(const DeviceSet& devices, ScriptText& script);
    void WriteControls(const DeviceSet& devices, ScriptText& script);

private:
    void WriteAttach(int slot, const Device& device, ScriptText& script);

    int plugEvents_ = 0;
    std::array<Controls, DeviceSet::kSlots> written_{};
};

}  // namespace hli
