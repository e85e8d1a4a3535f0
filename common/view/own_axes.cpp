#include "common/view/own_axes.h"

#include <algorithm>

namespace hli {

Quat OnOwnAxes(const Angles& aim, const Angles& withAdditions) {
    const Angles added = withAdditions - aim;
    const bool addsNothing = added.pitch == 0 && added.yaw == 0 && added.roll == 0;
    return addsNothing ? FromAngles(aim) : FromAngles(aim) * FromAngles(added);
}

double StairSag::Update(double height, bool isOnGround, double seconds) {
    constexpr double kCatchUpSpeed = 150;
    constexpr double kStep = 18;
    const bool isRising = isOnGround && height > smoothedHeight_;
    smoothedHeight_ = isRising ? std::clamp(smoothedHeight_ + seconds * kCatchUpSpeed, height - kStep, height) : height;
    return height - smoothedHeight_;
}

}  // namespace hli
