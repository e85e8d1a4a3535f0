#pragma once

#include "common/sticks/sticks.h"

namespace hli {

// For a person: each device with its live values and what it does in flight, and then the bindings.
std::string Report(const Sticks& sticks);

}  // namespace hli
