#include "common/look/surface_look.h"

namespace hli {

SurfaceLook SurfaceLook::Keeping(const Quat& view, const Vec3& normal, const PitchLimits& limits) {
    SurfaceLook look;
    look.frame = ShortestArc(kUp, normal);
    const Angles local = ToAngles(glm::conjugate(look.frame) * view);
    look.Turn(local.pitch, local.yaw, limits);
    look.pitchLag = local.pitch - look.pitch;
    look.rollLag = local.roll;
    look.lagShare = 1;
    return look;
}

SurfaceLook SurfaceLook::Settled(const Angles& angles, const Vec3& normal, const PitchLimits& limits) {
    if (normal == kUp)
        return Upright(angles);
    SurfaceLook look = Keeping(FromAngles(angles), normal, limits);
    look.lagShare = 0;
    return look;
}

void SurfaceLook::NudgeTo(const Quat& view, const PitchLimits& limits) {
    const Angles local = ToAngles(glm::conjugate(EasedFrame()) * view);
    Turn(local.pitch - pitchLag * lagShare - pitch, WrapSigned(local.yaw - yaw), limits);
}

void SurfaceLook::CarryTo(const Vec3& normal) {
    const Vec3 heading = frame * FromAngles({0, yaw, 0}) * kForward;
    const Quat arc = ShortestArc(frame * kUp, normal, heading);

    frameLag = ToRotationVector(FromRotationVector(frameLag * lagShare) * glm::conjugate(arc));
    pitchLag *= lagShare;
    rollLag *= lagShare;
    lagShare = 1;
    frame = glm::normalize(arc * frame);

    // Back on the floor, the frame's own yaw moves into the aim, so that the view is exactly upright again.
    if (normal == kUp) {
        yaw = WrapSigned(yaw + ToAngles(frame).yaw);
        frame = kNoRotation;
    }
}

void SurfaceLook::AimAlong(const Vec3& direction, const PitchLimits& limits) {
    const Vec3 local = glm::conjugate(EasedFrame()) * direction;
    const double level = std::hypot(local.x, local.y);
    constexpr double kVertical = 1e-9;
    const double newYaw = level > kVertical ? Atan2Degrees(local.y, local.x) : yaw;
    pitchLag = 0;
    Turn(Atan2Degrees(-local.z, level) - pitch, newYaw - yaw, limits);
}

}  // namespace hli
