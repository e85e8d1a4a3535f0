// The panel's changes, as console commands. The client runs them, and so it is the client that saves hlinput.cfg.
//
// A device's first binding replaces its built-in layout. So each change to such a device binds that layout first.
#pragma once

#include "common/sticks/sticks.h"

namespace hli::play {

struct AxisRow {
    AxisBinding binding;
    int slot;  // DeviceSet::kNone while the device is unplugged
    bool isBuiltIn;
};

// The bindings, and the layouts of the devices that have none.
std::vector<AxisRow> AxisRows(const Sticks& sticks);

// Takes the place of whatever else that axis did, and of that action's other axes on the device.
std::string CommandsToLearn(const Sticks& sticks, const AxisBinding& binding);
std::string CommandsToTune(const Sticks& sticks, const AxisBinding& binding);
std::string CommandsToRemove(const Sticks& sticks, const AxisBinding& binding);

std::string CommandsToLearn(const Sticks& sticks, const PressBinding& binding);
std::string CommandsToRemove(const Sticks& sticks, const PressBinding& binding);

// The button, or direction of a hat, that is down now and was not before. Its command is empty.
std::optional<PressBinding> NewPress(const DeviceSet& before, const DeviceSet& now);

}  // namespace hli::play
