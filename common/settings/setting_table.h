// Every cvar, once. Registration, validation, recording and the reference page all come from this table.
#pragma once

#include <cstddef>
#include <iterator>
#include <string_view>

#include "common/modes.h"

namespace hli {

// clang-format off
enum class Setting {
    Mode, OwnCraft, Hints, HintsSeen, FlightKeys, Hud, FlightPitchSpeed, FlightYawSpeed,
    RollSpeed, WallEase, WallFollow, WallCling, Inertia, AutoLevel, MouseRole, MouseX, Gyro, GyroHold, GyroSensitivity,
    GyroLocal, Flick, FlickTime, Rumble, RoundDeadZone, AxisButtons, HeadTracker, Lean, Camera, CameraDistance,
    CameraShoulder, CameraLag, CameraTilt, CameraInvert, ForwardSpeed, BackSpeed, SideSpeed, UpSpeed, MoveSpeedKey,
    YawSpeed, PitchSpeed, AngleSpeedKey, PitchUp, PitchDown, ViewSmoothing, LookStrafe, LookSpring, Sensitivity,
    MousePitch, MouseYaw, MouseForward, MouseSide, MouseFilter, Accel, AccelScale, AccelMax, AccelExponent, Joystick,
    JoyName, JoyAdvanced, JoyAxisX, JoyAxisY, JoyAxisZ, JoyAxisR, JoyAxisU, JoyAxisV, JoyForwardThreshold,
    JoySideThreshold, JoyPitchThreshold, JoyYawThreshold, JoyForwardSensitivity, JoySideSensitivity,
    JoyPitchSensitivity, JoyYawSensitivity, JoySupported, JoyWingManCentre, JoyWingManCurve,
};
// clang-format on

struct SettingInfo {
    Setting id;
    const char* name;
    const char* defaultText;
    float defaultValue;
    float min;
    float max;
    std::string_view unit;  // or kText, or a list of choices, which also go by their numbers
    bool archived;
    const char* help;

