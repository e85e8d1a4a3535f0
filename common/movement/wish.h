#pragma once

#include "common/movement/body.h"
#include "common/movement/up_frame.h"

namespace hli {

// Where a walker's keys lead, as they see it. The view lags the surface, or does not follow it at all.
class Wish {
public:
    explicit Wish(const MoveCommand& command);

    bool ViewFollows() const { return follows_; }
    bool KeepsToFloor() const { return (command_.buttons & kUseButton) != 0; }

    // In the world's axes, and as long as the moves.
    Vec3 AlongView() const;
    Vec3 OnSurface(const Vec3& normal) const;

    // The command that asks the same of an upright player in the frame.
    MoveCommand OnFoot(const UpFrame& frame) const;
    MoveCommand InAir(const UpFrame& frame) const;
    MoveCommand Afloat(const UpFrame& frame, bool swims) const;

private:
    Vec3 Carried(const Vec3& level, const Vec3& normal) const;
    Vec3 SeenUpright(const Moves& moves, const Vec3& normal) const;
    MoveCommand Facing(const Vec3& heading, const UpFrame& frame) const;
    MoveCommand Seeking(const Vec3& wish, const Vec3& heading, const UpFrame& frame) const;

    MoveCommand command_;
    Quat view_;
    bool follows_;
    Vec3 viewUp_;
    Vec3 claimed_;
    Vec3 heading_{0};
    Vec3 level_{0};  // the forward and side moves in the plane that the view takes for level
};

// A view that lags by several faces no longer says which way is forward on this one. These are the command's moves,
// turned so that forward is `heading` on the surface that it claims.
Moves MovesAlong(const Vec3& heading, const MoveCommand& command);

}  // namespace hli
