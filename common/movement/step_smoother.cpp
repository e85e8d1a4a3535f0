#include "common/movement/step_smoother.h"

#include <algorithm>

#include "common/math/geometry.h"

namespace hli {
namespace {

constexpr double kLongestLag = 32;
constexpr double kTeleportDistance = 64;

// Stock's speed, and faster from further behind, so that steep stairs cannot outrun the eye.
Vec3 CaughtUp(const Vec3& lag, double seconds, double longest = kLongestLag) {
    constexpr double kLeastSpeed = 150;
    constexpr double kTimeConstant = 0.06;
    const double length = glm::length(lag);
    const double left = std::min(length - kLeastSpeed * seconds, length * std::exp(-seconds / kTimeConstant));
    return NoLongerThan(lag, std::clamp(left, 0.0, longest));
}

Vec3 ClearOfWalls(const Vec3& eye, const Vec3& lag, const LineTracer& world) {
    constexpr double kClearance = 5;
    const double reach = glm::length(lag) + kClearance;
    const Trace trace = world.Move(eye, eye + DirectionOf(lag) * reach, Hull::Point);
    return NoLongerThan(lag, std::max(trace.fraction * reach - kClearance, 0.0));
}

}  // namespace

Vec3 StepSmoother::Lag(const Vec3& eye, const Vec3& footing, bool isOnGround, double seconds, const LineTracer& world) {
    if (last_ && isOnGround) {
        // Only a step moves a walker along the normal. In a frame that turns an edge, it may be along either.
        const Vec3 moved = eye - last_->eye;
        const double rise = glm::dot(moved, footing);
        const double riseBefore = glm::dot(moved, last_->footing);
        // Ducking on an edge can shift the hull along a wall, faster than anyone walks.
        constexpr double kFastestWalk = 1000;
        if (!(glm::length(moved) < kTeleportDistance))
            lag_ = Vec3{0};
        else if (glm::length(moved) > kFastestWalk * seconds + 1)
            lag_ -= moved;
        else
            lag_ -= std::abs(rise) > std::abs(riseBefore) ? footing * rise : last_->footing * riseBefore;
    }
    last_ = isOnGround && IsFinite(eye) ? std::optional{Stand{eye, footing}} : std::nullopt;

    lag_ = CaughtUp(lag_, seconds);
    if (lag_ != Vec3{0})
        lag_ = ClearOfWalls(eye, lag_, world);
    return lag_;
}

Vec3 JumpSmoother::Lag(const Vec3& eye, const Vec3& jump, double seconds, const LineTracer& world) {
    if (lag_ == jump || !IsFinite(jump))
        return lag_ = Vec3{0};
    lag_ = CaughtUp(lag_ - jump, seconds, kTeleportDistance);
    return lag_ = lag_ == Vec3{0} ? lag_ : ClearOfWalls(eye, lag_, world);
}

}  // namespace hli
