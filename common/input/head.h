// Looking round. The head turns the picture, and never the aim, the moves or the command.
#pragma once

#include "common/input/buttons.h"
#include "common/math/rotation.h"

namespace hli {

// Where a tracker has the head: a turn as Head's are, and a lean in units forward, left and up.
struct HeadPose {
    Angles turn;
    Vec3 lean{0};

    bool IsCentred() const { return turn.pitch == 0 && turn.yaw == 0 && turn.roll == 0 && lean == Vec3{0}; }
};

// All are turns from the aim, with the engine's signs: pitch is down, yaw is left and roll is right.
struct Head {
    Angles freeLook;  // the mouse's part
    Angles glance;    // the keys' part
    Angles angles;    // those two, the axes, the tracker and the rear view
    Vec3 lean{0};

    bool IsTurned() const { return angles.pitch != 0 || angles.yaw != 0 || angles.roll != 0; }
    bool IsMoved() const { return IsTurned() || lean != Vec3{0}; }
    // The mouse's turn counts while +hli_freelook is held.
    void Turn(const Buttons& buttons, const Angles& mouse, const Angles& axes, double seconds);
    // The picture. On foot the head turns about the player's up, which keeps the horizon level.
    Quat Picture(const Quat& view, const Vec3& ownUp) const;
    // The lean in the world, along the floor and the player's up.
    Vec3 Offset(const Quat& view, const Vec3& ownUp) const;
    // No further than keeps the eye within the player's own box, where others can see them.
    void Lean(const Vec3& wanted);
};

inline constexpr ButtonMask kHeadKeys =
    Bits(Button::FreeLook, Button::HeadLeft, Button::HeadRight, Button::HeadUp, Button::HeadDown, Button::RearView);

}  // namespace hli
