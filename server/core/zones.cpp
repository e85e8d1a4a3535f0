#include "server/core/zones.h"

#include <algorithm>

#include "server/core/zone_switches.h"

namespace hli::server {
namespace {

// The engines widen a brush model's bounds by a unit.
ZoneBox BoxOf(const abi::entvars_t& vars) {
    const auto whole = [](float limit) {
        constexpr float kFarthest = ZoneBox::kFarthest;
        return std::abs(limit) < kFarthest ? static_cast<int>(std::lround(limit)) : 0;
    };
    ZoneBox box;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        box.mins[axis] = whole(vars.origin[axis] + vars.mins[axis] + 1);
        box.maxs[axis] = whole(vars.origin[axis] + vars.maxs[axis] - 1);
    }
    return box;
}

// Whether a grid of lines through the box, along each axis, stays inside the trigger's brushes.
bool FillsItsBox(const Zone& zone) {
    constexpr int kLines = 5;
    constexpr float kInset = 0.5F;
    const auto across = [&](std::size_t axis, int line) {
        const float length = static_cast<float>(zone.box.maxs[axis] - zone.box.mins[axis]) - 2 * kInset;
        return static_cast<float>(zone.box.mins[axis]) + kInset + length * static_cast<float>(line) / (kLines - 1);
    };
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (int line = 0; line < kLines * kLines; ++line) {
            const std::size_t second = (axis + 1) % 3;
            const std::size_t third = (axis + 2) % 3;
            abi::vec3_t start;
            abi::vec3_t end;
            start[axis] = across(axis, 0);
            end[axis] = across(axis, kLines - 1);
            start[second] = end[second] = across(second, line / kLines);
            start[third] = end[third] = across(third, line % kLines);
            abi::ServerTrace trace{};
            Engine().pfnTraceModel(start, end, 0, zone.trigger, &trace);
            if (trace.fAllSolid == 0)
                return false;
        }
    }
    return true;
}

}  // namespace

bool Zone::IsOnFor(abi::edict_t& player) const {
    return IsStillThere(*trigger, serialNumber) && IsSwitchedOn(*trigger, player);
}

bool Zone::Holds(const abi::edict_t& player) const {
    if (fillsBox)
        return true;
    abi::ServerTrace trace{};
    Engine().pfnTraceModel(player.v.origin, player.v.origin, HullNumberOf(player.v), trigger, &trace);
    return trace.fStartSolid != 0;
}

Zone* Zones::Add(abi::edict_t& trigger, const EntityKeys& keys) {
    if (count_ == kMost)
        return nullptr;
    Zone& zone = zones_[count_].emplace(
        Zone{&trigger, trigger.serialnumber, Engine().pfnIndexOfEdict(&trigger), BoxOf(trigger.v), 1, true, keys});
    for (std::size_t axis = 0; axis < 3; ++axis)
        zone.volume *= zone.box.maxs[axis] - zone.box.mins[axis];
    zone.fillsBox = FillsItsBox(zone);
    branches_[count_++].zone = &zone;
    return &zone;
}

void Zones::Index() { IndexRange(0, count_); }

void Zones::IndexRange(std::size_t first, std::size_t end) {
    if (first == end)
        return;
    ZoneBox bounds = branches_[first].zone->box;
    std::size_t longest = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (std::size_t index = first; index < end; ++index) {
            bounds.mins[axis] = std::min(bounds.mins[axis], branches_[index].zone->box.mins[axis]);
            bounds.maxs[axis] = std::max(bounds.maxs[axis], branches_[index].zone->box.maxs[axis]);
        }
        if (bounds.maxs[axis] - bounds.mins[axis] > bounds.maxs[longest] - bounds.mins[longest])
            longest = axis;
    }
    const auto centre = [&](const Branch& branch) {
        return branch.zone->box.mins[longest] + branch.zone->box.maxs[longest];
    };
    const std::size_t middle = (first + end) / 2;
    std::nth_element(branches_.data() + first, branches_.data() + middle, branches_.data() + end,
                     [&](const Branch& one, const Branch& other) { return centre(one) < centre(other); });
    branches_[middle].bounds = bounds;
    IndexRange(first, middle);
    IndexRange(middle + 1, end);
}

}  // namespace hli::server
