// What each button, hat and zone does, in a player's words.
#pragma once

#include "tools/host/console.h"
#include "tools/play/client_controls.h"

namespace hli::play {

struct NamedCommand {
    const char* command;
    const char* name;
};

// Those that a game knows too, for the panel to offer.
const std::vector<NamedCommand>& UsualCommands();
// The command itself, if it has no name.
std::string NameOfCommand(std::string_view command);

// Such as "button 3", "hat up" or a gamepad's "left trigger". The device is null while it is unplugged.
std::string NameOfControl(const hli_binding& binding, const hli_device* device);
// Null while it is unplugged.
const hli_device* DeviceOf(const hli_binding& binding, const std::vector<hli_device>& devices);
std::string NameOfDevice(const hli_binding& binding, const hli_device* device);

struct Job {
    // The player's hlinput.cfg, a built-in layout, or the console's bind of a JOY or AUX key.
    enum class Source { Player, Layout, Key };

    hli_binding binding;
    Source source;
};

// Each button and each direction of each hat, with no command, and with a value of 1 if it is down.
std::vector<hli_binding> PressableControls(const std::vector<hli_device>& devices);

bool IsSameControl(const hli_binding& a, const hli_binding& b);

// Those that are in force, by device and control.
std::vector<Job> JobsOf(const ClientControls& controls, const Console& console);

}  // namespace hli::play
