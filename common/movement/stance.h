// Ducking, and where the eye is.
#pragma once

#include "common/movement/mover.h"

namespace hli {

inline Hull HullOf(const Body& body) { return body.ducked ? Hull::Ducked : Hull::Standing; }

inline Vec3 HalfSize(Hull hull) { return hull == Hull::Point ? Vec3{0} : Vec3{16, 16, hull == Hull::Ducked ? 18 : 36}; }

// Ducks or stands up, keeping the hull against the surface. At most 3 traces.
void ChangeStance(Body& body, const MoveCommand& command, const Vec3& surface, const Tracer& world);

}  // namespace hli
