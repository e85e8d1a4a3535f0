#pragma once

#include <algorithm>
#include <deque>
#include <utility>

#include "common/math/rotation.h"

namespace hli {

// A view saws if it turns back four times or more in a second, each time after a swing of 3 degrees or more.
class SawMeter {
public:
    void Add(const Quat& view, double time) {
        constexpr double kLeastSwing = 3;
        constexpr double kRest = 1e-3;
        const Vec3 turn = ToRotationVector(view * glm::conjugate(last_.value_or(view)));
        last_ = view;
        if (glm::length(turn) < kRest)
            return;
        if (glm::dot(turn, direction_) < 0) {
            if (std::exchange(swing_, 0) >= kLeastSwing)
                turnsBack_.push_back(time);
            while (!turnsBack_.empty() && turnsBack_.front() < time - 1)
                turnsBack_.pop_front();
            hasSawed_ |= turnsBack_.size() >= 4;
        }
        swing_ += glm::length(turn);
        direction_ = turn;
    }

    bool HasSawed() const { return hasSawed_; }

private:
    std::optional<Quat> last_;
    Vec3 direction_{0};
    double swing_ = 0;
    std::deque<double> turnsBack_;
    bool hasSawed_ = false;
};

}  // namespace hli
