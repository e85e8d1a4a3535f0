// Those who hear the events of hli_controls. They outlive the client, so as to hear of its start.
#pragma once

#include <string_view>

#include "client/controls.h"

namespace hli {

// False if there is no room.
bool AddListener(hli_listener listener, void* context);
void RemoveListener(hli_listener listener, void* context);

// Returns whether a listener wants the text kept out of the console. It does not allocate.
bool TellListeners(int type, std::string_view text, const hli_binding* binding);

}  // namespace hli
