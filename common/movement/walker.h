// Wall mode. The game's own movement does the walking, in a frame whose up is the surface's or gravity's. This adds
// only what that movement cannot know: which surface, and the way round corners and edges.
#pragma once

#include "common/movement/body.h"
#include "common/movement/up_frame.h"

namespace hli {

// What a game's own movement has done with one command, in the world's axes.
struct Walked {
    Body body;
    int groundEntity = kNoEntity;
    bool isOnFoot = true;           // and not swimming, or on a ladder or a rope
    std::optional<Trace> ground;    // if it was seen to be found
    std::optional<Vec3> blockedAt;  // the velocity at which it ran into some face other than the ground's
};

// Whether a trace of the legs that has hit was travel that met another face, and no probe for the ground or a step.
// Both vectors are in the frame's axes.
inline bool Blocks(const Vec3& way, const Vec3& normal) { return (way.x != 0 || way.y != 0) && normal.z < 0.99999; }

// A game's own movement, which knows only of floors.
class Legs {
public:
    // The command is in the frame's axes already, and the body and the face under it are not.
    virtual Walked Walk(const Body& body, const MoveCommand& command, const UpFrame& frame,
                        const std::optional<Trace>& footing) = 0;

protected:
    ~Legs() = default;
};

// What a step adds to the traces of its legs, at most: 35 to find the surface, 6 for each of 5 bumps, 13 to settle, 5
// to judge the legs' ground, 4 to cross a ridge and 18 to free the hull.
inline constexpr int kMaxTracesToClimb = 105;

// The result has only the touches that the legs have not made. Its body may be in the stance that it began in, where
// the other hull would have lost its hold.
MoveResult StepWalker(const Body& body, const MoveCommand& command, const Physics& physics, const Tracer& world,
                      Legs& legs);

}  // namespace hli
