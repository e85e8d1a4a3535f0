// The time between a sensor's samples, where they carry no time of their own.
#pragma once

#include <cmath>

namespace hli {

// An old SDL claims one rate for a kind of gamepad, though Bluetooth may send four times as many. Its own clock says
// only when the engine fetched a sample, so that is good for a mean.
class SampleClock {
public:
    // The claimed rate is 0 if there is none.
    double Next(double secondsSinceLastFetch, double claimedRate) {
        constexpr double kLongestGap = 0.25, kLeastToJudgeBy = 0.25, kNearEnough = 0.25;
        if (secondsSinceLastFetch < kLongestGap) {
            seconds_ += secondsSinceLastFetch;
            ++samples_;
        }
        if (seconds_ < kLeastToJudgeBy)
            return claimedRate > 0 ? 1 / claimedRate : secondsSinceLastFetch;
        const double mean = seconds_ / samples_;
        return std::abs(mean * claimedRate - 1) < kNearEnough ? 1 / claimedRate : mean;
    }

private:
    double seconds_ = 0;
    double samples_ = 0;
};

}  // namespace hli
