#include "common/movement/body.h"

#include <algorithm>

namespace hli {
namespace {

constexpr int kLongestMsec = 255;

double FiniteOrZero(double value) { return std::isfinite(value) ? value : 0; }

// Not a number becomes 0.
double HeldUpTo(double value, double high) { return std::min(value > 0 ? value : 0, high); }

double QuantizedAngle(double degrees) {
    constexpr double kStep = 360.0 / 65536;
    const double angle = std::floor(WrapSigned(FiniteOrZero(degrees)) / kStep) * kStep;
    return angle == -180 ? 180 : angle;
}

double QuantizedMove(double move) { return static_cast<int>(std::clamp(FiniteOrZero(move), -2047.0, 2047.0)); }

}  // namespace

void Physics::HoldToRange() {
    constexpr double kLargest = 1e5;
    constexpr double kHighestStep = 1024;
    maxSpeed = HeldUpTo(maxSpeed, kLargest);
    maxVelocity = HeldUpTo(maxVelocity, kLargest);
    accelerate = HeldUpTo(accelerate, kLargest);
    airAccelerate = HeldUpTo(airAccelerate, kLargest);
    friction = HeldUpTo(friction, kLargest);
    stopSpeed = HeldUpTo(stopSpeed, kLargest);
    stepSize = HeldUpTo(stepSize, kHighestStep);
    gravity = std::copysign(HeldUpTo(std::abs(gravity), kLargest), gravity);
    if (baseVelocity != Vec3{0})
        baseVelocity = ClampedEachAxis(baseVelocity, kLargest);
}

Vec3 ClampedEachAxis(const Vec3& v, double limit) {
    if (std::abs(v.x) + std::abs(v.y) + std::abs(v.z) <= limit)
        return v;
    const auto clamped = [limit](double value) { return std::min(std::max(FiniteOrZero(value), -limit), limit); };
    return {clamped(v.x), clamped(v.y), clamped(v.z)};
}

MoveCommand WithMovesQuantized(const MoveCommand& command) {
    const auto& [pitch, yaw, roll] = command.angles;
    const auto& [forward, side, up] = command.moves;
    return {{QuantizedAngle(pitch), QuantizedAngle(yaw), QuantizedAngle(roll)},
            {QuantizedMove(forward), QuantizedMove(side), QuantizedMove(up)},
            command.buttons & 0xFFFFU,
            std::clamp(command.msec, 0, kLongestMsec),
            command.intent};
}

MoveCommand Quantized(const MoveCommand& command) {
    int index = 0;
    float position[3];
    PackIntent(command.intent, index, position);
    MoveCommand received = WithMovesQuantized(command);
    received.intent = UnpackIntent(index, position);
    return received;
}

}  // namespace hli
