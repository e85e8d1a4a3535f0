// hlinput check: what differs between two builds of a mod's client.
#pragma once

#include <ostream>
#include <string>

#include "tools/host/host.h"

namespace hli {

// Writes a line for each difference, and then throws a Mismatch if there is any. What hlinput adds is no difference.
void CheckClients(const std::string& oldClient, const std::string& newClient, EngineKind engine, std::ostream& report);

}  // namespace hli
