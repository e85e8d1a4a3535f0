// The devices and the bindings, and which control therefore does what.
#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "common/sticks/bindings.h"

namespace hli {

struct Route {
    int slot;
    AxisUse use;
    Condition condition{};
    bool isBuiltIn = false;
    bool isGuess = false;     // nothing says that the axis is of the action's kind
    bool hasPartner = false;  // it is one of a thumb stick's two, and the other has a route too
};

struct PressRoute {
    int slot;
    Control control;
    std::string command;
    Condition condition{};
    bool isBuiltIn = false;  // it gives way to the player's bind of the control's key
};

// What is in force in flight or on foot, with or without +hli_shift.
struct Wiring {
    std::vector<Route> axes;
    std::vector<PressRoute> presses;
    std::bitset<DeviceSet::kSlots> routed;  // the devices that have an axis here
    bool routesAGamepad = false;
    // The one device that the joy* cvars read: as in stock the first gamepad, or else the first stick.
    int stockSlot = DeviceSet::kNone;
    int stockSlotWithoutGamepads = DeviceSet::kNone;

    const PressRoute* Find(int slot, const Control& control) const;
};

// An axis binding under this condition takes the place of its device's layout.
inline bool ReplacesLayout(const Condition& condition) { return condition.AppliesIn(true) && !condition.shift; }

// Changes allocate and match names, so that a frame need not.
class Sticks {
public:
    int Plug(const DeviceInfo& info, const Controls& controls);
    void Unplug(int slot);
    void Update(int slot, const Controls& controls) { devices_[slot].Update(controls); }
    void SetBindings(Bindings bindings);

    const DeviceSet& Devices() const { return devices_; }
    const Bindings& Bound() const { return bindings_; }
    const Wiring& Wired(bool flight, bool shift) const { return wirings_[(flight ? 2U : 0U) + (shift ? 1U : 0U)]; }
    // Changes with each device that comes or goes, and with the bindings.
    unsigned Revision() const { return revision_; }

    bool HasGamepad() const { return hasGamepad_; }
    bool HasLayout(int slot) const;
    bool UsesLayout(int slot) const;
    bool IsListed(int slot, const std::vector<DevicePattern>& patterns) const;

private:
    void Resolve();
    std::vector<int> SlotsOf(const DevicePattern& pattern) const;
    void MarkHeadTrackers();
    void ApplyCalibrations();
    void WireBindings(Wiring& wiring, bool flight, bool shift) const;
    void WireLayouts(Wiring& wiring, bool flight, bool shift) const;
    void ChooseStockDevices(Wiring& wiring) const;

    DeviceSet devices_;
    Bindings bindings_;
    std::array<Wiring, 4> wirings_;
    // Each binding's place in its list, with each device that it finds.
    std::vector<std::pair<std::size_t, int>> axisSlots_;
    std::vector<std::pair<std::size_t, int>> pressSlots_;
    std::bitset<DeviceSet::kSlots> withLayout_;
    std::bitset<DeviceSet::kSlots> withoutLayoutAxes_;
    unsigned revision_ = 0;
    bool hasGamepad_ = false;
};

}  // namespace hli
