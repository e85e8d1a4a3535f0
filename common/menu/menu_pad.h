// Works the menu from a gamepad's d-pad, A and B, or from a stick's hat and first two buttons. The axes stay free, so
// that the player can watch them.
#pragma once

#include "common/menu/rows.h"
#include "common/sticks/device_set.h"

namespace hli {

class MenuPad {
public:
    struct News {
        MenuInput::Kind input = MenuInput::None;
        bool toggles = false;  // both thumbsticks have been clicked, which no game needs together
        bool hasGamepad = false;
    };

    // A direction that is held repeats.
    News Follow(const DeviceSet& devices, double seconds, bool listens);

private:
    unsigned held_ = 0;  // a bit for each kind of input, with None's for the two clicks
    MenuInput::Kind repeated_ = MenuInput::None;
    double untilRepeat_ = 0;
};

}  // namespace hli
