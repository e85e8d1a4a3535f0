// What the hook last did with each player. The engine calls PM_Move with no context of ours, and the code that needs
// the result (a server's PlayerPostThink, a client's next frame) runs later, so it waits here under the player's index.
#pragma once

#include "common/movement/mover.h"

namespace hli {

struct HookStep {
    unsigned count = 0;          // of the commands so far
    Mode mode = Mode::Standard;  // that of the command, as the rules left it
    bool moved = false;          // by the hook, and not by the mod
    bool hasRules = false;       // the server allows less than it might, or has set another rule
    Vec3 surface = kUp;
    Vec3 viewUp = kUp;
    bool viewFollows = true;
    Angles angles;  // the command's, with its roll
    PlaneState plane = PlaneState::None;

    // These are from the last command that the hook moved.
    Body body;
    double maxSpeed = 0;
    double stepSize = 0;
};

inline constexpr int kMaxPlayers = 32;

// The index counts from 0, as playermove_t's does. All those out of range share one place.
const HookStep& ServerStep(int playerIndex);

// Prediction runs commands oldest first, so this is the newest.
const HookStep& PredictedStep();

}  // namespace hli
