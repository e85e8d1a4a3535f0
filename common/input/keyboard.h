// The keyboard's stages. Each is a few instructions when none of its keys is down.
#pragma once

#include "common/input/frame.h"

namespace hli {

inline constexpr ButtonMask kTurnKeys =
    Bits(Button::Left, Button::Right, Button::LookUp, Button::LookDown, Button::RollLeft, Button::RollRight);
inline constexpr ButtonMask kMoveKeys =
    Bits(Button::Forward, Button::Back, Button::MoveLeft, Button::MoveRight, Button::MoveUp, Button::MoveDown);

inline void CL_AdjustAngles(const FrameContext& frame, Demand& demand) {
    const Buttons& buttons = frame.buttons;
    if (!buttons.AnyOf(kTurnKeys | Bits(Button::KeyLook)))
        return;

    // Stock counts half of a key's first frame. In flight that would make the attitude depend on the frame rate.
    const auto share = [&](Button button) {
        return frame.mode == Mode::Flight && buttons.IsHeld(button) ? 1 : buttons.Share(button);
    };
    double down = share(Button::LookDown) - share(Button::LookUp);
    if (buttons.IsHeld(Button::KeyLook))
        down += share(Button::Back) - share(Button::Forward);
    const double left = buttons.IsHeld(Button::Strafe) ? 0 : share(Button::Left) - share(Button::Right);
    const double right = share(Button::RollRight) - share(Button::RollLeft);

    const Settings& settings = frame.settings;
    demand.deltaAngles.steered =
        Angles{down * frame.PitchSpeed(), left * frame.YawSpeed(), right * settings[Setting::RollSpeed]} *
        frame.TurnSeconds();
    demand.deltaAngles.keyPitch = demand.deltaAngles.steered.pitch;
    demand.holdsPitch = buttons.IsHeld(Button::KeyLook) || buttons.AnyOf(Bits(Button::LookUp, Button::LookDown));
}

// As in stock, only the keys' moves are held to the maximum speed.
inline void KeyMove(const FrameContext& frame, double maxSpeed, Demand& demand) {
    const Buttons& buttons = frame.buttons;
    if (!buttons.AnyOf(kMoveKeys | Bits(Button::Strafe)))
        return;

    // The speed is read only for a key that is down.
    const auto speed = [&](Button button, Setting setting) {
        return buttons.AnyOf(Bits(button)) ? buttons.Share(button) * frame.settings[setting] : 0;
    };
    Vec3 move{0, speed(Button::MoveRight, Setting::SideSpeed) - speed(Button::MoveLeft, Setting::SideSpeed),
              speed(Button::MoveUp, Setting::UpSpeed) - speed(Button::MoveDown, Setting::UpSpeed)};
    if (!buttons.IsHeld(Button::KeyLook))
        move.x = speed(Button::Forward, Setting::ForwardSpeed) - speed(Button::Back, Setting::BackSpeed);
    if (buttons.IsHeld(Button::Strafe))
        move.y += speed(Button::Right, Setting::SideSpeed) - speed(Button::Left, Setting::SideSpeed);

    move *= frame.MoveFactor();
    if (maxSpeed > 0 && glm::dot(move, move) > maxSpeed * maxSpeed)
        move *= maxSpeed / glm::length(move);
    demand.moves = {move.x, move.y, move.z};
}

}  // namespace hli
