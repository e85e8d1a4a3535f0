// A timed run through the airfield's gates. The clock starts at the first gate and stops at the last.
#pragma once

#include <optional>

#include "tools/gamedata/airfield.h"

namespace hli::play {

class GateRun {
public:
    // Follows one frame's straight move. Returns the run's time if that ends it. A gate counts only in its turn and its
    // direction, but the first always starts a new run.
    std::optional<double> Follow(const Vec3& from, const Vec3& to, double seconds);

    bool IsRunning() const { return next_ > 0; }
    std::size_t NextGate() const { return next_; }
    double Seconds() const { return seconds_; }

private:
    std::size_t next_ = 0;
    double seconds_ = 0;
};

}  // namespace hli::play
