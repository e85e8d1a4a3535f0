#pragma once

#include "common/movement/collider.h"
#include "common/movement/wish.h"

namespace hli {

// Walks, jumps or falls: on any surface in wall mode, and on floors otherwise. Returns what is underfoot afterwards.
std::optional<Trace> Walk(Body& body, const MoveCommand& command, const Wish& wish, const Physics& physics,
                          Collider& collider);

}  // namespace hli
