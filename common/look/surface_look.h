// The stock controls about any up: yaw turns about a surface's normal, and pitch is clamped against its plane.
#pragma once

#include <algorithm>

#include "common/math/rotation.h"

namespace hli {

struct PitchLimits {
    double up = 89;
    double down = 89;

    // The upper limit wins where the two cross, as in stock.
    double Clamp(double pitch) const { return std::max(std::min(pitch, down), -up); }
};

// The aim is (yaw, pitch) in the surface's frame. A change of surface or mode moves it at once, and leaves what the
// view still has to catch up in the three lags, which shrink to nothing together. Look input thus never waits.
struct SurfaceLook {
    Quat frame = kNoRotation;  // its z is the normal
    double yaw = 0;            // in [0, 360]
    double pitch = 0;
    Vec3 frameLag{0};  // a rotation vector in the world
    double pitchLag = 0;
    double rollLag = 0;
    double lagShare = 0;  // how much of the lags is left, from 1 to 0

    // The aim of the given view, with its roll and excess pitch left as lag.
    static SurfaceLook Keeping(const Quat& view, const Vec3& normal, const PitchLimits& limits);

    // The aim of the given angles, with no roll and no lag.
    static SurfaceLook Upright(const Angles& angles) {
        return {kNoRotation, WrapSigned(angles.yaw), WrapSigned(angles.pitch)};
    }
    static SurfaceLook Settled(const Angles& angles, const Vec3& normal, const PitchLimits& limits);

    // Moves the aim so that the view points as given, and lets the ease go on.
    void NudgeTo(const Quat& view, const PitchLimits& limits);

    // Carries the whole view by the shortest arc to a new up.
    void CarryTo(const Vec3& normal);

    void Turn(double deltaPitch, double deltaYaw, const PitchLimits& limits) {
        pitch = limits.Clamp(pitch + deltaPitch);
        yaw += deltaYaw;
        if (yaw < 0 || yaw >= 360)
            yaw = WrapSigned(yaw) + (WrapSigned(yaw) < 0 ? 360 : 0);
    }

    // Linear, so that a normal that changes in every frame, as on a curved wall, cannot stall the view.
    void CatchUp(double seconds, double easeSeconds) {
        if (IsEasing())
            lagShare = easeSeconds > 0 ? std::max(lagShare - seconds / easeSeconds, 0.0) : 0;
    }

    void AimAlong(const Vec3& direction, const PitchLimits& limits);

    bool IsEasing() const { return lagShare > 0; }
    // The view is then just (pitch, yaw, 0), and needs no quaternion.
    bool IsUpright() const { return !IsEasing() && frame.x == 0 && frame.y == 0 && frame.z == 0; }

    Quat EasedFrame() const { return IsEasing() ? FromRotationVector(frameLag * lagShare) * frame : frame; }
    Vec3 EasedUp() const {
        const double roll = rollLag * lagShare;
        return EasedFrame() * (roll == 0 ? kUp : FromAngles({0, yaw, roll}) * kUp);
    }
    Quat View() const { return EasedFrame() * FromAngles({pitch + pitchLag * lagShare, yaw, rollLag * lagShare}); }
};

}  // namespace hli
