#include "common/input/head.h"

#include <algorithm>

namespace hli {

namespace {

// From the furthest turn, the head is back in 0.4 seconds.
constexpr double kDegreesPerSecond = 450;

Angles Toward(const Angles& from, const Angles& to, double seconds) {
    const Angles gap = to - from;
    const double furthest = std::max(std::abs(gap.pitch), std::abs(gap.yaw));
    const double step = kDegreesPerSecond * seconds;
    return furthest <= step ? to : from + gap * (step / furthest);
}

}  // namespace

void Head::Turn(const Buttons& buttons, const Angles& mouse, const Angles& axes, double seconds) {
    constexpr double kGlanceYaw = 90;
    constexpr double kGlancePitch = 60;
    if (buttons.IsHeld(Button::FreeLook))
        freeLook = {std::clamp(freeLook.pitch + mouse.pitch, -90.0, 90.0),
                    std::clamp(freeLook.yaw + mouse.yaw, -180.0, 180.0), 0};
    else
        freeLook = Toward(freeLook, {}, seconds);

    const auto way = [&](Button positive, Button negative) {
        return int{buttons.IsHeld(positive)} - int{buttons.IsHeld(negative)};
    };
    glance = Toward(glance,
                    {kGlancePitch * way(Button::HeadDown, Button::HeadUp),
                     kGlanceYaw * way(Button::HeadLeft, Button::HeadRight), 0},
                    seconds);

    const Angles sum = freeLook + glance + axes + Angles{0, buttons.IsHeld(Button::RearView) ? 180.0 : 0.0, 0};
    angles = {std::clamp(sum.pitch, -90.0, 90.0), WrapSigned(sum.yaw), WrapSigned(sum.roll)};
}

void Head::Lean(const Vec3& wanted) {
    constexpr double kFurthest = 12;
    lean = wanted * (kFurthest / std::max(glm::length(wanted), kFurthest));
}

Vec3 Head::Offset(const Quat& view, const Vec3& ownUp) const {
    const Vec3 left = view * kLeft;
    return glm::cross(left, ownUp) * lean.x + left * lean.y + ownUp * lean.z;
}

Quat Head::Picture(const Quat& view, const Vec3& ownUp) const {
    return FromRotationVector(ownUp * angles.yaw) * view * FromAngles({angles.pitch, 0, angles.roll});
}

}  // namespace hli
