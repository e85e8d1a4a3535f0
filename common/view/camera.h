// The chase and orbit cameras.
#pragma once

#include "common/movement/trace.h"

namespace hli {

struct Pose {
    Vec3 origin{0};
    Quat orientation = kNoRotation;
};

struct CameraSetup {
    double distance = 96;
    double shoulder = 0;
    double lagSeconds = 0;
    double tilt = 0;
    double drop = 0;           // along world z, to smooth stairs
    Quat swing = kNoRotation;  // the head's turn, in the world, which does not lag
};

// Where the orbit camera looks: the view, circled about the player's own up and then pitched.
Quat OrbitOrientation(const Quat& view, const Vec3& ownUp, const Angles& orbit);

// As much of a lean from the eye as keeps the near plane out of the walls.
Vec3 ClearLean(const Vec3& eye, const Vec3& lean, const LineTracer& world);

// A camera on a boom that starts at the eye. The boom's direction and length lag; its foot never does.
class Camera {
public:
    Pose Follow(const Pose& target, double seconds, const CameraSetup& setup, const LineTracer& world);

    // The next Follow starts in place.
    void Reset() { last_.reset(); }

private:
    std::optional<Pose> last_;
    Vec3 lag_{0};  // the rotation vector from the target's orientation to the boom's
    double length_ = 0;
};

}  // namespace hli