    static constexpr std::string_view kText = "text";
    constexpr bool IsText() const { return unit == kText; }
    constexpr bool IsChoice() const { return unit.find('|') != std::string_view::npos; }
};

// Stock limits almost nothing. This limit only keeps the arithmetic finite.
inline constexpr float kAny = 1e6F;

// clang-format off
inline constexpr SettingInfo kSettings[] = {
    {Setting::Mode, "hli_mode", "standard", 0, 0, 2, HLI_MODE_NAMES, true,
     "How the view turns"},
    {Setting::OwnCraft, "hli_own_craft", "0", 0, 0, 2, "code", true,
     "The craft that you last chose on your own server, for the next start: 0 ship, 1 drift, 2 plane"},
    {Setting::Hints, "hli_hints", "1", 1, -kAny, kAny, "0 or 1", true,
     "Names the keys for a few seconds, when a map first loads and when the mode changes"},
    {Setting::HintsSeen, "hli_hints_seen", "0", 0, -kAny, kAny, "0 or 1", true,
     "Set once the hints have been shown, so that they stay away in standard mode"},
    {Setting::FlightKeys, "hli_flight_keys", "1", 1, -kAny, kAny, "0 or 1", true,
     "In flight, the keys for jump, duck and walk rise, sink and boost, and two free keys roll"},
    {Setting::Hud, "hli_hud", "1", 1, -kAny, kAny, "0 or 1", true,
     "Draws the instruments in flight"},
    {Setting::FlightPitchSpeed, "hli_pitchspeed", "0", 0, -kAny, kAny, "degrees/s", true,
     "Pitch rate of keys and sticks in flight; 0 is cl_pitchspeed"},
    {Setting::FlightYawSpeed, "hli_yawspeed", "0", 0, -kAny, kAny, "degrees/s", true,
     "Yaw rate of keys and sticks in flight; 0 is cl_yawspeed"},
    {Setting::RollSpeed, "hli_rollspeed", "120", 120, -kAny, kAny, "degrees/s", true,
     "Roll rate of the keys and of a stick at full deflection"},
    {Setting::WallEase, "hli_wall_ease", "0.3", 0.3F, 0, 60, "seconds", true,
     "How long the view takes to follow a new surface or mode"},
    {Setting::WallFollow, "hli_wall_follow", "1", 1, -kAny, kAny, "0 or 1", true,
     "0 keeps the view upright on walls"},
    {Setting::WallCling, "hli_wall_cling", "always", 0, 0, 2, "always|hold|toggle", true,
     "In wall mode, whether you cling always, while +hli_cling is held, or until it is pressed"},
    {Setting::Inertia, "hli_inertia", "0", 0, 0, 60, "seconds", true,
     "Time constant with which the turn rate follows keys and sticks in flight"},
    {Setting::AutoLevel, "hli_autolevel", "0", 0, 0, kAny, "degrees/s", true,
     "Roll toward upright in flight while there is no roll input"},
    {Setting::MouseRole, "hli_mouse", "look", 0, 0, 1, "look|stick", true,
     "In flight, whether the mouse turns the view or moves a virtual stick"},
    {Setting::MouseX, "hli_mouse_x", "yaw", 0, 0, 1, "yaw|roll", true,
     "What sideways mouse movement does in flight"},
    {Setting::Gyro, "hli_gyro", "0", 0, -kAny, kAny, "0 or 1", true,
     "Turning a gamepad turns the view"},
    {Setting::GyroHold, "hli_gyro_hold", "0", 0, -kAny, kAny, "0 or 1", true,
     "The gyro acts only while +hli_gyro is held; with 0, that button holds it off"},
    {Setting::GyroSensitivity, "hli_gyro_sensitivity", "1", 1, 0, 100, "factor", true,
     "Degrees of the view for each degree of the gamepad"},
    {Setting::GyroLocal, "hli_gyro_local", "0", 0, -kAny, kAny, "0 or 1", true,
     "On foot the gyro goes by the gamepad's own up and not by gravity, which suits a handheld"},
    {Setting::Flick, "hli_flick", "0", 0, -kAny, kAny, "0 or 1", true,
     "You turn to face the way that a gamepad's right stick is pushed"},
    {Setting::FlickTime, "hli_flick_time", "0.1", 0.1F, 0, 10, "seconds", true,
     "How long a flick takes"},
    {Setting::Rumble, "hli_rumble", "0", 0, 0, 1, "of full", true,
     "Strength of the rumble for damage, crashes, boost and a stall"},
    {Setting::RoundDeadZone, "hli_round_deadzone", "1", 1, -kAny, kAny, "0 or 1", true,
     "A thumb stick's dead zone is round; with 0, each axis has its own"},
    {Setting::AxisButtons, "hli_axis_buttons", "1", 1, -kAny, kAny, "0 or 1", true,
     "On foot, axes for sideways and yaw press their keys' buttons, which ladders go by"},
    {Setting::HeadTracker, "hli_head_tracker", "1", 1, -kAny, kAny, "0 or 1", true,
     "On Windows, the picture follows OpenTrack's FreeTrack output"},
    {Setting::Lean, "hli_lean", "1", 1, 0, 100, "factor", true,
     "Scales how far the eye moves with a tracked head"},
    {Setting::Camera, "hli_camera", "first", 0, 0, 2, "first|chase|orbit", true,
     "Where the view is seen from"},
    {Setting::CameraDistance, "hli_cam_distance", "96", 96, 16, 1024, "units", true,
     "How far the camera is behind the eye"},
    {Setting::CameraShoulder, "hli_cam_shoulder", "0", 0, -256, 256, "units", true,
     "How far the camera is to the right"},
    {Setting::CameraLag, "hli_cam_lag", "0.1", 0.1F, 0, 10, "seconds", true,
     "Time constant of the camera's smoothing; 0 is rigid"},
    {Setting::CameraTilt, "hli_cam_tilt", "0", 0, -90, 90, "degrees", true,
     "Extra pitch of the camera against its boom; positive looks down"},
    {Setting::CameraInvert, "hli_cam_invert", "0", 0, -kAny, kAny, "0 or 1", true,
     "Inverts up and down in the orbit camera"},
    {Setting::ForwardSpeed, "cl_forwardspeed", "400", 400, -kAny, kAny, "units/s", true,
     "Forward move"},
    {Setting::BackSpeed, "cl_backspeed", "400", 400, -kAny, kAny, "units/s", true,
     "Backward move"},
    {Setting::SideSpeed, "cl_sidespeed", "400", 400, -kAny, kAny, "units/s", false,
     "Sideways move"},
    {Setting::UpSpeed, "cl_upspeed", "320", 320, -kAny, kAny, "units/s", false,
     "Up and down move"},
    {Setting::MoveSpeedKey, "cl_movespeedkey", "0.3", 0.3F, -kAny, kAny, "factor", false,
     "Scales moves while +speed is held"},
    {Setting::YawSpeed, "cl_yawspeed", "210", 210, -kAny, kAny, "degrees/s", false,
     "Yaw rate of keys and sticks"},
    {Setting::PitchSpeed, "cl_pitchspeed", "225", 225, -kAny, kAny, "degrees/s", false,
     "Pitch rate of keys and sticks"},
    {Setting::AngleSpeedKey, "cl_anglespeedkey", "0.67", 0.67F, -kAny, kAny, "factor", false,
     "Scales turning while +speed is held"},
    {Setting::PitchUp, "cl_pitchup", "89", 89, -180, 180, "degrees", false,
     "How far the view can pitch up, except in flight"},
    {Setting::PitchDown, "cl_pitchdown", "89", 89, -180, 180, "degrees", false,
     "How far the view can pitch down, except in flight"},
    {Setting::ViewSmoothing, "cl_vsmoothing", "0.05", 0.05F, -kAny, kAny, "seconds", true,
     "Read by the mod's view code, to smooth rides on lifts"},
    {Setting::LookStrafe, "lookstrafe", "0", 0, -kAny, kAny, "0 or 1", true,
     "Sideways look input strafes while +mlook or +jlook is held"},
    {Setting::LookSpring, "lookspring", "0", 0, -kAny, kAny, "0 or 1", true,
     "The pitch drifts to level when +mlook is released"},
    {Setting::Sensitivity, "sensitivity", "3", 3, 0.01F, 10000, "factor", true,
     "Scales mouse counts"},
    {Setting::MousePitch, "m_pitch", "0.022", 0.022F, -kAny, kAny, "degrees/count", true,
     "Mouse pitch; negative inverts"},
    {Setting::MouseYaw, "m_yaw", "0.022", 0.022F, -kAny, kAny, "degrees/count", true,
     "Mouse yaw"},
    {Setting::MouseForward, "m_forward", "1", 1, -kAny, kAny, "units/s a count", true,
     "Forward move of the mouse without +mlook"},
    {Setting::MouseSide, "m_side", "0.8", 0.8F, -kAny, kAny, "units/s a count", true,
     "Sideways move of the mouse while strafing"},
    {Setting::MouseFilter, "m_filter", "0", 0, -kAny, kAny, "0 or 1", true,
     "Averages the mouse over two frames"},
    {Setting::Accel, "m_customaccel", "0", 0, -kAny, kAny, "0, 1 or 2", true,
     "Mouse acceleration; 2 also scales by m_yaw and m_pitch once more"},
    {Setting::AccelScale, "m_customaccel_scale", "0.04", 0.04F, -kAny, kAny, "factor", true,
     "Sensitivity added for each count of motion in a frame"},
    {Setting::AccelMax, "m_customaccel_max", "0", 0, -kAny, kAny, "factor", true,
     "Highest accelerated sensitivity; 0 is no limit"},
    {Setting::AccelExponent, "m_customaccel_exponent", "1", 1, -100, 100, "power", true,
     "Raises a frame's motion to this power first"},
    {Setting::Joystick, "joystick", "0", 0, -kAny, kAny, "0 or 1", true,
     "Turns the stock stick path on"},
    {Setting::JoyName, "joyname", "joystick", 0, 0, 0, "text", false,
     "The name that joyadvancedupdate prints"},
    {Setting::JoyAdvanced, "joyadvanced", "0", 0, -kAny, kAny, "0 or 1", false,
     "Takes the axes from joyadvaxis*"},
    {Setting::JoyAxisX, "joyadvaxisx", "0", 0, 0, kAny, "code", false,
     "Axis 0: 1 forward, 2 look, 3 side, 4 turn; add 16 for a relative axis"},
    {Setting::JoyAxisY, "joyadvaxisy", "0", 0, 0, kAny, "code", false,
     "Axis 1: 1 forward, 2 look, 3 side, 4 turn; add 16 for a relative axis"},
    {Setting::JoyAxisZ, "joyadvaxisz", "0", 0, 0, kAny, "code", false,
     "Axis 2: 1 forward, 2 look, 3 side, 4 turn; add 16 for a relative axis"},
    {Setting::JoyAxisR, "joyadvaxisr", "0", 0, 0, kAny, "code", false,
     "Axis 3: 1 forward, 2 look, 3 side, 4 turn; add 16 for a relative axis"},
    {Setting::JoyAxisU, "joyadvaxisu", "0", 0, 0, kAny, "code", false,
     "Axis 4 (a gamepad's 0): 1 forward, 2 look, 3 side, 4 turn; add 16 for a relative axis"},
    {Setting::JoyAxisV, "joyadvaxisv", "0", 0, 0, kAny, "code", false,
     "Axis 5 (a gamepad's 0): 1 forward, 2 look, 3 side, 4 turn; add 16 for a relative axis"},
    {Setting::JoyForwardThreshold, "joyforwardthreshold", "0.15", 0.15F, -kAny, kAny, "of full travel", false,
     "Dead zone of the stock forward axis"},
    {Setting::JoySideThreshold, "joysidethreshold", "0.15", 0.15F, -kAny, kAny, "of full travel", false,
     "Dead zone of the stock side axis"},
    {Setting::JoyPitchThreshold, "joypitchthreshold", "0.15", 0.15F, -kAny, kAny, "of full travel", false,
     "Dead zone of the stock pitch axis"},
    {Setting::JoyYawThreshold, "joyyawthreshold", "0.15", 0.15F, -kAny, kAny, "of full travel", false,
     "Dead zone of the stock yaw axis"},
    {Setting::JoyForwardSensitivity, "joyforwardsensitivity", "-1.0", -1.0F, -kAny, kAny, "factor", false,
     "Scales the stock forward axis"},
    {Setting::JoySideSensitivity, "joysidesensitivity", "-1.0", -1.0F, -kAny, kAny, "factor", false,
     "Scales the stock side axis"},
    {Setting::JoyPitchSensitivity, "joypitchsensitivity", "1.0", 1.0F, -kAny, kAny, "factor", false,
     "Scales the stock pitch axis"},
    {Setting::JoyYawSensitivity, "joyyawsensitivity", "-1.0", -1.0F, -kAny, kAny, "factor", false,
     "Scales the stock yaw axis"},
    {Setting::JoySupported, "joysupported", "1", 1, -kAny, kAny, "0 or 1", false,
     "Tells the engine's options menu that sticks work"},
    {Setting::JoyWingManCentre, "joywwhack1", "0.0", 0.0F, -kAny, kAny, "0 or 1", false,
     "Has no effect, as in stock"},
    {Setting::JoyWingManCurve, "joywwhack2", "0.0", 0.0F, -kAny, kAny, "0 or 1", false,
     "The turn curve for the Logitech WingMan Warrior's spinner"},
};
// clang-format on

inline constexpr std::size_t kSettingCount = std::size(kSettings);

constexpr std::size_t IndexOf(Setting setting) { return static_cast<std::size_t>(setting); }
constexpr const SettingInfo& InfoOf(Setting setting) { return kSettings[IndexOf(setting)]; }

constexpr bool SettingsAreInOrder() {
    for (std::size_t row = 0; row < kSettingCount; ++row) {
        if (IndexOf(kSettings[row].id) != row)
            return false;
    }
    return true;
}
static_assert(SettingsAreInOrder());

}  // namespace hli
