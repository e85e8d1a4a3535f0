#include "common/input/freetrack.h"

#include <utility>

namespace hli {

HeadPose FreeTrack::Follow(const FreeTrackData& data, double seconds) {
    constexpr double kLongestSilence = 0.5;
    constexpr double kMillimetresInUnit = 25.4;
    constexpr double kFurthest = 100;
    const bool isNew = std::exchange(count_, data.count).value_or(data.count) != data.count;
    secondsLeft_ = isNew ? kLongestSilence : secondsLeft_ - seconds;
    const Vec3 turn = glm::degrees(Vec3{data.pitch, data.yaw, -data.roll});
    const Vec3 lean = Vec3{-data.z, data.x, data.y} / kMillimetresInUnit;
    if (!IsLive() || !IsFinite(turn) || !IsFinite(lean))
        return {};
    return {{WrapSigned(turn.x), WrapSigned(turn.y), WrapSigned(turn.z)}, glm::clamp(lean, -kFurthest, kFurthest)};
}

}  // namespace hli
