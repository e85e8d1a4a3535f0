// The cvars that a profile keeps, and that a controls panel offers.
#pragma once

#include "common/settings/setting_table.h"

namespace hli {

struct FeelInfo {
    Setting id;
    const char* label;
    float usualMin;
    float usualMax;
    bool isForDevices = false;  // the menu has these on a page of their own
};

inline constexpr FeelInfo kFeel[] = {
    {Setting::FlightPitchSpeed, "Pitch rate (0 is the game's)", 0, 360},
    {Setting::FlightYawSpeed, "Yaw rate (0 is the game's)", 0, 360},
    {Setting::RollSpeed, "Roll rate", 10, 360},
    {Setting::Inertia, "Inertia", 0, 1},
    {Setting::AutoLevel, "Self-levelling", 0, 180},
    {Setting::Sensitivity, "Mouse sensitivity", 0.1F, 20},
    {Setting::MouseRole, "The mouse in flight", 0, 1},
    {Setting::MouseX, "Sideways mouse in flight", 0, 1},
    {Setting::WallEase, "Time to turn onto a wall", 0, 1.5F},
    {Setting::WallFollow, "The view turns onto walls", 0, 1},
    {Setting::WallCling, "Cling to walls", 0, 2},
    {Setting::CameraDistance, "Camera distance", 16, 320},
    {Setting::CameraLag, "Camera lag", 0, 0.5F},
    {Setting::Gyro, "Gyro", 0, 1, true},
    {Setting::GyroSensitivity, "Gyro sensitivity", 0.2F, 8, true},
    {Setting::GyroHold, "Gyro only while held", 0, 1, true},
    {Setting::GyroLocal, "Gyro of a handheld", 0, 1, true},
    {Setting::Flick, "Flick stick", 0, 1, true},
    {Setting::FlickTime, "Time of a flick", 0, 0.4F, true},
    {Setting::Rumble, "Rumble", 0, 1, true},
    {Setting::RoundDeadZone, "Round dead zones", 0, 1, true},
    {Setting::AxisButtons, "Axes press buttons", 0, 1, true},
    {Setting::HeadTracker, "Head tracking", 0, 1, true},
    {Setting::Lean, "Leaning", 0, 4, true},
};

constexpr bool IsFeel(Setting setting) {
    for (const FeelInfo& feel : kFeel) {  // NOLINT(readability-use-anyofallof): std::any_of is not constexpr in C++17
        if (feel.id == setting)
            return true;
    }
    return false;
}

}  // namespace hli
