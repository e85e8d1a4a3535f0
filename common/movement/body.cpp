#include "common/movement/body.h"

#include <algorithm>

namespace hli {
namespace {

constexpr int kLongestMsec = 255;

double FiniteOrZero(double value) { return std::isfinite(value) ? value : 0; }

double HeldBetween(double value, double low, double high) {
    return std::isnan(value) ? 0 : std::clamp(value, low, high);
}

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
    for (double* number : {&maxSpeed, &maxVelocity, &accelerate, &airAccelerate, &friction, &stopSpeed})
        *number = HeldBetween(*number, 0, kLargest);
    gravity = HeldBetween(gravity, -kLargest, kLargest);
    stepSize = HeldBetween(stepSize, 0, kHighestStep);
    if (baseVelocity != Vec3{0})
        baseVelocity = ClampedEachAxis(baseVelocity, kLargest);
}

Vec3 ClampedEachAxis(const Vec3& v, double limit) {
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
