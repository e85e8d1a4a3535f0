// The whole input path as a step function: state, settings, devices and one frame's input in, a command out.
// The game, the replay and the sandbox all run this.
#pragma once

#include "common/input/frame.h"
#include "common/input/head.h"
#include "common/input/mouse.h"
#include "common/input/stick_move.h"

namespace hli {

// All that one frame hands on to the next. A new field belongs in recording/state_fields.cpp too.
struct PathState {
    Look look;
    Buttons buttons;
    MouseState mouse;
    Head head;
    Throttle throttle;
    Angles trim;               // shares of full deflection: nose up, right and right
    bool sticksRest = false;   // the player is showing their controls to a prompt
    float serverSpeed = 0;     // sv_maxspeed, once a view has shown it
    bool followsFeet = false;  // the surfaces are the hook's
    bool viewWaits = false;    // see ViewSteadier
    StockAxisMap stockAxes;
    FloatAngles engineAngles{};   // as the last frame left them
    FloatAngles livingAngles{};   // what a dead player's commands keep
    Angles orbit;                 // the orbit camera's place about the player
    bool claimsGamepads = false;  // we have bindings for one, so the engine's own reading is muted

    // Commands that wait for the frame, which first learns of a new mode or the engine's angles.
    int impulse = 0;
    Vec3 aim{0};
    Vec3 addedTurn{0};  // the mod's: pitch, yaw and roll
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
    void ApplyMode(Look& look) const;
    const Wiring& Wired() const {
        return sticks.Wired(settings.Choice<Mode>(Setting::Mode) == Mode::Flight, state.buttons.IsHeld(Button::Shift));
    }
    // The bound axes as they are now, with the trim.
    Deflections Axes(StickAccess access = {true, false}) const;
};

}  // namespace hli
