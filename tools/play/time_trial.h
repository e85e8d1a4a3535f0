// Runs through the gates, one after another, against the best time.
#pragma once

#include "tools/play/best_times.h"
#include "tools/play/gate_run.h"

namespace hli::play {

class TimeTrial {
public:
    struct Result {
        double seconds;
        bool isBest;
    };

    explicit TimeTrial(const std::filesystem::path& folder) : times_(folder) {}

    // Throws a Failure, after which it goes on with no earlier times.
    void LoadTimes() { times_.Load(); }

    // Follows one frame's move. Each set of rules has its own best time, so a change of them ends a run. Throws a
    // Failure if a best time cannot be saved.
    void Follow(const Vec3& from, const Vec3& to, double seconds, const std::string& rules);
    void Abandon() { run_ = {}; }

    const GateRun& Run() const { return run_; }
    std::optional<double> Best() const { return times_.Find(rules_); }
    const std::optional<Result>& Latest() const { return latest_; }

private:
    GateRun run_;
    BestTimes times_;
    std::string rules_;
    std::optional<Result> latest_;
};

}  // namespace hli::play
