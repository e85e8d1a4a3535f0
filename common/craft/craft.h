// The three ways to fly. Each takes the same path at any frame rate.
#pragma once

#include <optional>

#include "common/movement/collider.h"

namespace hli {

// What one command asks of a craft.
struct Thrust {
    Quat attitude = kNoRotation;
    Vec3 throttle{0};     // along the craft's forward, left and up, and at most 1 long
    double topSpeed = 0;  // with any boost
    double response = 0;  // seconds
    double seconds = 0;
};

// How a craft would move if nothing were in its way.
struct Motion {
    Vec3 velocity{0};  // at the command's end
    Vec3 mean{0};      // over the command
};

// For a motion with no exact solution. The function gives the velocity after some seconds.
template <typename Accelerate>
Motion InShortSteps(const Vec3& before, double seconds, const Accelerate& accelerate) {
    constexpr double kLongestStep = 0.0025;
    const int steps = static_cast<int>(std::ceil(seconds / kLongestStep));
    Motion motion{before, steps > 0 ? Vec3{0} : before};
    for (int step = 0; step < steps; ++step) {
        const Vec3 next = accelerate(motion.velocity, seconds / steps);
        motion = {next, motion.mean + (motion.velocity + next) / (2.0 * steps)};
    }
    return motion;
}

// A mod's own physics, which has the last word on the velocity.
class OwnFlight {
public:
    virtual Vec3 Velocity(const Thrust& thrust, const Vec3& before, const Vec3& crafts) const = 0;

protected:
    ~OwnFlight() = default;
};

// Flies the body through one command as physics.rules say. It may take the ducked hull, and never gives that up. The
// command must be as the server receives it. At most 2 * 18 + 2 * (kMaxBumps + 4) traces, and those of a Slip.
MoveResult StepCraft(const Body& body, const MoveCommand& command, const Physics& physics, const Tracer& world);

}  // namespace hli
