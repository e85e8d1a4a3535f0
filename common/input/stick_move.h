// The sticks' stage: bound axes and layouts, the throttle and trim, and then the stock joy* path.
#pragma once

#include <array>

#include "common/input/frame.h"
#include "common/input/stock_stick.h"
#include "common/input/throttle.h"
#include "common/sticks/sticks.h"

namespace hli {

struct StickAccess {
    bool withGamepads;       // not while the engine is reading them
    bool rightStickIsTaken;  // a gamepad's, by the orbit camera or for flicks
    bool isRound = false;    // a thumb stick's dead zone
};

// What each action is asked for. Full deflection is 1, which a scale above 1 moves out.
class Deflections {
public:
    void Add(Action action, double deflection, double scale = 1) {
        const auto index = static_cast<std::size_t>(action);
        limits_[index] = std::max({limits_[index], 1.0, std::abs(scale)});
        sums_[index] += deflection;
    }
    double operator[](Action action) const {
        const auto index = static_cast<std::size_t>(action);
        return std::clamp(sums_[index], -limits_[index], limits_[index]);
    }

private:
    std::array<double, kActionCount> sums_{};
    std::array<double, kActionCount> limits_{};
};

// What one axis gives its action: from -1 to 1 before its scale, and for a throttle from 0 to 1.
double Deflection(const Device& device, const AxisUse& use);
Deflections ReadAxes(const DeviceSet& devices, const Wiring& wiring, StickAccess access);
// In degrees, with the engine's signs.
Angles HeadTurnOf(const Deflections& of);

// `throttle` takes the place of the levers' own. `maxSpeed` is the server's, or 0.
void BoundAxesMove(const FrameContext& frame, const Deflections& of, double throttle, double maxSpeed, Demand& demand);
void IN_JoyMove(const FrameContext& frame, const DeviceSet& devices, const Wiring& wiring, const StockAxisMap& stockMap,
                StickAccess access, Demand& demand);

// The turn that the gamepads' right sticks give the orbit camera.
Angles RightStickTurn(const FrameContext& frame, const Sticks& sticks);

}  // namespace hli
