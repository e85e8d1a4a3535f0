// What Half-Life's weapons launch is lofted toward the top of the world. This finds that loft, and turns it.
#pragma once

#include "common/math/rotation.h"

namespace hli {

// The velocity with its loft toward the top of the view instead. Nothing if it has no such loft, as when it leaves
// along the aim, or the mod has used the view's own axes. It may or may not include the thrower's velocity.
std::optional<Vec3> LoftedOnOwnAxes(const Vec3& velocity, const Vec3& throwersVelocity, const Angles& view);

}  // namespace hli
