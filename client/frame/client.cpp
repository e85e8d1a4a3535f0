#include "client/frame/client.h"

#include <utility>

#include "client/frame/added_buttons.h"

namespace hli {
namespace {

constexpr std::string_view kPublishedNames = "in_mlook|in_jlook|in_graph";
constexpr std::array kPublishedButtons{Button::MouseLook, Button::JoyLook, Button::Graph};

}  // namespace

Client* client = nullptr;

Client::Client(const abi::EngineFunctions& functions, const hli_mod_hooks& modHooks)
    : engine(functions),
      hooks(modHooks),
      cvars(engine, path.settings),
      mouse(engine, sdl),
      sticks(engine, sdl, path, mouse.HasFocus()),
      view(engine),
      recording(engine),
      link(engine),
      rules(engine, hooks, cvars),
      editor(engine, path, sticks, recording),
      tasks(engine, path, sticks, editor) {
    if (!sdl.IsLoaded())
        engine.Print((engine.IsXash() ? "sticks will not work: " : "the mouse and sticks will not work: ") +
                     sdl.Problem());
    SetEdition(engine.HostsScriptVersion().value_or(kReplayVersion), false);

    // Held by no key, so that the first -mlook lets go of it.
    if (hooks.starts_with_mlook && engine.IsXash())
        path.state.buttons.Set(Button::MouseLook, {{}, StockButton::kHeld});
    PublishButtons();

    const char* file = nullptr;
    if (engine->checkParm(kRecordParm, &file) == 0 || !file)
        return;
    if (const std::string problem = recording.Start(engine.PathFrom(file), OutputFile::Opening::Append, path);
        !problem.empty())
        engine.Announce(HLI_EVENT_RECORDING_FAILED, problem, kRecordingFailedPrefix);
}

void Client::CL_CreateMove(float seconds, abi::UserCmd& command, bool isRunning, const hli_mod_state& mod) {
    const FrameInput input = GatherInput(seconds, isRunning, mod);
    const Command result = recording.Running() ? RecordedStep(input) : path.Step(input);
    WriteCommand(result, input, command);
    view.SetHooked(result.impactIndex != 0 || result.impactPosition != abi::Float3{});

    if (result.holdsPitch && hooks.stop_pitch_drift)
        hooks.stop_pitch_drift();
    sticks.AfterFrame(SaneSeconds(seconds));
}

FrameInput Client::GatherInput(float seconds, bool isRunning, const hli_mod_state& mod) {
    editor.StartFrame();
    cvars.Refresh();
    rules.Keep(link.ReadFacts(seconds, rules.IsIdle() && path.state.look.IsUpright()), seconds, isRunning);
    sticks.Poll();
    tasks.Follow(SaneSeconds(seconds));

    FrameInput input;
    input.seconds = seconds;
    input.running = isRunning;
    input.mod = mod;
    input.mod.buttons_added |= addedButtons.CommandBits(true) & ~mod.buttons_removed;
    engine->getViewAngles(input.viewAngles.data());
    input.maxSpeed = engine->getMaxSpeed();
    mouse.Take(input);
    sticks.Gather(input);

    if (std::exchange(hasReportedSurface_, false))
        input.surface = &reportedSurface_;
    link.Gather(path, input);
    if (std::exchange(link.hasResumed, false))
        cvars.Refresh();
    return input;
}

Command Client::RecordedStep(const FrameInput& input) {
    recording.Running()->BeforeStep(path, input);
    const Command result = path.Step(input);
    recording.Running()->AfterStep(path, input, result);
    recording.EndFrame();
    return result;
}

void Client::WriteCommand(const Command& result, const FrameInput& input, abi::UserCmd& command) const {
    // As in stock, a command that will not be run keeps whatever moves the engine put there.
    if (input.running) {
        FloatAngles angles = path.state.engineAngles;
        engine->setViewAngles(angles.data());
        command = {};
        command.forwardMove = result.forwardMove;
        command.sideMove = result.sideMove;
        command.upMove = result.upMove;
        command.impactIndex = result.impactIndex;
        command.impactPosition = result.impactPosition;
    }
    command.viewAngles = result.viewAngles;
    command.buttons = result.buttons;
    command.impulse = result.impulse;
    command.weaponSelect = static_cast<std::uint8_t>(input.mod.weapon_select);
}

void Client::SetFocus(bool hasFocus) {
    // A menu can open and close with no frame between.
    if (hasFocus != mouse.HasFocus())
        path.state.mouse = {};
    mouse.SetFocus(hasFocus);
    sticks.SetFocus(hasFocus);
}

void Client::ChangeButton(const ButtonCommand& command, bool isDown, KeyNumber key) {
    path.state.buttons.Change(command.button, isDown, key);
    PublishButtons();
    if (Recorder* recorder = recording.Running())
        recorder->OnButton(command, isDown, key);

    const bool letsGoOfPitch = command.button == Button::MouseLook && !path.state.buttons.IsHeld(Button::MouseLook);
    if (letsGoOfPitch && path.settings.IsOn(Setting::LookSpring) && hooks.start_pitch_drift)
        hooks.start_pitch_drift();
    if (hooks.on_button)
        hooks.on_button(command.name, static_cast<int>(Bits(command.button) & Buttons::kCommandBits), isDown);
}

void Client::SetEdition(int scriptVersion, bool playsRecording) {
    path.sticks.SetEdition(scriptVersion > 1 ? Edition::Current
                           : playsRecording  ? Edition::RecordingOne
                                             : Edition::ScriptOne,
                           playsRecording);
}

void Client::ReportSurface(const Vec3& normal) {
    if (!IsFinite(normal) || normal == Vec3{0})
        return;
    reportedSurface_ = normal;
    hasReportedSurface_ = true;
}

void Client::LookAt(const Vec3& point) { path.state.aim = Normalized(point - Eye()).value_or(Vec3{0}); }

Vec3 Client::Eye() const {
    abi::Float3 eye{};
    if (hooks.get_eye)
        hooks.get_eye(eye.data());
    return view.Eye().value_or(LoadVector(eye.data()));
}

StockButton* Client::FindButton(std::string_view name) {
    const int index = FindChoice(kPublishedNames, name);
    return index < 0 ? nullptr : &publishedButtons_[static_cast<std::size_t>(index)];
}

void Client::PublishButtons() {
    for (std::size_t i = 0; i < kPublishedButtons.size(); ++i)
        publishedButtons_[i] = path.state.buttons.Get(kPublishedButtons[i]);
}

}  // namespace hli
