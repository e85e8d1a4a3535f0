#pragma once

#include "common/math/rotation.h"
#include "common/rules/mode.h"

namespace hli {

// A walker's eye goes round with the view's up. A craft turns about the eye, which stays where an upright player has
// it.
inline Vec3 EyesUp(Mode mode, const Vec3& viewUp) { return mode == Mode::Flight ? kUp : viewUp; }

// Where the eye is, from the origin, for a game that puts an upright player's at `upright`. It moves smoothly with the
// view's up, and is no nearer to the hull's ends than the game's own. Sideways it stays 6 units inside the narrowest
// hull that maps are compiled for.
inline Vec3 TiltedEye(const Vec3& upright, const Vec3& viewUp) {
    constexpr double kSideways = 10;
    return {upright.x + viewUp.x * kSideways, upright.y + viewUp.y * kSideways, upright.z * viewUp.z};
}

}  // namespace hli
