// Registers the settings as the engine's cvars, and keeps those that are words in step with their numbers.
#pragma once

#include <cstring>
#include <optional>

#include "client/core/engine.h"
#include "client/core/mods_input.h"
#include "common/settings/settings.h"

namespace hli {

constexpr std::size_t ChoicesBefore(std::size_t row) {
    std::size_t count = 0;
    while (row-- > 0)
        count += kSettings[row].IsChoice() ? 1U : 0U;
    return count;
}

class Cvars {
public:
    Cvars(const Engine& engine, Settings& settings, const ModsInput* modsInput);
    Cvars(const Cvars&) = delete;
    Cvars& operator=(const Cvars&) = delete;

    void Refresh() {
        for (Choice& choice : choices_) {
            if (BitsOf(choice.cvar->value) != BitsOf(choice.value))
                Reread(choice);
        }
    }

    // The player's own value of a choice. What the server's rules make of it is in the Settings, and never in the cvar.
    template <Setting Id>
    int Chosen() const {
        constexpr std::size_t kPlace = ChoicesBefore(IndexOf(Id));
        return static_cast<int>(choices_[kPlace].value);
    }
    template <Setting Id>
    void Overrule(std::optional<int> value) {
        constexpr std::size_t kPlace = ChoicesBefore(IndexOf(Id));
        Choice& choice = choices_[kPlace];
        choice.isOverruled = value.has_value();
        choice.inForce = value ? static_cast<float>(*value) : choice.value;
    }

private:
    // An engine takes any word for +0. We store the choice's number in the cvar, with -0 for the first, so one
    // comparison of bits shows that the cvar has been set again.
    struct Choice {
        const SettingInfo* info = nullptr;
        abi::Cvar* cvar = nullptr;
        float value = -0.0F;
        float inForce = 0;
        bool isOverruled = false;
    };

    static std::uint32_t BitsOf(float value) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, &value, sizeof bits);
        return bits;
    }

    abi::Cvar* FindOrRegister(const SettingInfo& info) const;
    void Reread(Choice& choice);

    const Engine& engine_;
    std::array<Choice, ChoicesBefore(kSettingCount)> choices_;
    abi::Cvar refused_{"", "0", 0, 0, nullptr};  // stands in for a choice that the engine would not register
};

}  // namespace hli
