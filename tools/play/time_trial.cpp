#include "tools/play/time_trial.h"

namespace hli::play {

void TimeTrial::Follow(const Vec3& from, const Vec3& to, double seconds, const std::string& rules) {
    if (rules != rules_) {
        rules_ = rules;
        latest_.reset();
        Abandon();
    }
    const std::optional<double> time = run_.Follow(from, to, seconds);
    if (!time)
        return;
    const std::optional<double> best = Best();
    latest_ = {*time, !best || *time < *best};
    if (latest_->isBest)
        times_.Keep(rules_, *time);
}

}  // namespace hli::play
