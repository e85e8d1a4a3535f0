#include "common/craft/plane.h"

#include <algorithm>

#include "common/math/geometry.h"

namespace hli {
namespace {

constexpr double kResponseFactor = 8;

// Half-Life's gravity is strong beside its speeds: under all of it no plane could climb, let alone loop.
constexpr double kGravityAlongPath = 0.25;

// How many times a second the wings, or the wheels, close the gap between the path and the nose.
constexpr double kGrip = 8;

// Turns the velocity toward a direction, and never makes it faster.
Vec3 Steered(const Vec3& velocity, const Vec3& direction, double share) {
    const double speed = glm::length(velocity);
    return DirectionOf(velocity + (direction * speed - velocity) * share) * speed;
}

}  // namespace

// Drag goes with the square of the speed, for a long glide. So does thrust with the throttle, so that half the
// throttle gives half the speed.
Plane::Plane(const Thrust& thrust, double stallSpeed, double gravity, const Vec3& up)
    : nose_(thrust.attitude * kForward),
      throttle_(thrust.throttle.x),
      seconds_(thrust.seconds),
      stallSpeed_(stallSpeed),
      gravity_(gravity),
      up_(up) {
    constexpr double kAirBrake = 2;
    const double response = thrust.response * kResponseFactor;
    const double open = std::max(throttle_, 0.0);
    engine_ = open * open * thrust.topSpeed / response;
    drag_ = (1 + kAirBrake * std::max(-throttle_, 0.0)) / (std::max(thrust.topSpeed, 1.0) * response);
}

Motion Plane::Fly(const Vec3& velocity) const {
    return InShortSteps(velocity, seconds_, [&](const Vec3& now, double seconds) { return InAir(now, seconds); });
}

Motion Plane::Roll(const Vec3& velocity, const Vec3& runway) const {
    bool hasLeft = false;
    return InShortSteps(AlongPlane(velocity, runway), seconds_, [&](const Vec3& now, double seconds) {
        hasLeft = hasLeft || TakesOff(now, runway);
        return hasLeft ? InAir(now, seconds) : OnWheels(now, runway, seconds);
    });
}

bool Plane::TakesOff(const Vec3& velocity, const Vec3& runway) const {
    // The margin keeps a plane that has just left the ground from stalling back onto it.
    constexpr double kMargin = 1.1;
    constexpr double kNoseUp = 0.01;
    return glm::dot(nose_, runway) > kNoseUp && Airspeed(velocity) > stallSpeed_ * kMargin;
}

// All of the speed counts until the path is 45 degrees off the nose, and none of it from 90.
double Plane::Airspeed(const Vec3& velocity) const {
    constexpr double kSquareRootOfTwo = 1.41421356;
    return std::clamp(glm::dot(velocity, nose_) * kSquareRootOfTwo, 0.0, glm::length(velocity));
}

// The share of the plane's weight that the wings carry.
double Plane::Lift(const Vec3& velocity) const {
    constexpr double kGoneAt = 0.7;
    return IsStalled(velocity) ? std::max((Airspeed(velocity) / stallSpeed_ - kGoneAt) / (1 - kGoneAt), 0.0) : 1;
}

Vec3 Plane::InAir(const Vec3& velocity, double seconds) const {
    const double lift = Lift(velocity);
    const Vec3 weight = (nose_ * (glm::dot(nose_, up_) * kGravityAlongPath * lift) + up_ * (1 - lift)) * -gravity_;
    const Vec3 pushed = velocity + (nose_ * engine_ + weight) * seconds;
    return AfterDrag(Steered(pushed, nose_, kGrip * lift * lift * seconds), seconds);
}

Vec3 Plane::OnWheels(const Vec3& velocity, const Vec3& runway, double seconds) const {
    constexpr double kRollingFriction = 60;
    constexpr double kWheelBrake = 300;
    constexpr double kIdle = 0.2;
    const Vec3 push = AlongPlane(nose_ * engine_ - up_ * (gravity_ * kGravityAlongPath), runway);
    const Vec3 pushed = AfterDrag(velocity + push * seconds, seconds);
    const Vec3 heading = DirectionOf(AlongPlane(nose_, runway));
    const Vec3 gripped = pushed - AlongPlane(pushed, heading) * (kGrip * seconds);
    const double friction =
        kRollingFriction * std::clamp(1 - throttle_ / kIdle, 0.0, 1.0) + kWheelBrake * std::max(-throttle_, 0.0);
    return NoLongerThan(gripped, std::max(glm::length(gripped) - friction * seconds, 0.0));
}

Vec3 Plane::AfterDrag(const Vec3& velocity, double seconds) const {
    return velocity / (1 + drag_ * glm::length(velocity) * seconds);
}

std::optional<Trace> Plane::FindRunway(const Body& body, const Collider& collider) const {
    constexpr double kReach = 0.5;
    constexpr double kClimbing = 2;
    const Trace floor = collider.CastDown(body.origin, up_, kReach);
    if (Hit(floor) && collider.IsFloor(floor.normal) && glm::dot(body.velocity, floor.normal) < kClimbing &&
        !TakesOff(body.velocity, floor.normal))
        return floor;
    return std::nullopt;
}

}  // namespace hli
