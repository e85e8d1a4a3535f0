#include "common/sticks/sticks.h"

#include <algorithm>
#include <iterator>

#include "common/sticks/layouts.h"

namespace hli {

namespace {

std::size_t At(int slot) { return static_cast<std::size_t>(slot); }

bool HasShiftedAxis(const Wiring& wiring, int slot, int axis) {
    return std::any_of(wiring.axes.begin(), wiring.axes.end(), [&](const Route& route) {
        return route.condition.shift && route.slot == slot && route.use.axis == axis;
    });
}

void PairThumbSticks(Wiring& wiring, const DeviceSet& devices) {
    for (Route& route : wiring.axes) {
        route.hasPartner = devices[route.slot].info.IsThumbStick(route.use.axis) &&
                           std::any_of(wiring.axes.begin(), wiring.axes.end(), [&](const Route& other) {
                               return other.slot == route.slot && other.use.axis == (route.use.axis ^ 1);
                           });
    }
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
                       [&](const DevicePattern& pattern) { return devices_.FindAll(pattern).test(At(slot)); });
}

// A gamepad that has bindings by its number, as "*gamepad#2" has, is not just any gamepad.
std::vector<int> Sticks::SlotsOf(const DevicePattern& pattern) const {
    auto found = devices_.FindAll(pattern);
    const auto leaveOutNumbered = [&](const auto& bindings) {
        for (const auto& binding : bindings) {
            if (binding.device.number > 1 && SameIgnoringCase(binding.device.text, DevicePattern::kAnyGamepad))
                found &= ~devices_.FindAll(binding.device);
        }
    };
    if (pattern.IsAnyGamepad()) {
        leaveOutNumbered(bindings_.axes);
        leaveOutNumbered(bindings_.presses);
    }
    std::vector<int> slots;
    std::copy_if(devices_.begin(), devices_.end(), std::back_inserter(slots),
                 [&](int slot) { return found.test(At(slot)); });
    return slots;
}

void Sticks::Resolve() {
    ++revision_;
    withoutLayoutAxes_.reset();
    hasGamepad_ = devices_.Find({std::string(DevicePattern::kAnyGamepad)}) != DeviceSet::kNone;
    for (const int slot : devices_) {
        withLayout_[At(slot)] = !LayoutFor(devices_[slot].info).axes.empty();
        devices_[slot].isKeyboardOrMouse = devices_[slot].IsPresent() && IsKeyboardOrMouse(devices_[slot].info);
    }
    for (const DevicePattern& device : bindings_.withoutLayout)
        withoutLayoutAxes_ |= devices_.FindAll(device);
    axisSlots_.clear();
    for (std::size_t place = 0; place < bindings_.axes.size(); ++place) {
        for (const int slot : SlotsOf(bindings_.axes[place].device)) {
            axisSlots_.emplace_back(place, slot);
            if (ReplacesLayout(bindings_.axes[place].condition))
                withoutLayoutAxes_.set(At(slot));
        }
    }
    pressSlots_.clear();
    for (std::size_t place = 0; place < bindings_.presses.size(); ++place) {
        for (const int slot : SlotsOf(bindings_.presses[place].device))
            pressSlots_.emplace_back(place, slot);
    }
    ApplyCalibrations();

    for (std::size_t index = 0; index < wirings_.size(); ++index) {
        Wiring wiring;
        WireBindings(wiring, index >= 2, index % 2 != 0);
        WireLayouts(wiring, index >= 2, index % 2 != 0);
        ChooseStockDevices(wiring);
        PairThumbSticks(wiring, devices_);
        wirings_[index] = std::move(wiring);
    }
    MarkHeadTrackers();
}

// Besides OpenTrack's own device, a tracker shows by having no job but the head's.
void Sticks::MarkHeadTrackers() {
    for (const int slot : devices_) {
        Device& device = devices_[slot];
        std::bitset<kMaxAxes> ofHead;
        bool hasOtherJobs = device.info.IsGamepad();
        for (const Wiring& wiring : wirings_) {
            for (const Route& route : wiring.axes) {
                if (route.slot == slot && TurnsHead(route.use.action))
                    ofHead.set(At(route.use.axis));
                else if (route.slot == slot)
                    hasOtherJobs = true;
            }
        }
        device.tracksHead = IsHeadTracker(device.info) ? ofHead.set() : hasOtherJobs ? ofHead.reset() : ofHead;
    }
}

void Sticks::ApplyCalibrations() {
    for (const int slot : devices_)
        devices_[slot].calibrations = {};
    for (const AxisCalibration& calibration : bindings_.calibrations) {
        for (const int slot : SlotsOf(calibration.device))
            devices_[slot].calibrations[At(calibration.axis)] = calibration.ends;
    }
}

// Shifted bindings go first, and then the newest, since two patterns can name one device and a control counts once.
void Sticks::WireBindings(Wiring& wiring, bool flight, bool shift) const {
    for (const bool shifted : {true, false}) {
        const auto applies = [&](const Condition& condition) {
            return condition.AppliesIn(flight) && condition.shift == shifted && (shift || !shifted);
        };
        for (std::size_t i = axisSlots_.size(); i-- > 0;) {
            const int slot = axisSlots_[i].second;
            const AxisBinding& binding = bindings_.axes[axisSlots_[i].first];
            const auto isSame = [&](const Route& route) {
                return route.slot == slot && route.use.action == binding.use.action &&
                       route.use.axis == binding.use.axis;
            };
            if (applies(binding.condition) && std::none_of(wiring.axes.begin(), wiring.axes.end(), isSame) &&
                (shifted || !HasShiftedAxis(wiring, slot, binding.use.axis)))
                wiring.axes.push_back({slot, binding.use, binding.condition});
        }
        for (std::size_t i = pressSlots_.size(); i-- > 0;) {
            const int slot = pressSlots_[i].second;
            const PressBinding& binding = bindings_.presses[pressSlots_[i].first];
            if (applies(binding.condition) && !wiring.Find(slot, binding.control))
                wiring.presses.push_back({slot, binding.control, binding.command, binding.condition});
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
                wiring.axes.push_back({slot, use, {layout.when}, true, layout.isGuess});
        }
    }
    for (const Route& route : wiring.axes) {
        wiring.routed.set(At(route.slot));
        wiring.routesAGamepad |= devices_[route.slot].info.IsGamepad();
    }
}

void Sticks::ChooseStockDevices(Wiring& wiring) const {
    // A device of no known kind may be an LED controller, so it comes last.
    std::vector<std::pair<int, int>> ranked;
    for (const int slot : devices_) {
        const DeviceInfo& info = devices_[slot].info;
        const Layout layout = LayoutFor(info);
        const bool isBound = wiring.routed[At(slot)] && (withoutLayoutAxes_[At(slot)] || layout.axes.empty());
        if (devices_[slot].IsPresent() && layout.steers && info.axisCount > 0 && !isBound &&
            !devices_[slot].isKeyboardOrMouse)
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
