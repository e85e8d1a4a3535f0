// The sounds of a walker's feet, which stock movement would have made.
#pragma once

#include "common/movement/hook.h"
#include "common/movement/mover.h"

namespace hli {

// Half-Life's: a fall this fast is heard and felt on landing.
inline constexpr double kHardLandingSpeed = 350;

// The speed at which the step hit the surface that it ended on, or 0.
double LandingSpeed(const Body& before, const MoveResult& result);

// After a step in wall mode. `jumpedFrom` is the surface that a jump has just left.
void SoundFeet(hli_feet& feet, void* context, const Body& before, const MoveResult& result,
               const std::optional<Vec3>& jumpedFrom);

}  // namespace hli
