// Plain ducking, for a game that has none of its own.
#pragma once

#include "common/movement/body.h"

namespace hli {

// Ducks or stands up. A body on the ground keeps its feet there. At most 3 traces.
void ChangeStance(Body& body, const MoveCommand& command, const Tracer& world);

// Above the origin. It is Half-Life's.
double EyeHeight(const Body& body);

}  // namespace hli
