// The whole input path as a step function: state, settings, devices and one frame's input in, a command out.
// The game, the replay and the sandbox all run this.
#pragma once

#include "common/input/frame.h"
#include "common/input/head.h"
#include "common/input/mouse.h"
#include "common/input/stock_stick.h"
#include "common/sticks/sticks.h"

namespace hli {

// All that one frame hands on to the next. A new field belongs in recording/state_fields.cpp too.
struct PathState {
    Look look;
    Buttons buttons;
    MouseState mouse;
    Head head;
    StockAxisMap stockAxes;
    FloatAngles engineAngles{};   // as the last frame left them
    FloatAngles livingAngles{};   // what a dead player's commands keep
    Angles orbit;                 // the orbit camera's place about the player
    bool claimsGamepads = false;  // we have bindings for one, so the engine's own reading is muted

    // Commands that wait for the frame, which first learns of a new mode or the engine's angles.
    int impulse = 0;
    Vec3 aim{0};
    bool centresPitch = false;

    // Whether these are finite angles of the engine's own, and not just ours again.
    bool EngineHasSet(const FloatAngles& angles) const;
};

struct InputPath {
    Settings settings;
    Sticks sticks;
    PathState state;

    // Whatever the input and the settings, the command is finite.
    Command Step(const FrameInput& input);

    // The first thing that a step does to the look.
    void ApplyMode(const FrameInput& input, Look& look) const;
};

}  // namespace hli
