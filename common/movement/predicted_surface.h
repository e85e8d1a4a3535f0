// A mailbox from the movement hook, which the mod calls in prediction, to wall mode in the same library.
// Both run on the engine's main thread.
#pragma once

#include <optional>

#include "common/math/rotation.h"

namespace hli {

// Prediction runs commands oldest first, so the last normal posted is the newest.
void PostPredictedSurface(const Vec3& normal);

// Nothing if the hook has had nothing to say since the last call.
std::optional<Vec3> TakePredictedSurface();

}  // namespace hli
