#include "client/sticks/saved_feel.h"

#include <algorithm>
#include <utility>

#include "common/settings/feel_table.h"

namespace hli {

SavedFeel::SavedFeel(const Engine& engine, ControlFiles& files)
    : engine_(engine), files_(files), isSandbox_(engine.HasParm(kHostParm)) {}

void SavedFeel::Load(Feel inBindingsFile) {
    inBindingsFile_ = std::move(inBindingsFile);
    if (isSandbox_) {
        Set(files_.EnginesFeel());
        Start();
    }
}

Feel SavedFeel::InForce() const {
    Feel feel;
    for (const FeelInfo& one : kFeel) {
        const SettingInfo& info = InfoOf(one.id);
        const char* text = engine_->getCvarString(info.name);
        // The sum turns -0 into 0.
        feel[one.id] =
            std::clamp(ParseSetting(info, text ? text : "").value_or(info.defaultValue), info.min, info.max) + 0.0F;
    }
    return feel;
}

void SavedFeel::Set(const Feel& feel) const {
    for (const auto& [setting, value] : feel)
        engine_->setCvarValue(InfoOf(setting).name, value);
}

void SavedFeel::Keep(Feel feel) {
    feel.erase(Setting::Mode);
    for (const auto& [setting, value] : feel)
        kept_[setting] = value;
    if (!isSandbox_ || feel.empty())
        return;
    files_.ChangeWaitingFeel([&](Feel& waiting) {
        for (const auto& [setting, value] : feel)
            taken_[setting] = waiting[setting] = value;
    });
}

void SavedFeel::Start() {
    hasStarted_ = true;
    if (!inBindingsFile_.empty())
        MoveOutOfBindingsFile();
    taken_ = files_.WaitingFeel();
    std::string names;
    for (const auto& [setting, value] : taken_) {
        if (kept_.count(setting) != 0)
            continue;
        Set({{setting, value}});
        (names += ' ') += InfoOf(setting).name;
    }
    if (!isSandbox_ && !names.empty())
        engine_.Print("the game has taken over these settings from hlinput-feel.cfg:" + names);
}

// A cvar that is at its default takes the file's value. One that the player has set keeps its own.
void SavedFeel::MoveOutOfBindingsFile() {
    const Feel inForce = InForce();
    Feel moved;
    std::string overruled;
    for (const auto& [setting, value] : inBindingsFile_) {
        if (inForce.at(setting) == value)
            continue;
        if (inForce.at(setting) == InfoOf(setting).defaultValue)
            moved[setting] = value;
        else
            (overruled += ' ') += InfoOf(setting).name;
    }
    if (!files_.ChangeWaitingFeel([&](Feel& waiting) { waiting.insert(moved.begin(), moved.end()); })) {
        Set(moved);
        return;
    }
    files_.Change([](BindingsFile& file) { file.feel.clear(); }, Author::Program,
                  overruled.empty() ? Feel{} : inBindingsFile_);
    if (!overruled.empty())
        engine_.Print("hlinput.cfg no longer overrules your own" + overruled + "; hli_recover brings back its values");
}

void SavedFeel::Finish() {
    if (taken_.empty())
        return;
    const Feel inForce = isSandbox_ ? InForce() : Feel{};
    files_.ChangeWaitingFeel([&](Feel& waiting) {
        for (const auto& [setting, value] : taken_) {
            // Another sandbox may have set it since.
            const auto entry = waiting.find(setting);
            if (entry == waiting.end() || entry->second != value)
                continue;
            if (!isSandbox_)
                waiting.erase(entry);
            else if (setting != Setting::Mode)
                entry->second = inForce.at(setting);
        }
    });
}

}  // namespace hli
