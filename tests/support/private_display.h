// Linux only. Needs Xvfb, xdotool, iproute2, util-linux, and the right to make user namespaces.
#pragma once

#include "tests/support/background_process.h"

namespace hli::test {

// An Xvfb in a network namespace of its own, which has loopback and nothing else. Display numbers and ports are
// private to it, so tests can run side by side.
class PrivateDisplay {
public:
    PrivateDisplay(const std::filesystem::path& logFolder, int width, int height);

    // The words that run a command on this display and network. It dies with the test, even if that crashes.
    Words Inside(const Words& command) const;

    // Returns when the server has the events.
    void Xdotool(const Words& arguments) const;

private:
    std::filesystem::path logFolder_;
    BackgroundProcess server_;
    std::string display_;
};

}  // namespace hli::test
