#include "common/sticks/sticks.h"

#include <algorithm>

#include "common/sticks/layouts.h"

namespace hli {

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
    // Room first, so that running out of memory cannot leave a press without its slot.
    pressSlots_.reserve(bindings.presses.size());
    bindings_ = std::move(bindings);
    Resolve();
}

void Sticks::Resolve() {
    std::bitset<DeviceSet::kSlots> bound;
    const auto find = [&](const DevicePattern& pattern) {
        const int slot = devices_.Find(pattern);
        if (slot != DeviceSet::kNone)
            bound.set(static_cast<std::size_t>(slot));
        return slot;
    };

    pressSlots_.clear();
    for (const PressBinding& press : bindings_.presses)
        pressSlots_.push_back(find(press.device));

    routes_.clear();
    for (const AxisBinding& binding : bindings_.axes) {
        const int slot = find(binding.device);
        if (slot == DeviceSet::kNone)
            continue;
        // Two patterns can name one device. Its axis still counts once, by the later binding.
        const auto same = std::find_if(routes_.begin(), routes_.end(), [&](const Route& route) {
            return route.slot == slot && route.use.action == binding.use.action && route.use.axis == binding.use.axis;
        });
        (same != routes_.end() ? *same : routes_.emplace_back()) = {slot, binding.use};
    }
    AddLayouts(bound);
}

void Sticks::AddLayouts(const std::bitset<DeviceSet::kSlots>& bound) {
    std::vector<std::pair<int, Layout>> layouts;
    bool hasThrottle = std::any_of(routes_.begin(), routes_.end(),
                                   [](const Route& route) { return route.use.action == Action::Throttle; });
    for (const int slot : devices_) {
        if (!devices_[slot].IsPresent() || bound[static_cast<std::size_t>(slot)])
            continue;
        const Layout& layout = layouts.emplace_back(slot, LayoutFor(devices_[slot].info)).second;
        hasThrottle = hasThrottle || (layout.isThrottleUnit && !layout.axes.empty());
    }

    flightRoutes_ = routes_;
    stockCandidates_.clear();
    for (const auto& [slot, layout] : layouts) {
        // A stick's own little lever gives way to a separate throttle.
        for (const AxisUse& use : layout.axes) {
            if (use.action != Action::Throttle || layout.isThrottleUnit || !hasThrottle)
                flightRoutes_.push_back({slot, use});
        }
        if (layout.steers && devices_[slot].info.axisCount > 0)
            stockCandidates_.push_back({slot, !layout.axes.empty()});
    }

    // A device of no known kind may be a keyboard or an LED controller, so it comes last.
    const auto rank = [this](const StockCandidate& candidate) {
        return devices_[candidate.slot].info.IsGamepad() ? 0 : candidate.hasLayout ? 1 : 2;
    };
    std::stable_sort(stockCandidates_.begin(), stockCandidates_.end(),
                     [&](const StockCandidate& a, const StockCandidate& b) { return rank(a) < rank(b); });
}

bool Sticks::RoutesAGamepad(Mode mode) const {
    return std::any_of(Routes(mode).begin(), Routes(mode).end(),
                       [this](const Route& route) { return devices_[route.slot].info.IsGamepad(); });
}

bool Sticks::HasPress(int slot, int index, int hatDirection) const {
    for (std::size_t i = 0; i < pressSlots_.size(); ++i) {
        const PressBinding& press = bindings_.presses[i];
        if (pressSlots_[i] == slot && press.index == index && press.hatDirection == hatDirection)
            return true;
    }
    return false;
}

int Sticks::StockSlot(Mode mode, bool withGamepads) const {
    for (const StockCandidate& candidate : stockCandidates_) {
        // The next one does not stand in for a device that is flying by its layout.
        if (withGamepads || !devices_[candidate.slot].info.IsGamepad())
            return mode == Mode::Flight && candidate.hasLayout ? DeviceSet::kNone : candidate.slot;
    }
    return DeviceSet::kNone;
}

}  // namespace hli
