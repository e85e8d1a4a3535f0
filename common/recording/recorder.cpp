#include "common/recording/recorder.h"

#include <limits>
#include <utility>

namespace hli {
namespace {

// The lines that take a replay's server from one set of facts to the next.
void RecordChanges(const ServerFacts& before, const ServerFacts& now, ScriptText& script) {
    if (now.hookedModes != before.hookedModes || now.hasRules != before.hasRules || now.rules != before.rules) {
        const RulesInPhysInfo values = ToPhysInfo(now.rules);
        if (now.hasRules)
            script.Line("@physinfo", kWireKey, values.wire.View());
        else
            script.Line("@hook", now.hookedModes);
        script.Line("@physinfo", kRulesKey, values.rules.View().empty() ? "\"\"" : values.rules.View());
    }
    if (now.plane != before.plane)
        script.Line("@physinfo", kSurfaceKey, FormatSurface(kUp, now.plane).data());
}

}  // namespace

Recorder::Recorder(const InputPath& path, bool isXash) {
    script_.Line("// hlinput replay", kReplayVersion);
    script_.Line("@recording");
    if (isXash) {
        // The engine's own reading of gamepads is in the @look and @move lines already.
        script_.Line("@engine xash");
        script_.Line("joy_pitch 0; joy_yaw 0; joy_forward 0; joy_side 0; joy_enable 0");
    }
    // Every setting is written once, so that the recording does not depend on the defaults.
    settings_.fill(std::numeric_limits<float>::quiet_NaN());
    OnBindings(path.sticks.Bound());
}

void Recorder::OnButton(const ButtonCommand& command, bool isDown, KeyNumber key) {
    script_.Append(isDown ? "+" : "-");
    script_.Append(command.name);
    if (key)
        script_.Add(*key);
    script_.Line();
    orders_.buttons.Change(command.button, isDown, key);
}

void Recorder::OnBindings(const Bindings& bindings) {
    // What a button or a key ran is recorded by its effect.
    Bindings blanked = bindings;
    blanked.presses.clear();
    blanked.keys.clear();
    // The devices are recorded as they were read.
    blanked.raw.clear();
    unwrittenBindings_ = "hli_restore bindings\n" + blanked.Lines();
}

void Recorder::BeforeStep(const InputPath& path, const FrameInput& input) {
    script_.Append(unwrittenBindings_);
    unwrittenBindings_.clear();
    WriteSettings(path.settings);
    if (devices_.WritePlugEvents(path.sticks.Devices(), script_))
        orders_.stockAxes.isStale = true;
    devices_.WriteControls(path.sticks.Devices(), script_);
    WriteEngine(input);
    const ModFacts mod{input.mod, input.modCommand != nullptr, input.modCommand ? *input.modCommand : ModCommand{}};
    WriteFields("hli_mod", FieldsOf(mod), FieldsOf(mod_));
    mod_ = mod;
    WriteFields("hli_restore", FieldsOf(path.State()), FieldsOf(state_));
    WriteFields("hli_restore", FieldsOf(path.orders), FieldsOf(orders_));
    WriteLookAndFrame(path, input);
}

void Recorder::AfterStep(const InputPath& path, const FrameInput& input, const Command& command) {
    // The build that made a recording matches it exactly. These allow for another compiler or maths library.
    constexpr std::string_view kAngleTolerance = "0.001";
    constexpr std::string_view kMoveTolerance = "0.01";
    script_.Line("@expect pitch", command.viewAngles[0], kAngleTolerance);
    script_.Line("@expect yaw", command.viewAngles[1], kAngleTolerance);
    script_.Line("@expect roll", command.viewAngles[2], kAngleTolerance);
    script_.Line("@expect forwardmove", command.forwardMove, kMoveTolerance);
    script_.Line("@expect sidemove", command.sideMove, kMoveTolerance);
    script_.Line("@expect upmove", command.upMove, kMoveTolerance);
    script_.Line("@expect buttons", int{command.buttons}, 0);
    script_.Line("@expect impulse", int{command.impulse}, 0);
    if (path.settings.IsOn(Setting::Rumble))
        script_.Line("@expect rumble", path.sticks.Devices().AnyIsInUse() ? path.State().motors.Stronger() : 0.0,
                     kAngleTolerance);

    state_ = path.State();
    orders_ = path.orders;
    input_ = input;
    if (input.running)
        input_.viewAngles = path.State().engineAngles;
}

void Recorder::WriteSettings(const Settings& settings) {
    for (const SettingInfo& info : kSettings) {
        const auto value = static_cast<float>(settings[info.id]);
        if (info.IsText() || std::exchange(settings_[IndexOf(info.id)], value) == value)
            continue;
        if (info.IsChoice())
            script_.Line(info.name, ChoiceName(info.unit, static_cast<int>(value)));
        else
            script_.Line(info.name, value);
    }
}

void Recorder::WriteEngine(const FrameInput& input) {
    for (const FrameFlag& flag : kFrameFlags) {
        if (input.*flag.input != input_.*flag.input)
            script_.Line(flag.directive, int{input.*flag.input != flag.isNegated});
    }
    if (!input.hasFocus && input_.hasFocus)
        orders_.Add().dropsMouse = true;
    if (input.engineReadsGamepads != input_.engineReadsGamepads)
        script_.Line("joy_enable", int{input.engineReadsGamepads});
    if (input.maxSpeed != input_.maxSpeed)
        script_.Line("@maxspeed", input.maxSpeed);
    RecordChanges(std::exchange(server_, *input.server), *input.server, script_);
}

void Recorder::WriteFields(std::string_view command, const Fields& now, const Fields& before) {
    for (std::size_t i = 0; i < now.count; ++i) {
        const Field& field = now.list[i];
        if (field.values == before.list[i].values)
            continue;
        script_.Add(command, field.name);
        for (std::size_t value = 0; value < field.count; ++value)
            script_.Add(field.values[value]);
        script_.Line();
    }
}

void Recorder::WriteLookAndFrame(const InputPath& path, const FrameInput& input) {
    const bool areFinite = IsFinite(LoadAngles(input.viewAngles.data()));
    const FloatAngles& angles = areFinite ? input.viewAngles : path.State().engineAngles;
    if (input.teleported || angles != input_.viewAngles)
        script_.Line(input.teleported ? "@angles" : "@nudge", angles[0], angles[1], angles[2]);

    // A teleport stands the player upright, after which the same surface is news again.
    const Vec3* surface = input.surface;
    if (surface && IsFinite(*surface) && (*surface != path.State().look.normal || input.teleported))
        script_.Line("@surface", surface->x, surface->y, surface->z);

    if (input.events.yaw != 0 || input.events.pitch != 0)
        script_.Line("@look", input.events.yaw, input.events.pitch);
    if (input.events.forward != 0 || input.events.side != 0)
        script_.Line("@move", input.events.forward, input.events.side);
    script_.Line("@frames 1", SaneSeconds(input.seconds), input.mouseX, input.mouseY);
}

}  // namespace hli
