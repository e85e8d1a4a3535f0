// What the hook has done with one command.
#pragma once

#include "common/movement/body.h"

namespace hli {

inline constexpr int kMaxPlayers = 32;

struct HookStep {
    Mode mode = Mode::Standard;  // that of the command, as the rules left it
    bool moved = false;          // otherwise the command is left to the mod
    Vec3 surface = kUp;
    Vec3 viewUp = kUp;  // along which the eye belongs
    bool viewFollows = true;
    Angles angles;  // the command's, with its roll
    PlaneState plane = PlaneState::None;
    Vec3 velocity{0};  // if it has moved
};

}  // namespace hli
