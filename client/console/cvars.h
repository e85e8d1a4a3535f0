// Registers the settings as the engine's cvars, and keeps those that are words in step with their numbers.
#pragma once

#include <cstring>

#include "client/core/engine.h"
#include "common/input/settings.h"

namespace hli {

class Cvars {
public:
    Cvars(const Engine& engine, Settings& settings);
    Cvars(const Cvars&) = delete;
    Cvars& operator=(const Cvars&) = delete;

    void Refresh() {
        for (Choice& choice : choices_) {
            if (BitsOf(choice.cvar->value) != BitsOf(choice.value))
                Reread(choice);
        }
    }

private:
    // An engine takes any word for +0. We store the choice's number in the cvar, with -0 for the first, so one
    // comparison of bits shows that the cvar has been set again.
    struct Choice {
        const SettingInfo* info = nullptr;
        abi::Cvar* cvar = nullptr;
        float value = -0.0F;
    };

    static std::uint32_t BitsOf(float value) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, &value, sizeof bits);
        return bits;
    }

    static constexpr std::size_t kChoiceCount = [] {
        std::size_t count = 0;
        for (const SettingInfo& info : kSettings)
            count += info.IsChoice() ? 1U : 0U;
        return count;
    }();

    abi::Cvar* FindOrRegister(const SettingInfo& info) const;
    void Reread(Choice& choice);

    const Engine& engine_;
    std::array<Choice, kChoiceCount> choices_;
    abi::Cvar refused_{"", "0", 0, 0, nullptr};  // stands in for a choice that the engine would not register
};

}  // namespace hli
