// The whole input path as a step function: state, settings, devices, orders and one frame's input in, a command out.
// The game, the replay and the sandbox all run this.
#pragma once

#include "common/input/flick.h"
#include "common/input/frame.h"
#include "common/input/head.h"
#include "common/input/mouse.h"
#include "common/input/orders.h"
#include "common/input/rumble.h"
#include "common/input/stick_move.h"

namespace hli {

// All that one frame hands on to the next. A new field belongs in recording/state_fields.cpp too.
struct PathState {
    Look look;
    MouseState mouse;
    Head head;
    Throttle throttle;
    Flick flick;
    Rumble rumble;
    Motors motors;
    FloatAngles engineAngles{};   // as the last frame left them
    FloatAngles livingAngles{};   // the last command's, which a dead player's commands keep
    Angles orbit;                 // the orbit camera's place about the player
    double yawOwed = 0;           // less than a step of a mod's yaw
    bool claimsGamepads = false;  // we have bindings for one, so the engine's own reading is muted
    bool letsGo = false;          // of walls, by hli_wall_cling

    // Whether these are finite angles of the engine's own, and not just ours again.
    bool EngineHasSet(const FloatAngles& angles) const;
};

class InputPath {
public:
    Settings settings;
    Sticks sticks;
    Orders orders;

    // Whatever the input and the settings, the command is finite.
    Command Step(const FrameInput& input);

    // Whether the frame is the world's, so that a wrapped mod can turn the real view itself in the next step.
    bool LeavesViewToMod() const;
    // Whether such a step would also add nothing to the mod's command, and have nothing to carry on.
    bool AddsNothing() const;
    // All that is left of that step.
    void StepAside(const FloatAngles& view, const FloatAngles& commandAngles) {
        if (!std::isfinite(view[0] + view[1] + view[2] + commandAngles[0] + commandAngles[1] + commandAngles[2]))
            return;
        state_.engineAngles = view;
        state_.livingAngles = commandAngles;
        state_.look.surface.pitch = WrapSigned(view[0]);
        state_.look.surface.yaw = WrapSigned(view[1]);
    }

    // Only a step changes it. A replay can put a recorded state in its place.
    const PathState& State() const { return state_; }
    void Restore(const PathState& recorded) { state_ = recorded; }

    // The first thing that a step does to the look.
    void ApplyMode(Look& look) const;
    const Wiring& Wired() const {
        return sticks.Wired(settings.Choice<Mode>(Setting::Mode) == Mode::Flight, orders.buttons.IsHeld(Button::Shift));
    }
    // Whether the gamepads' right sticks are for flicks.
    bool Flicks() const {
        return settings.IsOn(Setting::Flick) && sticks.HasGamepad() &&
               settings.Choice<CameraKind>(Setting::Camera) != CameraKind::Orbit;
    }
    // The bound axes as they are now, with the trim.
    Deflections Axes(StickAccess access = {true, false}) const;

private:
    PathState state_;
};

}  // namespace hli
