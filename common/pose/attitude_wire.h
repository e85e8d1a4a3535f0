// How a server tells everyone a player's attitude. The view is in the angles already. The rest goes in the four bone
// controllers, which the stock delta.lst sends and a stock client overwrites.
#pragma once

#include <optional>

#include "common/abi/studio.h"
#include "common/pose/pose.h"

namespace hli {

void PackAttitude(const Attitude& attitude, abi::EntityState& state);

// Nothing for a player whom the server has left to stock.
std::optional<Attitude> UnpackAttitude(const abi::EntityState& state);

// The engines give a player's model minus a third of the view's pitch.
inline constexpr double kViewPitchPerModelPitch = -3;

}  // namespace hli
