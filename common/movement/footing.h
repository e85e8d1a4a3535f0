// Which surface a body stands on. The mover remembers none, so each step finds it again by traces.
#pragma once

#include "common/math/geometry.h"
#include "common/movement/collider.h"

namespace hli {

// A walker that meets a face more squarely than this (about 20 degrees off grazing) means to climb it.
inline constexpr double kHeadOn = 0.35;

// Floors bear anyone. Other faces bear a climber, unless they are sky or a creature. At most 1 trace.
bool Bears(const Trace& hit, const Collider& collider);

// A door that is about to get out of the way is not climbed.
inline bool WaitsAt(const Trace& face) { return face.door && !IsLevel(face.normal); }

// Lifts the hull by `height` along `up`, moves it just over the face that it has hit, and sets it down.
// Nothing if there is no tread there. At most 3 traces.
std::optional<Trace> StepOnto(const Trace& face, const Vec3& up, double height, const Collider& collider);

// The floor just below a body that is not leaving it. At most 2 traces.
std::optional<Trace> FindFloor(const Body& body, const Collider& collider);

// Sets a flier down on a floor that it has met or was on, unless it is rising from it. Lifts, conveyors, trains and
// crates heed only a player who is on the ground. At most 2 traces, and none in free air.
std::optional<Trace> Land(Body& body, bool wasOnGround, Collider& collider);

// The face that a body in the air is steered at and takes hold of, unless that is only a stair. At most 5 traces.
std::optional<Trace> Grab(const Body& body, const Vec3& direction, double stepSize, const Collider& collider);

// The face under a climber who is on the ground, which is usually the one that their client claims. Where gravity is
// round, a walker on a floor moves across gravity and not along the face. At most 35 traces.
std::optional<Trace> FindFooting(const Body& body, const Vec3& claim, bool isRound, const Collider& collider);

}  // namespace hli
