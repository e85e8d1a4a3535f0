// What each button, hat and zone does in the sandbox, for its list of keys.
#pragma once

#include "tools/host/console.h"
#include "tools/play/client_controls.h"

namespace hli::play {

std::string_view NameOfJob(std::string_view command);
std::string NameOf(const hli_binding& binding, const hli_device& device);

// Those in force, by device and control: the player's, a layout's, and the console's binds of JOY and AUX keys.
std::vector<hli_binding> JobsOf(const ClientControls& controls, const Console& console);

}  // namespace hli::play
