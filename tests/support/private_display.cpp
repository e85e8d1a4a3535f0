#include "tests/support/private_display.h"

#include <regex>

namespace hli::test {
namespace {

Words DyingWithTest(const Words& command) { return Words{"setpriv", "--pdeathsig", "KILL"} + command; }

// Without a socket file in /tmp there is only the abstract socket, which belongs to the namespace and leaves no litter.
Words ServerCommand(int width, int height, Network network) {
    const std::string server = "exec Xvfb -displayfd 1 -nolisten unix -noreset -screen 0 " + std::to_string(width) +
                               "x" + std::to_string(height) + "x24";
    if (network == Network::Usual)
        return DyingWithTest({"sh", "-c", server});
    return Words{"unshare", "--map-root-user", "--net"} + DyingWithTest({"sh", "-c", "ip link set lo up && " + server});
}

}  // namespace

PrivateDisplay::PrivateDisplay(const std::filesystem::path& logFolder, int width, int height, Network network)
    : logFolder_(logFolder), network_(network), server_(ServerCommand(width, height, network), logFolder / "Xvfb.log") {
    WaitForNumber();
}

PrivateDisplay::PrivateDisplay(const std::filesystem::path& logFolder, int width, int height,
                               const PrivateDisplay& first)
    : logFolder_(logFolder),
      network_(first.network_),
      server_(first.OnItsNetwork(ServerCommand(width, height, Network::Usual)), logFolder / "Xvfb.log") {
    WaitForNumber();
}

void PrivateDisplay::WaitForNumber() {
    const std::regex numberLine("(^|\n)([0-9]+)\n");
    server_.WaitUntil(
        [&] {
            const std::string output = server_.Output();
            std::smatch match;
            if (std::regex_search(output, match, numberLine))
                display_ = ":" + match.str(2);
            return !display_.empty();
        },
        "the display's number");
}

Words PrivateDisplay::OnItsNetwork(const Words& command) const {
    const Words enter{"nsenter", "--target", std::to_string(server_.Id()), "--user", "--net", "--preserve-credentials"};
    return network_ == Network::Usual ? command : enter + command;
}

Words PrivateDisplay::Inside(const Words& command) const {
    return OnItsNetwork(
        DyingWithTest(Words{"env", "-u", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER=x11", "DISPLAY=" + display_} + command));
}

void PrivateDisplay::Xdotool(const Words& arguments) const {
    BackgroundProcess(Inside(Words{"xdotool"} + arguments), logFolder_ / "xdotool.log").WaitForSuccess();
}

}  // namespace hli::test
