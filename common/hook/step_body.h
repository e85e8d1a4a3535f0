// Moves a body through one command in any mode, for a game with no movement of its own. A pure function.
#pragma once

#include "common/movement/plain_walk.h"

namespace hli {

// No step calls the tracer more often, counting Move and HitsSky alike.
inline constexpr int kMaxTracesPerStep = kMaxTracesToWalk + kMaxTracesToClimb;

MoveResult StepBody(const Body& body, const MoveCommand& command, const Physics& physics, const Tracer& world);

}  // namespace hli
