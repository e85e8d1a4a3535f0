#include "tools/play/gate_run.h"

#include <algorithm>
#include <utility>

namespace hli::play {
namespace {

using gamedata::airfield::Gate;
using gamedata::airfield::kGates;

// The share of the move that comes before the gate, so that a time does not depend on the frame rate.
std::optional<double> Crossing(const Gate& gate, const Vec3& from, const Vec3& to) {
    const double before = glm::dot(from - gate.centre, gate.direction);
    const double after = glm::dot(to - gate.centre, gate.direction);
    if (before >= 0 || after < 0)
        return std::nullopt;
    const double share = before / (before - after);
    const Vec3 off = from + (to - from) * share - gate.centre;
    if (std::max({std::abs(off.x), std::abs(off.y), std::abs(off.z)}) > Gate::kHalfSide)
        return std::nullopt;
    return share;
}

}  // namespace

std::optional<double> GateRun::Follow(const Vec3& from, const Vec3& to, double seconds) {
    if (const auto share = Crossing(kGates.front(), from, to)) {
        next_ = 1;
        seconds_ = (1 - *share) * seconds;
        return std::nullopt;
    }
    if (!IsRunning())
        return std::nullopt;

    seconds_ += seconds;
    const auto share = Crossing(kGates.at(next_), from, to);
    if (!share || ++next_ < kGates.size())
        return std::nullopt;
    next_ = 0;
    return std::exchange(seconds_, 0) - (1 - *share) * seconds;
}

}  // namespace hli::play
