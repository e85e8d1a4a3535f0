// Commands and controls in a player's words. Nothing here allocates.
#pragma once

#include "common/rules/short_text.h"
#include "common/sticks/bindings.h"

namespace hli {

struct Job {
    const char* command;
    const char* name;
    When when = When::Always;  // as a key gets it
};

inline constexpr char kMenuCommand[] = "hli_menu";

// The menu's page of keys has a row for each of the first few.
inline constexpr std::size_t kKeyJobs = 15;
inline constexpr Job kJobs[] = {
    {"+rollleft", "Roll left", When::Flight},
    {"+rollright", "Roll right", When::Flight},
    {"+moveup", "Rise", When::Flight},
    {"+movedown", "Sink", When::Flight},
    {"+hli_boost", "Boost", When::Flight},
    {"hli_mode flight", "Flight mode"},
    {"hli_mode wall", "Wall mode"},
    {"hli_mode standard", "Standard mode"},
    {"+hli_throttleup", "Throttle up", When::Flight},
    {"+hli_throttledown", "Throttle down", When::Flight},
    {"+hli_freelook", "Look round by mouse"},
    {"+hli_rearview", "Rear view"},
    {"+hli_cling", "Cling to walls", When::Foot},
    {"hli_center_stick", "Centre the mouse's stick", When::Flight},
    {kMenuCommand, "This menu"},
    {"+attack", "Fire"},
    {"+attack2", "Secondary fire"},
    {"+hli_shift", "Shift: second jobs"},
    {"+hli_gyro", "Hold the gyro off or on"},
    {"hli_throttle 1", "Full throttle"},
    {"hli_throttle 0", "Throttle to idle"},
    {"hli_trim pitch 0.02", "Trim nose up"},
    {"hli_trim pitch -0.02", "Trim nose down"},
    {"hli_trim roll -0.02", "Trim roll left"},
    {"hli_trim roll 0.02", "Trim roll right"},
    {"hli_trim yaw -0.02", "Trim yaw left"},
    {"hli_trim yaw 0.02", "Trim yaw right"},
    {"hli_trim reset", "Clear the trim"},
    {"+hli_headleft", "Glance left"},
    {"+hli_headright", "Glance right"},
    {"+hli_headup", "Glance up"},
    {"+hli_headdown", "Glance down"},
    {"+forward", "Move forward"},
    {"+back", "Move back"},
    {"+moveleft", "Move left"},
    {"+moveright", "Move right"},
    {"+strafe", "Slide, do not turn"},
    {"+speed", "Go slowly"},
    {"+jump", "Jump"},
    {"+duck", "Duck"},
    {"+use", "Use"},
    {"+reload", "Reload"},
    {"hli_camera first", "First-person camera"},
    {"hli_camera chase", "Chase camera"},
};

// Its place in kJobs, or -1.
int FindJob(std::string_view command);
// The command itself, if it has no name.
std::string_view NameOfCommand(std::string_view command);

// Such as "axis 2", "hat up" or a gamepad's "left trigger".
ShortText NameOfAxis(int axis, bool isGamepad);
ShortText NameOfControl(const Control& control, bool isGamepad);
// The device's own name while it is plugged in.
ShortText NameOfDevice(const DevicePattern& pattern, const DeviceSet& devices);
bool IsGamepad(const DevicePattern& pattern, const DeviceSet& devices);
// Such as "in flight, with shift".
std::string_view NameOfCondition(const Condition& condition);

}  // namespace hli
