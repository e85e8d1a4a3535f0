// The two ways in which the program fails. main() prints the message and turns each into its exit status.
#pragma once

#include <stdexcept>

namespace hli {

// An expectation or a comparison did not hold: exit status 1.
struct Mismatch : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Bad input, or output that could not be written: exit status 2. The message names the file and the cause.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace hli
