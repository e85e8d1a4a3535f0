// The mouse's stages, for counts that we read and for Xash3D's look and move events alike.
#pragma once

#include <glm/ext/vector_double2.hpp>

#include "common/input/frame.h"

namespace hli {

struct MouseState {
    glm::dvec2 lastCounts{0};  // for m_filter
    glm::dvec2 stick{0};       // the virtual stick: right and down, each from -1 to 1
};

double AcceleratedSensitivity(const Settings& settings, const glm::dvec2& counts, double sensitivity);

// Applies hli_mouse and hli_mouse_x to the mouse's turn, in flight.
void FlyWithMouse(const FrameContext& frame, MouseState& state, DeltaAngles& deltaAngles);

// The moves of Xash3D's gamepad and touch controls.
void EngineMove(const FrameContext& frame, const EngineEvents& events, Demand& demand);

// Turns counts, or the engine's degrees, into the mouse's part of the demand.
inline void IN_MouseMove(const FrameContext& frame, const FrameInput& input, MouseState& state, Demand& demand) {
    const Settings& settings = frame.settings;
    const Buttons& buttons = frame.buttons;
    glm::dvec2 counts{input.mouseX, input.mouseY};
    glm::dvec2 degreesPerCount{settings[Setting::MouseYaw], settings[Setting::MousePitch]};

    // Back to counts, on which m_filter, acceleration and strafing work. With m_yaw 0, a gamepad must still turn.
    if (input.events.yaw != 0 || input.events.pitch != 0 || input.engineReadsGamepads) {
        for (int axis = 0; axis < 2; ++axis) {
            if (degreesPerCount[axis] == 0)
                degreesPerCount[axis] = InfoOf(Setting::MouseYaw).defaultValue;
        }
        constexpr double kMostCounts = 1e9;
        counts +=
            glm::clamp(glm::dvec2{-input.events.yaw, input.events.pitch} / degreesPerCount, -kMostCounts, kMostCounts);
    }

    const glm::dvec2 filtered = settings.IsOn(Setting::MouseFilter) ? (counts + state.lastCounts) * 0.5 : counts;
    state.lastCounts = counts;

    const float zoom = input.mod.zoom_sensitivity;
    const double sensitivity = zoom != 0 && std::abs(zoom) <= kAny ? zoom : settings[Setting::Sensitivity];
    glm::dvec2 motion = filtered * sensitivity;
    if (settings.IsOn(Setting::Accel)) {
        motion = filtered * AcceleratedSensitivity(settings, filtered, sensitivity);
        if (settings[Setting::Accel] == 2)
            motion *= degreesPerCount;
    }

    const bool turnsHead = buttons.IsHeld(Button::FreeLook);
    const bool strafing = buttons.IsHeld(Button::Strafe) && !turnsHead;
    const bool looking = buttons.IsHeld(Button::MouseLook) || turnsHead;
    if (strafing || (looking && !turnsHead && settings.IsOn(Setting::LookStrafe)))
        demand.moves.side += settings[Setting::MouseSide] * motion.x;
    else
        demand.deltaAngles.direct.yaw -= degreesPerCount.x * motion.x;

    if (looking && !strafing)
        demand.deltaAngles.direct.pitch += degreesPerCount.y * motion.y;
    else
        (strafing && input.noclip ? demand.moves.up : demand.moves.forward) -=
            settings[Setting::MouseForward] * motion.y;
}

}  // namespace hli
