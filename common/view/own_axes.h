// A mod's view code assumes an upright player: it adds recoil, shake and sway to the Euler angles, and bob and the
// gun's offset to world z. These take such a result, and put the same additions on the player's own axes.
#pragma once

#include "common/math/rotation.h"

namespace hli {

Quat OnOwnAxes(const Angles& aim, const Angles& withAdditions);

inline Vec3 OnOwnUp(const Vec3& offset, const Vec3& ownUp) { return Vec3{offset.x, offset.y, 0} + ownUp * offset.z; }

// Follows how far the SDKs' stair smoothing holds the view below the eye. They take any rise along a surface for a
// stair, climbing a wall too, and there it must be taken out again.
class StairSag {
public:
    double Update(double height, bool isOnGround, double seconds);

private:
    double smoothedHeight_ = 0;
};

}  // namespace hli
