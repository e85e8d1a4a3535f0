#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <string>

#include "common/rules/mode.h"
#include "common/settings/setting_table.h"

#ifdef __GNUC__
#define HLI_SELDOM_CALLED [[gnu::cold]]
#else
#define HLI_SELDOM_CALLED
#endif

namespace hli {

enum class Cling { Always, Hold, Toggle };
enum class MouseRole { Look, Stick };
enum class MouseX { Yaw, Roll };
enum class CameraKind { First, Chase, Orbit };

// A view of values that live elsewhere, in the engine's cvars. Reading one when it is needed, and holding it to its
// range then, costs far less than checking them all in every frame.
class Settings {
public:
    Settings() {
        for (const SettingInfo& info : kSettings)
            Bind(info.id, &info.defaultValue);
    }

    void Bind(Setting setting, const float* value) { values_[IndexOf(setting)] = value; }

    double operator[](Setting setting) const {
        const SettingInfo& info = InfoOf(setting);
        const float value = *values_[IndexOf(setting)];
        const bool fits = info.min == -info.max ? std::abs(value) <= info.max : value >= info.min && value <= info.max;
        return fits ? value : HeldToRange(info, value);
    }

    bool IsOn(Setting setting) const { return *values_[IndexOf(setting)] != 0; }

    // Whoever binds a choice has checked it with ParseSetting.
    template <typename Enum>
    Enum Choice(Setting setting) const {
        return static_cast<Enum>(static_cast<int>(*values_[IndexOf(setting)]));
    }

private:
    HLI_SELDOM_CALLED static float HeldToRange(const SettingInfo& info, float value);

    std::array<const float*, kSettingCount> values_{};
};

const SettingInfo* FindSetting(std::string_view name);

// A number, or a choice by its name or number.
std::optional<float> ParseSetting(const SettingInfo& info, std::string_view text);

// Why ParseSetting refused the text, and what it takes.
std::string SettingProblem(const SettingInfo& info, std::string_view text);

}  // namespace hli
