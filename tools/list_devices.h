#pragma once

#include <ostream>

namespace hli {

// hlinput devices: what SDL sees, read by the client library's own code.
void ListDevices(std::ostream& out);

}  // namespace hli
