#pragma once

#include "common/movement/mover.h"

namespace hli {

// The velocity that a command asks for, in the world's axes. It is never above the body's top speed.
class Wish {
public:
    Wish(const MoveCommand& command, const Body& body, double maxSpeed);

    bool ViewFollows() const { return follows_; }

    Vec3 InFlight() const;
    Vec3 InNoclip() const;
    Vec3 InAir() const;
    Vec3 OnSurface(const Vec3& normal) const;

private:
    Vec3 OnSurfaceSeenUpright(const Vec3& normal) const;

    Angles angles_;
    Quat view_;
    bool follows_;
    Vec3 viewUp_;
    Vec3 claimed_;
    Vec3 heading_{0};
    Moves moves_;
    Vec3 level_{0};  // the forward and side moves in the plane that the view takes for level
};

// A view that lags by several faces no longer says which way is forward on this one. These are the command's moves,
// turned so that forward is `heading` on the surface that it claims.
Moves MovesAlong(const Vec3& heading, const MoveCommand& command);

}  // namespace hli
