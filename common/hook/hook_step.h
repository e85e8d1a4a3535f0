// What the hook has done with one command.
#pragma once

#include "common/movement/body.h"

namespace hli {

inline constexpr int kMaxPlayers = 32;

struct HookStep {
    Mode mode = Mode::Standard;  // that of the command, as the rules left it
    bool moved = false;          // otherwise the command is left to the mod
    Vec3 surface = kUp;
    Vec3 viewUp = kUp;  // the view's, as the command has it
    bool viewFollows = true;
    Angles angles;  // the command's, with its roll
    PlaneState plane = PlaneState::None;

    // The rest is set only if it has moved.
    Vec3 velocity{0};
    Vec3 slip{0};  // these three are as in MoveResult
    double crash = 0;
    bool uses = false;
    bool isOnEntity = false;  // and so on something that may move
};

}  // namespace hli
