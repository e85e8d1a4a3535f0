// What goes into one frame of input, what its stages build up, and what comes out.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/input/buttons.h"
#include "common/link/server_facts.h"
#include "common/look/look.h"
#include "common/mod_state.h"
#include "common/movement/moves.h"
#include "common/settings/settings.h"

namespace hli {

using FloatAngles = std::array<float, 3>;

inline constexpr float kLongestFrame = 3600;
inline float SaneSeconds(float seconds) { return seconds > 0 ? std::min(seconds, kLongestFrame) : 0; }

// Xash3D reads the mouse, gamepads, touch and gyro itself, and hands over their sum.
struct EngineEvents {
    float yaw = 0;  // degrees, before sensitivity
    float pitch = 0;
    float forward = 0;  // from -1 to 1
    float side = 0;
};

// The command that a wrapped mod's own input code has built for this frame. It takes the place of our keys, mouse and
// stock stick.
struct ModCommand {
    // The mod has turned the player's real view, as it does without hlinput.
    bool keepsView = false;
    FloatAngles view{};    // the engine's angles, as it left them
    FloatAngles angles{};  // the command's

    // Or it has turned a level view, by so much. See LevelView.
    bool heardTurnKeys = false;
    Angles keyTurn;
    Angles otherTurn;

    Moves moves;
    int buttons = 0;
};

// With the settings, the devices, the orders and the path's own state, this decides the command. A recording is a list
// of these.
struct FrameInput {
    float seconds = 0;
    bool running = true;   // not paused, signing on or playing a demo
    bool hasFocus = true;  // not in a menu, the console or another window
    bool noclip = false;
    bool inWater = false;     // deep enough to swim
    bool teleported = false;  // or spawned, since the last frame
    bool engineReadsGamepads = false;
    float maxSpeed = 0;
    const ServerFacts* server = &kStockServer;
    FloatAngles viewAngles{};
    int mouseX = 0;
    int mouseY = 0;
    EngineEvents events;
    const Vec3* surface = nullptr;  // a normal that was reported since the last frame
    hli_mod_state mod{};
    const ModCommand* modCommand = nullptr;
};

// The inputs that a script sets with "@NAME 0|1", and that stay as they were set.
struct FrameFlag {
    std::string_view directive;
    bool FrameInput::*input;
    bool isNegated = false;
};
inline constexpr FrameFlag kFrameFlags[] = {
    {"@paused", &FrameInput::running, true},
    {"@active", &FrameInput::hasFocus},
    {"@noclip", &FrameInput::noclip},
    {"@water", &FrameInput::inWater},
};

// The player's demand for this frame. Each device's stage adds to it.
struct Demand {
    DeltaAngles deltaAngles;
    Moves moves;
    ButtonMask buttons = 0;   // those that analogue moves stand in for
    bool holdsPitch = false;  // the mod's pitch drift must stop
    bool turnsHead = false;
    Angles headByMouse;
    Angles headByAxes;
};

// What every stage may read.
struct FrameContext {
    const Settings& settings;
    const Buttons& buttons;
    double seconds;
    Mode mode;

    double PitchSpeed() const { return SpeedOf(Setting::FlightPitchSpeed, Setting::PitchSpeed); }
    double YawSpeed() const { return SpeedOf(Setting::FlightYawSpeed, Setting::YawSpeed); }
    double SpeedOf(Setting inFlight, Setting stock) const {
        return settings[mode == Mode::Flight && settings.IsOn(inFlight) ? inFlight : stock];
    }
    double TurnSeconds() const {
        return buttons.IsHeld(Button::Speed) ? seconds * settings[Setting::AngleSpeedKey] : seconds;
    }
    double MoveFactor() const { return buttons.IsHeld(Button::Speed) ? settings[Setting::MoveSpeedKey] : 1; }
};

struct Command {
    FloatAngles viewAngles{};
    float forwardMove = 0;
    float sideMove = 0;
    float upMove = 0;
    std::uint16_t buttons = 0;
    std::uint8_t impulse = 0;
    bool holdsPitch = false;
    int impactIndex = 0;  // these two carry a MoveIntent
    std::array<float, 3> impactPosition{};
};

}  // namespace hli
