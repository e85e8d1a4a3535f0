// Measures how a mod turns the view in one frame, by giving it a level view in place of the player's.
//
// From near zero, a mouse's turn comes back whole: stock's rounding of the yaw comes before it.
// But some mods set a yaw of their own, as a kart's does, or hold the last one, and that is no turn. So the yaw
// that is given differs from one frame to the next, which shows whether the answer follows it.
#pragma once

#include "common/input/frame.h"

namespace hli {

// Stock rounds yaw down to a multiple of this.
inline constexpr double kStockYawStep = 360.0 / 65536;
inline constexpr ButtonMask kModTurnKeys =
    Bits(Button::Left, Button::Right, Button::LookUp, Button::LookDown, Button::KeyLook);

class LevelView {
public:
    // With the angles of the mod's last command.
    explicit LevelView(const FloatAngles& last) : last_(last) {}

    FloatAngles Give();

    struct Answer {
        FloatAngles firstSet;  // stock sets the view once after the keys, and again after the mouse
        FloatAngles lastSet;
        FloatAngles aim;
    };
    // Fills in the command's turns.
    void Take(const Answer& answer, bool hasTurnKeys, ModCommand& command);

    float LastYaw() const { return last_[1]; }

private:
    enum class Yaw { Unknown, FollowsOurs, ModsOwn };

    Yaw Judge(const Answer& answer, bool hasTurnKeys) const;

    FloatAngles last_;
    FloatAngles given_{};
    Yaw yaw_ = Yaw::Unknown;
};

}  // namespace hli
