#include "client/core/cvars.h"

namespace hli {

Cvars::Cvars(const Engine& engine, Settings& settings, const ModsInput* modsInput) : engine_(engine) {
    auto choice = choices_.begin();
    for (const SettingInfo& info : kSettings) {
        abi::Cvar* mods = modsInput ? modsInput->findCvar(info.name) : nullptr;
        abi::Cvar* cvar = mods ? mods : FindOrRegister(info);
        if (info.IsChoice()) {
            *choice = {&info, cvar ? cvar : &refused_};
            settings.Bind(info.id, &choice++->inForce);
        } else if (cvar) {
            settings.Bind(info.id, &cvar->value);
        }
    }
    Refresh();
}

abi::Cvar* Cvars::FindOrRegister(const SettingInfo& info) const {
    // GoldSrc refuses a second registration. Xash3D needs one, to take over a cvar that a config made before us, and
    // warns of each search for a cvar that does not exist.
    if (abi::Cvar* existing = engine_.IsXash() ? nullptr : engine_->findCvar(info.name))
        return existing;
    const int flags =
        (info.archived ? abi::kCvarArchive : 0) | (info.id == Setting::Sensitivity ? abi::kCvarFilterStuffText : 0);
    abi::Cvar* registered = engine_->registerCvar(info.name, info.defaultText, flags);
    return registered ? registered : engine_->findCvar(info.name);
}

void Cvars::Reread(Choice& choice) {
    const SettingInfo& info = *choice.info;
    if (const auto value = ParseSetting(info, choice.cvar->string)) {
        choice.value = *value == 0 ? -0.0F : *value;
    } else {
        engine_.PrintError(SettingProblem(info, choice.cvar->string));
        engine_->setCvarValue(info.name, std::abs(choice.value));
    }
    choice.cvar->value = choice.value;
    if (!choice.isOverruled)
        choice.inForce = choice.value;
}

}  // namespace hli
