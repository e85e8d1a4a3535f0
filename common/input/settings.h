#pragma once

#include <array>
#include <optional>
#include <string>

#include "common/input/setting_table.h"
#include "common/mode.h"

namespace hli {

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
        if (value >= info.min)
            return value < info.max ? value : info.max;
        return value < info.min ? info.min : info.defaultValue;  // NaN is neither
    }

    bool IsOn(Setting setting) const { return *values_[IndexOf(setting)] != 0; }

    template <typename Enum>
    Enum Choice(Setting setting) const {
        return static_cast<Enum>(static_cast<int>((*this)[setting]));
    }

private:
    std::array<const float*, kSettingCount> values_{};
};

const SettingInfo* FindSetting(std::string_view name);

// A number, or a choice by its name or number.
std::optional<float> ParseSetting(const SettingInfo& info, std::string_view text);

// Why ParseSetting refused the text, and what it takes.
std::string SettingProblem(const SettingInfo& info, std::string_view text);

}  // namespace hli
