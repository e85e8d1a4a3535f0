#pragma once

#include "common/math/rotation.h"

namespace hli::play {

// An artificial horizon, as a Dear ImGui item.
void AttitudeIndicator(const Angles& angles, float radius);

}  // namespace hli::play
