// Takes a ship past the edge that it has clipped, with no loss of speed: over a step, round a door frame, into a vent.
#pragma once

#include "common/craft/craft.h"

namespace hli {

// For one command.
class Slip final : public WayPast {
public:
    Slip(const Tracer& world, const Physics& physics, const Thrust& thrust);

    // At most 6 traces, and once in a command 40 more. A plain face costs at most 2.
    bool Take(Body& body, const Trace& face, const Vec3& travel) override;

    // How far it has moved the body so far.
    const Vec3& Shift() const { return shift_; }

private:
    // A face, with two directions along it. On a wall the first leads up.
    struct Obstacle {
        Trace face;
        std::array<Vec3, 2> axes;
        Vec3 heading;
    };
    using Gaps = std::array<std::optional<Vec3>, 2>;

    bool PassesUnderDucked(const Obstacle& obstacle) const;
    Gaps GapsIn(const Obstacle& obstacle, Hull hull) const;
    std::optional<Vec3> WayThrough(const Obstacle& obstacle, const Gaps& gaps, Hull hull);
    std::optional<Vec3> ShiftInto(const Obstacle& obstacle, const Vec3& gap, Hull hull) const;
    std::optional<Vec3> ShiftAlong(const Obstacle& obstacle, const Vec3& reach, const Collider& collider) const;
    double Reach(const Vec3& axis, Hull hull) const;
    double Room(const Vec3& point, const Vec3& way) const;

    const Tracer& world_;
    double stepSize_;
    bool mayShrink_;
    const Thrust& thrust_;
    Vec3 shift_{0};
    bool hasSearched_ = false;
    Touches unused_;
};

}  // namespace hli
