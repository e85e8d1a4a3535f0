// A gamepad's gyro, sample by sample: it finds its own zero, follows gravity, and adds up the turn.
#pragma once

#include "common/math/rotation.h"

namespace hli {

struct GyroTurn {
    Angles whole;   // one rotation about the pad's own axes, as TurnedBy takes it
    Angles onFoot;  // pitch and yaw

    bool IsAny() const {
        return whole.pitch != 0 || whole.yaw != 0 || whole.roll != 0 || onFoot.pitch != 0 || onFoot.yaw != 0;
    }
};

// Vectors are on the pad's axes, named as the engine's are: x points away from the player, y left and z up.
class Gyro {
public:
    // In g. At rest it points up.
    void Feel(const Vec3& acceleration);
    // In degrees a second, for the time since the last sample.
    void Turn(const Vec3& rate, double seconds, bool followsGravity);
    // Adds the turn since the last call.
    void Take(GyroTurn& turn);

    // The next second of stillness gives the zero, however far off that is.
    void Recalibrate() {
        *this = {};
        takesAnyZero_ = true;
    }
    bool IsCalibrated() const { return secondsOfZero_ > 0; }

private:
    // The samples since the pad last moved.
    struct Stillness {
        double seconds = 0;
        Vec3 rate{0};  // these are sums over time
        double rateSquared = 0;
        Vec3 acceleration{0};
        double accelerationSquared = 0;
    };

    void Calibrate(const Vec3& rate, double seconds);
    void TakeZero(const Vec3& mean);

    Vec3 zero_{0};
    int secondsOfZero_ = 0;
    int secondsElsewhere_ = 0;  // of stillness at another zero
    bool takesAnyZero_ = false;
    Stillness stillness_;
    Vec3 acceleration_{0};
    Vec3 up_ = kUp;
    Quat whole_ = kNoRotation;
    Angles onFoot_;
};

}  // namespace hli
