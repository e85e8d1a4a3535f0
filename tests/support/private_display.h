// Linux only. Needs Xvfb, xdotool and util-linux.
#pragma once

#include "tests/support/background_process.h"

namespace hli::test {

// LoopbackOnly is a network namespace, with ports of its own. It needs iproute2 and the right to make user namespaces.
enum class Network { Usual, LoopbackOnly };

// An Xvfb for one test, so that tests can run side by side.
class PrivateDisplay {
public:
    PrivateDisplay(const std::filesystem::path& logFolder, int width, int height, Network network);
    // A second display, on the first one's LoopbackOnly network.
    PrivateDisplay(const std::filesystem::path& logFolder, int width, int height, const PrivateDisplay& first);

    const std::string& Name() const { return display_; }

    // The words that run a command on this display and network. It dies with the test, even if that crashes.
    Words Inside(const Words& command) const;

    // Returns when the server has the events.
    void Xdotool(const Words& arguments) const;

private:
    void WaitForNumber();
    Words OnItsNetwork(const Words& command) const;

    std::filesystem::path logFolder_;
    Network network_;
    BackgroundProcess server_;
    std::string display_;
};

}  // namespace hli::test
