#include "common/view/camera.h"

#include <algorithm>

namespace hli {
namespace {

// How far along the boom the camera can go and keep its near plane out of the walls. One line could graze a wall or an
// edge, so the near plane's corners get a line each too.
double ClearLength(const Vec3& eye, const Quat& boom, const Vec3& direction, double length, const LineTracer& world) {
    constexpr double kClearance = 6;
    constexpr Vec3 kPlaces[] = {{0, 0, 0}, {0, 4, 3}, {0, -4, 3}, {0, 4, -3}, {0, -4, -3}};
    for (const Vec3& place : kPlaces) {
        const double reach = length + kClearance;
        const Trace trace = world.Move(eye, eye + direction * reach + boom * place, Hull::Point);
        if (trace.startSolid)
            return 0;
        if (trace.fraction < 1)
            length = std::max(trace.fraction * reach - kClearance, 0.0);
    }
    return length;
}

}  // namespace

Quat OrbitOrientation(const Quat& view, const Vec3& ownUp, const Angles& orbit) {
    const double viewPitch = DegreesBetween(view * kForward, ownUp) - 90;
    const double pitch = std::clamp(viewPitch + orbit.pitch, -90.0, 90.0) - viewPitch;
    return FromRotationVector(ownUp * orbit.yaw) * view * FromAngles({pitch, 0, 0});
}

Vec3 ClearLean(const Vec3& eye, const Vec3& lean, const LineTracer& world) {
    constexpr double kClearance = 7;
    double share = world.Move(eye, eye + lean, Hull::Point).fraction;
    for (const Vec3& way : {kForward, -kForward, kLeft, -kLeft, kUp, -kUp}) {
        const Vec3 edge = eye + way * kClearance;
        if (const Trace beside = world.Move(eye, edge, Hull::Point); beside.fraction == 1)
            share = std::min(share, world.Move(edge, edge + lean, Hull::Point).fraction);
        else if (glm::dot(beside.normal, lean) < 0)
            share = 0;
    }
    return lean * share;
}

Pose Camera::Follow(const Pose& target, double seconds, const CameraSetup& setup, const LineTracer& world) {
    constexpr double kTeleportDistance = 256;
    const Vec3 offset{-setup.distance, -setup.shoulder, 0};
    const double fullLength = glm::length(offset);

    if (!last_ || setup.lagSeconds <= 0 || glm::distance(last_->origin, target.origin) > kTeleportDistance) {
        lag_ = Vec3{0};
        length_ = fullLength;
    } else {
        // Exact for a target that turns steadily through the frame, so the lag is the same at any frame rate.
        const double closed = -std::expm1(-seconds / setup.lagSeconds);
        const double keptOfTurn = seconds > 0 ? closed * setup.lagSeconds / seconds : 1;
        const Vec3 turn = ToRotationVector(last_->orientation * glm::conjugate(target.orientation));
        lag_ = ToRotationVector(FromRotationVector(lag_ * (1 - closed)) * FromRotationVector(turn * keptOfTurn));
        length_ += (fullLength - length_) * closed;
    }
    last_ = target;

    const Quat boom = setup.swing * FromRotationVector(lag_) * target.orientation;
    const Vec3 direction = Normalized(boom * offset - kUp * setup.drop).value_or(-kForward);
    length_ = ClearLength(target.origin, boom, direction, length_, world);
    return {target.origin + direction * length_, boom * FromAngles({setup.tilt, 0, 0})};
}

}  // namespace hli
