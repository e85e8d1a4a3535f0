#include "common/settings/settings.h"

#include <algorithm>
#include <cmath>

#include "common/text/numbers.h"
#include "common/text/words.h"

namespace hli {

float Settings::HeldToRange(const SettingInfo& info, float value) {
    return std::isnan(value) ? info.defaultValue : std::clamp(value, info.min, info.max);
}

const SettingInfo* FindSetting(std::string_view name) {
    for (const SettingInfo& info : kSettings) {
        if (SameIgnoringCase(info.name, name))
            return &info;
    }
    return nullptr;
}

std::optional<float> ParseSetting(const SettingInfo& info, std::string_view text) {
    if (info.IsText())
        return 0.0F;
    text = Trimmed(text);
    const auto number = ParseFloat(text);
    if (!info.IsChoice() || (number && *number >= 0 && *number <= info.max && *number == std::floor(*number)))
        return number;
    const int choice = FindChoice(info.unit, text);
    return choice >= 0 ? std::optional(static_cast<float>(choice)) : std::nullopt;
}

std::string SettingProblem(const SettingInfo& info, std::string_view text) {
    const std::string start = std::string(info.name) + " cannot be \"" + std::string(text) + "\": it takes ";
    if (!info.IsChoice())
        return start + "a plain decimal number, such as 2.5";
    return start + std::string(info.unit) + ", or 0 to " + NumberText(info.max).String();
}

}  // namespace hli
