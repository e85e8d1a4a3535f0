#include "common/view/own_axes.h"

#include <algorithm>

namespace hli {

Quat OnOwnAxes(const Angles& aim, const Angles& withAdditions) {
    return FromAngles(aim) * FromAngles(withAdditions - aim);
}

double StairSag::Update(double height, bool isOnGround, double seconds) {
    constexpr double kCatchUpSpeed = 150;
    constexpr double kStep = 18;
    const bool isRising = isOnGround && height > smoothedHeight_;
    smoothedHeight_ = isRising ? std::clamp(smoothedHeight_ + seconds * kCatchUpSpeed, height - kStep, height) : height;
    return height - smoothedHeight_;
}

}  // namespace hli
