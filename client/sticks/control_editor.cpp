#include "client/sticks/control_editor.h"

#include <cmath>

#include "common/settings/feel_table.h"

namespace hli {

ControlEditor::ControlEditor(const Engine& engine, InputPath& path, StickInput& sticks, Recording& recording)
    : engine_(engine), path_(path), sticks_(sticks), recording_(recording), files_(engine), feel_(engine, files_) {
    files_.RepairBinds();
    BindingsFile file = files_.Load();
    feel_.Load(std::move(file.feel));
    Use(std::move(file.bindings));
}

void ControlEditor::Use(Bindings bindings) {
    path_.sticks.SetBindings(std::move(bindings));
    sticks_.OnBindings();
    if (Recorder* recorder = recording_.Running())
        recorder->OnBindings(path_.sticks.Bound());
}

std::string ControlEditor::Edit(const Change& change, Author author) {
    sticks_.Poll();
    Bindings bindings = path_.sticks.Bound();
    if (std::string problem = change(bindings); !problem.empty())
        return problem;
    files_.Change(
        [&](BindingsFile& file) {
            if (Bindings changed = file.bindings; change(changed).empty())
                file.bindings = std::move(changed);
        },
        author);
    Use(std::move(bindings));
    return {};
}

std::string ControlEditor::SetFeel(std::string_view cvar, float value, bool saves) {
    const SettingInfo* info = FindSetting(cvar);
    if (!info || !IsFeel(info->id))
        return '"' + std::string(cvar) + "\" is not a setting of the feel";
    if (!std::isfinite(value))
        return "the value is not a number";
    const float held = std::clamp(info->IsChoice() ? std::round(value) : value, info->min, info->max);
    feel_.Set({{info->id, held}});
    if (saves)
        feel_.Keep({{info->id, held}});
    return {};
}

std::string ControlEditor::SaveProfile(const std::string& name, Author author) {
    BindingsFile file;
    file.bindings = path_.sticks.Bound();
    file.feel = feel_.InForce();
    return files_.SaveProfile(name, file, author);
}

std::string ControlEditor::LoadProfile(const std::string& name, Author author) {
    BindingsFile file;
    if (std::string problem = files_.ReadProfile(name, file); !problem.empty())
        return problem;
    // A profile says nothing of the devices that it does not calibrate.
    Bindings& loaded = file.bindings;
    for (const AxisCalibration& own : path_.sticks.Bound().calibrations) {
        const auto isSame = [&](const AxisCalibration& other) {
            return other.device == own.device && other.axis == own.axis;
        };
        if (std::none_of(loaded.calibrations.begin(), loaded.calibrations.end(), isSame) &&
            loaded.calibrations.size() < kMaxBindings)
            loaded.calibrations.push_back(own);
    }
    // Nor does one for the keys alone say anything of the sticks, or one with no keys anything of those.
    const Bindings& before = path_.sticks.Bound();
    if (loaded.keys.empty()) {
        loaded.keys = before.keys;
    } else if (loaded.axes.empty() && loaded.presses.empty() && loaded.withoutLayout.empty() && loaded.raw.empty()) {
        loaded = {before.axes, before.presses, loaded.keys, loaded.calibrations, before.withoutLayout, before.raw};
    }
    Replace(file, author);
    engine_.Print("loaded the profile " + name + "; hli_recover brings back the bindings and the feel from before");
    return {};
}

std::string ControlEditor::Recover(std::optional<int> number, Author author) {
    BindingsFile file;
    if (std::string problem = files_.ReadEarlier(number, file); !problem.empty())
        return problem;
    Replace(file, author);
    engine_.Print("version " + std::to_string(number.value_or(0)) +
                  " of the controls is back; hli_recover again goes further back");
    return {};
}

void ControlEditor::Replace(const BindingsFile& file, Author author) {
    const Feel before = feel_.InForce();
    feel_.Set(file.feel);
    feel_.Keep(file.feel);
    // Even a profile that only adds to the bindings is undone as a whole.
    const bool changes = feel_.InForce() != before || file.bindings.Lines() != path_.sticks.Bound().Lines();
    files_.Change([&](BindingsFile& saved) { saved.bindings = file.bindings; }, author, changes ? before : Feel{});
    Use(file.bindings);
}

}  // namespace hli
