// Looking round. The head turns the picture, and never the aim, the moves or the command.
#pragma once

#include "common/input/buttons.h"
#include "common/math/rotation.h"

namespace hli {

// All are turns from the aim, with the engine's signs: pitch is down, yaw is left and roll is right.
struct Head {
    Angles freeLook;  // the mouse's part
    Angles glance;    // the keys' part
    Angles angles;    // those two and the axes

    bool IsTurned() const { return angles.pitch != 0 || angles.yaw != 0 || angles.roll != 0; }
    // The mouse's turn counts while +hli_freelook is held.
    void Turn(const Buttons& buttons, const Angles& mouse, const Angles& axes, double seconds);
    // The picture. On foot the head turns about the player's up, which keeps the horizon level.
    Quat Picture(const Quat& view, const Vec3& ownUp) const;
};

inline constexpr ButtonMask kHeadKeys =
    Bits(Button::FreeLook, Button::HeadLeft, Button::HeadRight, Button::HeadUp, Button::HeadDown, Button::RearView);

}  // namespace hli
