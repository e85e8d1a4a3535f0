// hli_learn: finds the axis that the player moves next.
#pragma once

#include "common/sticks/bindings.h"

namespace hli {

// It goes by change, because a toe brake or a throttle rests far from the centre.
class Learner {
public:
    static constexpr int kTimeOutSeconds = 10;

    void Start(Action action, const DeviceSet& devices);
    void Stop() { action_.reset(); }
    void Wait(double seconds) { waited_ += seconds; }

    bool IsListening() const { return action_.has_value(); }
    bool HasTimedOut() const { return waited_ > kTimeOutSeconds; }

    // The binding for the axis that has moved furthest, once one has moved far enough.
    std::optional<AxisBinding> Moved(const DeviceSet& devices);

private:
    std::optional<Action> action_;
    double waited_ = 0;
    int plugEventsAtStart_ = 0;
    std::pair<int, int> lastLearned_{DeviceSet::kNone, 0};  // its slot and axis
    std::array<Controls, DeviceSet::kSlots> atStart_;
};

}  // namespace hli
