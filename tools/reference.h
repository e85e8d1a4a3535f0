#pragma once

#include <string>

namespace hli {

// docs/reference.md, from the tables that the client registers.
std::string ReferencePage();

}  // namespace hli
