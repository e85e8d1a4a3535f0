#include "common/sticks/gyro.h"

#include <algorithm>
#include <utility>

namespace hli {
namespace {

// Whether the player turns the pad about its own up or about the room's, or anything between, the whole turn counts.
// Gravity gives only the sign and a limit, so a small error in it does no harm.
double YawByGravity(const Vec3& rate, const Vec3& up) {
    constexpr double kLeeway = 1.41;
    const double aboutUp = rate.x * up.x + rate.z * up.z;
    return std::copysign(std::min(std::abs(aboutUp) * kLeeway, std::sqrt(rate.x * rate.x + rate.z * rate.z)), aboutUp);
}

double Spread(const Vec3& sum, double sumOfSquares, double seconds) {
    return std::sqrt(std::max(sumOfSquares / seconds - glm::dot(sum, sum) / (seconds * seconds), 0.0));
}

}  // namespace

void Gyro::Feel(const Vec3& acceleration) {
    if (!IsFinite(acceleration))
        return;
    if (std::exchange(acceleration_, acceleration) == Vec3{0})
        up_ = Normalized(acceleration).value_or(up_);
}

void Gyro::Turn(const Vec3& rate, double seconds, bool followsGravity) {
    constexpr double kSecondsToTrustGravity = 0.5;
    if (!IsFinite(rate) || seconds <= 0)
        return;
    Calibrate(rate, seconds);
    const Vec3 turn = (rate - zero_) * seconds;
    const Quat step = FromRotationVector(turn);
    whole_ = whole_ * step;
    onFoot_.pitch += turn.y;
    onFoot_.yaw += followsGravity ? YawByGravity(turn, up_) : turn.z;

    // With no accelerometer, the pad is taken to be held flat.
    if (acceleration_ != Vec3{0}) {
        const double trust = std::min(seconds / kSecondsToTrustGravity, 1.0);
        up_ = Normalized(glm::conjugate(step) * up_ * (1 - trust) + acceleration_ * trust).value_or(kUp);
    }
}

void Gyro::Take(GyroTurn& turn) {
    const Quat before = TurnedBy(kNoRotation, turn.whole);
    const Vec3 both = ToRotationVector(glm::normalize(before * std::exchange(whole_, kNoRotation)));
    turn = {{both.y, both.z, both.x}, turn.onFoot + std::exchange(onFoot_, {})};
}

// A hand trembles by more than these, and a sensor on a table by less.
void Gyro::Calibrate(const Vec3& rate, double seconds) {
    constexpr double kPlainMove = 3;
    constexpr double kMostRateSpread = 0.5;
    constexpr double kMostAccelerationSpread = 0.02;
    Stillness& still = stillness_;
    if (still.seconds > 0 && glm::distance(rate, still.rate / still.seconds) > kPlainMove) {
        still = {};
        secondsElsewhere_ = 0;
    }
    still = {still.seconds + seconds, still.rate + rate * seconds, still.rateSquared + glm::dot(rate, rate) * seconds,
             still.acceleration + acceleration_ * seconds,
             still.accelerationSquared + glm::dot(acceleration_, acceleration_) * seconds};
    if (still.seconds < 1)
        return;
    if (Spread(still.rate, still.rateSquared, still.seconds) < kMostRateSpread &&
        Spread(still.acceleration, still.accelerationSquared, still.seconds) < kMostAccelerationSpread)
        TakeZero(still.rate / still.seconds);
    else
        secondsElsewhere_ = 0;
    still = {};
}

// A slow and steady turn looks like stillness, so a zero that is far from the known one must last for long.
void Gyro::TakeZero(const Vec3& mean) {
    constexpr double kLargestFirstZero = 4;
    constexpr double kLargestZero = 10;
    constexpr double kLargestDrift = 0.3;
    constexpr int kSecondsOfPatience = 10;
    const bool isDrift = IsCalibrated() && glm::distance(mean, zero_) < kLargestDrift;
    secondsElsewhere_ = isDrift ? 0 : secondsElsewhere_ + 1;
    const bool isNew = std::exchange(takesAnyZero_, false) ||
                       (!IsCalibrated() && glm::length(mean) < kLargestFirstZero) ||
                       (secondsElsewhere_ > kSecondsOfPatience && glm::length(mean) < kLargestZero);
    if (!isDrift && !isNew)
        return;
    secondsOfZero_ = isDrift ? std::min(secondsOfZero_ + 1, kSecondsOfPatience) : 1;
    zero_ += (mean - zero_) / static_cast<double>(secondsOfZero_);
}

}  // namespace hli
