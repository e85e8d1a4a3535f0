// What a plain walker hears and feels, as stock movement would have had it.
#pragma once

#include "common/movement/body.h"
#include "common/movement/hook.h"

namespace hli {

// The speed at which the step hit the surface that it ended on, or 0.
double LandingSpeed(const Body& before, const MoveResult& result);

void FeelLanding(float punchAngles[3], double landingSpeed);
void EaseRecoil(float punchAngles[3], int msec);

// After a step in wall mode. `jumpedFrom` is the surface that a jump has just left.
void SoundFeet(hli_feet& feet, void* context, const Body& before, const MoveResult& result,
               const std::optional<Vec3>& jumpedFrom);

}  // namespace hli
