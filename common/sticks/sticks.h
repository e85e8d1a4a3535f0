// The devices and the bindings, and which axis therefore does what.
#pragma once

#include <vector>

#include "common/look/mode.h"
#include "common/sticks/bindings.h"

namespace hli {

struct Route {
    int slot;
    AxisUse use;
};

// Changes allocate and match names, so that a frame need not.
class Sticks {
public:
    int Plug(const DeviceInfo& info, const Controls& controls);
    void Unplug(int slot);
    void Update(int slot, const Controls& controls) { devices_[slot].Update(controls); }
    void SetBindings(Bindings bindings);

    const DeviceSet& Devices() const { return devices_; }
    const Bindings& Bound() const { return bindings_; }

    // In flight, devices with no bindings add their layouts.
    const std::vector<Route>& Routes(Mode mode) const { return mode == Mode::Flight ? flightRoutes_ : routes_; }
    bool RoutesAGamepad(Mode mode) const;

    // The device that each of Bound().presses listens to, or DeviceSet::kNone.
    int SlotOfPress(std::size_t press) const { return pressSlots_[press]; }
    bool HasPress(int slot, int index, int hatDirection) const;

    // The one device that the joy* cvars read: as in stock the first gamepad, or else the first stick.
    int StockSlot(Mode mode, bool withGamepads) const;

private:
    void Resolve();
    void AddLayouts(const std::bitset<DeviceSet::kSlots>& bound);

    DeviceSet devices_;
    Bindings bindings_;
    std::vector<Route> routes_;
    std::vector<Route> flightRoutes_;
    std::vector<int> pressSlots_;

    struct StockCandidate {
        int slot;
        bool hasLayout;
    };
    std::vector<StockCandidate> stockCandidates_;  // best first
};

}  // namespace hli
