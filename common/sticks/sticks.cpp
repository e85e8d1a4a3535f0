#include "common/sticks/sticks.h"

#include <algorithm>

#include "common/sticks/layouts.h"

namespace hli {

namespace {

std::size_t At(int slot) { return static_cast<std::size_t>(slot); }

bool HasShiftedAxis(const Wiring& wiring, int slot, int axis) {
    return std::any_of(wiring.axes.begin(), wiring.axes.end(), [&](const Route& route) {
        return route.condition.shift && route.slot == slot && route.use.axis == axis;
    });
}

void AddLayoutButtons(Wiring& wiring, int slot, const DeviceInfo& info) {
    const auto add = [&](const Control& control, const char* command) {
        if (!wiring.Find(slot, control))
            wiring.presses.push_back({slot, control, command, {When::Flight}, true});
    };
    add({Control::Kind::Button, 0}, "+attack");
    constexpr std::array kGlances{"+hli_headup", "+hli_headright", "+hli_headdown", "+hli_headleft"};
    for (int direction = 0; direction < kHatDirectionCount && info.hatCount > 0; ++direction)
        add({Control::Kind::Hat, 0, direction}, kGlances[At(direction)]);
}

}  // namespace

const PressRoute* Wiring::Find(int slot, const Control& control) const {
    const auto found = std::find_if(presses.begin(), presses.end(), [&](const PressRoute& route) {
        return route.slot == slot && route.control == control;
    });
    return found == presses.end() ? nullptr : &*found;
}

int Sticks::Plug(const DeviceInfo& info, const Controls& controls) {
    const int slot = devices_.Plug(info, controls);
    Resolve();
    return slot;
}

void Sticks::Unplug(int slot) {
    devices_.Unplug(slot);
    Resolve();
}

void Sticks::SetBindings(Bindings bindings) {
    bindings_ = std::move(bindings);
    Resolve();
}

bool Sticks::HasLayout(int slot) const { return withLayout_[At(slot)]; }

bool Sticks::UsesLayout(int slot) const {
    return devices_[slot].IsPresent() && !withoutLayoutAxes_[At(slot)] && HasLayout(slot);
}

bool Sticks::IsListed(int slot, const std::vector<DevicePattern>& patterns) const {
    return std::any_of(patterns.begin(), patterns.end(),
                       [&](const DevicePattern& pattern) { return devices_.Find(pattern) == slot; });
}

void Sticks::Resolve() {
    ++revision_;
    withoutLayoutAxes_.reset();
    for (const int slot : devices_)
        withLayout_[At(slot)] = !LayoutFor(devices_[slot].info).axes.empty();
    const auto find = [&](const DevicePattern& pattern, bool replacesLayout) {
        const int slot = devices_.Find(pattern);
        if (slot != DeviceSet::kNone && replacesLayout)
            withoutLayoutAxes_.set(At(slot));
        return slot;
    };
    axisSlots_.clear();
    for (const AxisBinding& binding : bindings_.axes)
        axisSlots_.push_back(find(binding.device, ReplacesLayout(binding.condition)));
    pressSlots_.clear();
    for (const PressBinding& binding : bindings_.presses)
        pressSlots_.push_back(devices_.Find(binding.device));
    for (const DevicePattern& device : bindings_.withoutLayout)
        find(device, true);
    ApplyCalibrations();

    for (std::size_t index = 0; index < wirings_.size(); ++index) {
        Wiring wiring;
        WireBindings(wiring, index >= 2, index % 2 != 0);
        WireLayouts(wiring, index >= 2, index % 2 != 0);
        ChooseStockDevices(wiring);
        wirings_[index] = std::move(wiring);
    }
}

void Sticks::ApplyCalibrations() {
    for (const int slot : devices_)
        devices_[slot].calibrations = {};
    for (const AxisCalibration& calibration : bindings_.calibrations) {
        if (const int slot = devices_.Find(calibration.device); slot != DeviceSet::kNone)
            devices_[slot].calibrations[At(calibration.axis)] = calibration.ends;
    }
}

// Shifted bindings go first, and then the newest, since two patterns can name one device and a control counts once.
void Sticks::WireBindings(Wiring& wiring, bool flight, bool shift) const {
    for (const bool shifted : {true, false}) {
        const auto applies = [&](int slot, const Condition& condition) {
            return slot != DeviceSet::kNone && condition.AppliesIn(flight) && condition.shift == shifted &&
                   (shift || !shifted);
        };
        for (std::size_t i = axisSlots_.size(); i-- > 0;) {
            const int slot = axisSlots_[i];
            const AxisBinding& binding = bindings_.axes[i];
            const auto isSame = [&](const Route& route) {
                return route.slot == slot && route.use.action == binding.use.action &&
                       route.use.axis == binding.use.axis;
            };
            if (applies(slot, binding.condition) && std::none_of(wiring.axes.begin(), wiring.axes.end(), isSame) &&
                (shifted || !HasShiftedAxis(wiring, slot, binding.use.axis)))
                wiring.axes.push_back({slot, binding.use, binding.condition});
        }
        for (std::size_t i = pressSlots_.size(); i-- > 0;) {
            const PressBinding& binding = bindings_.presses[i];
            if (applies(pressSlots_[i], binding.condition) && !wiring.Find(pressSlots_[i], binding.control))
                wiring.presses.push_back({pressSlots_[i], binding.control, binding.command, binding.condition});
        }
    }
    std::reverse(wiring.axes.begin(), wiring.axes.end());
}

void Sticks::WireLayouts(Wiring& wiring, bool flight, bool shift) const {
    std::vector<std::pair<int, Layout>> layouts;
    bool hasThrottle = std::any_of(wiring.axes.begin(), wiring.axes.end(),
                                   [](const Route& route) { return route.use.action == Action::Throttle; });
    for (const int slot : devices_) {
        Layout layout = LayoutFor(devices_[slot].info);
        if (!devices_[slot].IsPresent() || !Condition{layout.when}.AppliesIn(flight))
            continue;
        if (layout.hasTrigger && !IsListed(slot, bindings_.withoutLayout))
            AddLayoutButtons(wiring, slot, devices_[slot].info);
        if (!withoutLayoutAxes_[At(slot)]) {
            hasThrottle = hasThrottle || (layout.isThrottleUnit && !layout.axes.empty());
            layouts.emplace_back(slot, std::move(layout));
        }
    }
    for (const auto& [slot, layout] : layouts) {
        for (const AxisUse& use : layout.axes) {
            // A stick's own little lever gives way to a separate throttle.
            const bool givesWay = use.action == Action::Throttle && !layout.isThrottleUnit && hasThrottle;
            if (!givesWay && !(shift && HasShiftedAxis(wiring, slot, use.axis)))
                wiring.axes.push_back({slot, use, {layout.when}, true});
        }
    }
    for (const Route& route : wiring.axes) {
        wiring.routed.set(At(route.slot));
        wiring.routesAGamepad |= devices_[route.slot].info.IsGamepad();
    }
}

void Sticks::ChooseStockDevices(Wiring& wiring) const {
    // A device of no known kind may be a keyboard or an LED controller, so it comes last.
    std::vector<std::pair<int, int>> ranked;
    for (const int slot : devices_) {
        const DeviceInfo& info = devices_[slot].info;
        const Layout layout = LayoutFor(info);
        const bool isBound = wiring.routed[At(slot)] && (withoutLayoutAxes_[At(slot)] || layout.axes.empty());
        if (devices_[slot].IsPresent() && layout.steers && info.axisCount > 0 && !isBound)
            ranked.emplace_back(info.IsGamepad() ? 0 : layout.axes.empty() ? 2 : 1, slot);
    }
    std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.first < b.first; });

    // The next one does not stand in for a device that is flying by its layout.
    const auto firstFrom = [&](int leastRank) {
        const auto found =
            std::find_if(ranked.begin(), ranked.end(), [&](const auto& entry) { return entry.first >= leastRank; });
        return found == ranked.end() || wiring.routed[At(found->second)] ? DeviceSet::kNone : found->second;
    };
    wiring.stockSlot = firstFrom(0);
    wiring.stockSlotWithoutGamepads = firstFrom(1);
}

}  // namespace hli
