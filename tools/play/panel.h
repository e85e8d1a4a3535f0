// The controls panel: axes, buttons, devices and feel.
#pragma once

#include "tools/play/axes_page.h"

namespace hli::play {

class Panel {
public:
    explicit Panel(Sandbox& sandbox) : sandbox_(sandbox), axes_(sandbox) {}

    // False if the player closes it.
    bool Draw();
    void StopLearning();

private:
    void DrawButtons();
    void DrawButtonLearning();
    void DrawDevices();
    void DrawFeel();

    Sandbox& sandbox_;
    AxesPage axes_;
    std::array<char, kMaxCommandLength + 1> command_{"+attack"};
    // The devices in the last frame, while a press is waited for.
    std::unique_ptr<DeviceSet> beforePress_;
};

}  // namespace hli::play
