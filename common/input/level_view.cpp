#include "common/input/level_view.h"

namespace hli {
namespace {

double Gap(float from, float to) { return WrapSigned(double{to} - double{from}); }

Angles TurnBetween(const FloatAngles& from, const FloatAngles& to) {
    return {double{to[0]} - double{from[0]}, Gap(from[1], to[1]), 0};
}

}  // namespace

// Every yaw that is given is one that stock's rounding leaves alone.
FloatAngles LevelView::Give() {
    // A prime number of steps, so that no usual mouse setting turns by just this much.
    constexpr auto kOtherYaw = static_cast<float>(61 * kStockYawStep);
    constexpr double kEighth = 45;
    if (yaw_ == Yaw::FollowsOurs) {
        given_ = {0, given_[1] == 0 ? kOtherYaw : 0, 0};
    } else {
        const double opposite = std::round((WrapSigned(last_[1]) + 180) / kEighth) * kEighth;
        given_ = {yaw_ == Yaw::ModsOwn ? last_[0] : 0, static_cast<float>(opposite < 360 ? opposite : 0), 0};
    }
    return given_;
}

LevelView::Yaw LevelView::Judge(const Answer& answer, bool hasTurnKeys) const {
    constexpr double kNear = 20;
    const float yaw = answer.aim[1];
    if (yaw_ == Yaw::Unknown)
        return std::abs(Gap(last_[1], yaw)) < kNear ? Yaw::ModsOwn : Yaw::FollowsOurs;
    if (yaw_ == Yaw::ModsOwn)
        return std::abs(Gap(given_[1], yaw)) < kNear ? Yaw::FollowsOurs : Yaw::ModsOwn;
    // The keys turn by whole steps, so they can come to the last yaw by chance.
    return yaw == last_[1] && (!hasTurnKeys || yaw != answer.lastSet[1]) ? Yaw::ModsOwn : Yaw::FollowsOurs;
}

void LevelView::Take(const Answer& answer, bool hasTurnKeys, ModCommand& command) {
    const FloatAngles& aim = answer.aim;
    if (!std::isfinite(aim[0] + aim[1]))
        return;
    const bool wasKnown = yaw_ != Yaw::Unknown;
    yaw_ = Judge(answer, hasTurnKeys);
    command.heardTurnKeys = hasTurnKeys;
    if (yaw_ == Yaw::ModsOwn) {
        command.otherTurn = {wasKnown ? double{aim[0]} - double{last_[0]} : 0, Gap(last_[1], aim[1]), 0};
    } else if (hasTurnKeys) {
        command.keyTurn = TurnBetween(given_, answer.firstSet);
        command.otherTurn = TurnBetween(answer.firstSet, aim);
    } else {
        command.otherTurn = TurnBetween(given_, aim);
    }
    last_ = aim;
}

}  // namespace hli
