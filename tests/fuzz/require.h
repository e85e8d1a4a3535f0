#pragma once

#include <cstdlib>

namespace hli {

// libFuzzer reports the abort, with the input and the stack.
inline void Require(bool holds) {
    if (!holds)
        std::abort();
}

}  // namespace hli
