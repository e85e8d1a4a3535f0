// An arcade aeroplane's body. Its view turns in common/look/flight_look.h.
#pragma once

#include "common/craft/craft.h"

namespace hli {

// The forces on a plane during one command.
class Plane {
public:
    Plane(const Thrust& thrust, double stallSpeed, double gravity, const Vec3& up);

    Motion Fly(const Vec3& velocity) const;
    Motion Roll(const Vec3& velocity, const Vec3& runway) const;

    bool IsStalled(const Vec3& velocity) const { return Airspeed(velocity) < stallSpeed_; }

    // The floor just under a plane that is not climbing away from it. At most 2 traces.
    std::optional<Trace> FindRunway(const Body& body, const Collider& collider) const;

private:
    bool TakesOff(const Vec3& velocity, const Vec3& runway) const;
    double Airspeed(const Vec3& velocity) const;
    double Lift(const Vec3& velocity) const;
    Vec3 InAir(const Vec3& velocity, double seconds) const;
    Vec3 OnWheels(const Vec3& velocity, const Vec3& runway, double seconds) const;
    Vec3 AfterDrag(const Vec3& velocity, double seconds) const;

    Vec3 nose_;
    double throttle_;  // below 0 it brakes
    double seconds_;
    double stallSpeed_;
    double gravity_;
    Vec3 up_;
    double engine_;  // the acceleration along the nose
    double drag_;    // the share of its speed that the plane loses for each unit flown
};

}  // namespace hli
