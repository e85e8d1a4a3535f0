// The cvars that a profile keeps, and that a controls panel offers.
#pragma once

#include "common/settings/setting_table.h"

namespace hli {

struct FeelInfo {
    Setting id;
    const char* label;
    float usualMin;
    float usualMax;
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
};

constexpr bool IsFeel(Setting setting) {
    for (const FeelInfo& feel : kFeel) {  // NOLINT(readability-use-anyofallof): std::any_of is not constexpr in C++17
        if (feel.id == setting)
            return true;
    }
    return false;
}

}  // namespace hli
