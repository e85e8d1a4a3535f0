// The sticks' stage: bound axes and layouts, and then the stock joy* path.
#pragma once

#include "common/input/frame.h"
#include "common/input/stock_stick.h"
#include "common/sticks/sticks.h"

namespace hli {

struct StickAccess {
    bool withGamepads;      // not while the engine is reading them
    bool orbitsRightStick;  // a gamepad's right stick belongs to the camera
};

// What one axis gives its action: from -1 to 1 before its scale, and for a throttle from 0 to 1.
double Deflection(const Device& device, const AxisUse& use);

void IN_JoyMove(const FrameContext& frame, const Sticks& sticks, const StockAxisMap& stockMap, StickAccess access,
                Demand& demand);

// The turn that the gamepads' right sticks give the orbit camera.
Angles RightStickTurn(const FrameContext& frame, const Sticks& sticks);

}  // namespace hli
