#include "tools/bsp/door.h"

#include <algorithm>
#include <glm/common.hpp>

namespace hli::bsp {
namespace {

constexpr int kStartsOpenFlag = 1;
constexpr int kBackwardFlag = 2;
constexpr int kOneWayFlag = 16;
constexpr int kToggleFlag = 32;
constexpr int kRollsFlag = 64;
constexpr int kPitchesFlag = 128;

Angles SwingOf(const Entity& entity) {
    const double degrees = entity.Number("distance") * (entity.HasFlag(kBackwardFlag) ? -1 : 1);
    if (entity.HasFlag(kRollsFlag))
        return {0, 0, degrees};
    return entity.HasFlag(kPitchesFlag) ? Angles{degrees, 0, 0} : Angles{0, degrees, 0};
}

Vec3 TravelOf(const Entity& entity, const Model& model) {
    const Vec3 direction = MoveDirectionOf(entity);
    return direction * (glm::dot(glm::abs(direction), model.maxs - model.mins) - entity.Number("lip"));
}

}  // namespace

bool Door::IsOne(const Entity& entity) {
    return entity.Value("classname") == kSlidingDoorClass || entity.Value("classname") == kSwingingDoorClass;
}

Door::Door(const Entity& entity, const Model& model, const Brush& built)
    : closed_(built),
      centre_((model.mins + model.maxs) / 2.0),
      wait_(entity.HasFlag(kToggleFlag) ? -1 : entity.Number("wait")),
      facts_{static_cast<int>(entity.Number("spawnflags")), !entity.Value("targetname").empty()} {
    constexpr double kUsualSpeed = 100;
    if (entity.Value("classname") == kSwingingDoorClass)
        swing_ = SwingOf(entity);
    else
        travel_ = TravelOf(entity, model);
    swingsEitherWay_ = swing_.yaw != 0 && !entity.HasFlag(kOneWayFlag);
    const double speed = entity.Number("speed") > 0 ? entity.Number("speed") : kUsualSpeed;
    openingSeconds_ = (glm::length(travel_) + std::abs(swing_.pitch + swing_.yaw + swing_.roll)) / speed;

    if (entity.HasFlag(kStartsOpenFlag)) {
        closed_.origin += travel_;
        closed_.angles = closed_.angles + swing_;
        travel_ = -travel_;
        swing_ = swing_ * -1;
    }
}

void Door::Open(const Vec3& player) {
    if (openness_ > 0)
        return;
    direction_ = 1;
    const Vec3 centre = closed_.Outward(centre_);
    if (swingsEitherWay_ && glm::dot(glm::cross(kUp * swing_.yaw, centre - closed_.origin), player - centre) > 0)
        swing_.yaw = -swing_.yaw;
}

void Door::Advance(double seconds) {
    if (direction_ == 0) {
        waitLeft_ -= seconds;
        direction_ = waitLeft_ <= 0 ? -1 : 0;
        return;
    }
    const double share = seconds < openingSeconds_ ? seconds / openingSeconds_ : 1;
    openness_ = std::clamp(openness_ + direction_ * share, 0.0, 1.0);
    if (openness_ == (direction_ > 0 ? 1 : 0)) {
        waitLeft_ = direction_ > 0 ? wait_ : 0;
        direction_ = 0;
    }
}

void Door::Yield() {
    if (wait_ >= 0)
        direction_ = -direction_;
}

Brush Door::Now() const {
    Brush brush = closed_;
    brush.origin += travel_ * openness_;
    brush.angles = brush.angles + swing_ * openness_;
    brush.isDoor = GivesWay({facts_.spawnFlags, facts_.hasName, direction_ != 0, openness_ > 0 || brush.IsTurned()});
    return brush;
}

}  // namespace hli::bsp
