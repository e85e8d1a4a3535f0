// A gamepad's motion sensors. SDL's virtual joysticks have none, so this sends the events that a real one's would.
#pragma once

#include <cstdint>

#include "common/math/rotation.h"

namespace hli {

// Vectors are on the pad's axes as SDL has them: right, up and toward the player.
class VirtualGyro {
public:
    explicit VirtualGyro(std::int32_t device) : device_(device) {}

    Vec3 rate{0};   // degrees a second
    Vec3 drift{0};  // what the sensor adds to that

    // It reports 250 times a second, whatever the frames do.
    void PassTime(double seconds);

private:
    void Send(int sensor, const Vec3& values) const;

    std::int32_t device_;
    Quat attitude_ = kNoRotation;
    Vec3 turn_{0};  // since the last sample
    double sinceSample_ = 0;
    std::uint64_t microseconds_ = 0;
};

}  // namespace hli
