#include "client/frame/client.h"

#include <utility>

#include "client/frame/added_buttons.h"
#include "common/movement/intent.h"

namespace hli {
namespace {

constexpr std::string_view kPublishedNames = "in_mlook|in_jlook|in_graph";
constexpr std::array kPublishedButtons{Button::MouseLook, Button::JoyLook, Button::Graph};

bool HasIntent(const Command& command) { return command.impactIndex != 0 || command.impactPosition != abi::Float3{}; }

}  // namespace

Client* client = nullptr;

Client::Client(const abi::EngineFunctions& functions, const hli_mod_hooks& modHooks, const ModsInput* modsInput)
    : engine(functions),
      hooks(modHooks),
      cvars(engine, path.settings, modsInput),
      mouse(engine, sdl, modsInput != nullptr),
      sticks(engine, sdl, path, mouse.HasFocus()),
      tracker(engine),
      view(engine),
      recording(engine),
      link(engine),
      rules(engine, hooks, cvars),
      editor(engine, path, sticks, recording),
      tasks(engine, path, sticks, editor),
      ui(engine, path, cvars, sticks, editor, tasks) {
    sticks.afterPress = [this] {
        ui.FollowDevices(0);
        tasks.Follow(0);
    };
    if (!sdl.IsLoaded())
        engine.Print(
            (engine.IsXash() || modsInput ? "sticks will not work: " : "the mouse and sticks will not work: ") +
            sdl.Problem());

    // Held by no key, so that the first -mlook lets go of it.
    if (hooks.starts_with_mlook && engine.IsXash())
        path.orders.buttons.Set(Button::MouseLook, {{}, StockButton::kHeld});
    PublishButtons();

    const char* file = nullptr;
    if (engine->checkParm(kRecordParm, &file) == 0 || !file)
        return;
    if (const std::string problem = recording.Start(engine.PathFrom(file), OutputFile::Opening::Append, path);
        !problem.empty())
        engine.Announce(HLI_EVENT_RECORDING_FAILED, problem, kRecordingFailedPrefix);
}

void Client::CL_CreateMove(float seconds, abi::UserCmd& command, bool isRunning, const hli_mod_state& mod,
                           ModCommand* recorded) {
    FrameInput input = GatherInput(seconds, isRunning, mod);
    RunFrame(input, recorded, command);
}

Command Client::RunFrame(FrameInput& input, ModCommand* modCommand, abi::UserCmd& command) {
    input.modCommand = modCommand;
    isAimFrozen_ = input.mod.aim_frozen != 0;
    if (ui.IsMenuOpen())
        ui.TakeMouse(input, modCommand);
    const Command result = recording.Running() ? RecordedStep(input) : path.Step(input);
    WriteCommand(result, input, command);
    // A player who leaves the last zone that allows a mode sends no intent, and their eye still eases upright.
    view.SetHooked(HasIntent(result) || (input.server->hasRules && !input.noclip && !path.State().look.IsUpright()));

    if (result.holdsPitch && hooks.stop_pitch_drift)
        hooks.stop_pitch_drift();
    sticks.AfterFrame(SaneSeconds(input.seconds));
    isAside_ = input.modCommand && input.modCommand->keepsView && input.mod.buttons_added == 0 && path.AddsNothing() &&
               !tasks.IsRunning() && !sticks.MutesEngine() && !tracker.IsLive() && link.HasSettled();
    return result;
}

FrameInput Client::GatherInput(float seconds, bool isRunning, const hli_mod_state& mod) {
    tracker.Gather(path, SaneSeconds(seconds) + secondsAside_);
    if (secondsAside_ > 0) {
        link.PassTime(secondsAside_);
        sticks.PassTime(std::exchange(secondsAside_, 0.0F));
    }
    editor.StartFrame();
    // Another level or a saved game may come, and its health is no damage.
    if (!isRunning)
        health_ = 0;
    cvars.Refresh();
    rules.Keep(link.ReadFacts(seconds, rules.IsIdle() && path.State().look.IsUpright()), seconds, isRunning);
    FollowDevices(SaneSeconds(seconds));

    FrameInput input;
    input.seconds = seconds;
    input.running = isRunning;
    input.mod = mod;
    input.mod.buttons_added |= addedButtons.CommandBits(true) & ~mod.buttons_removed;
    engine->getViewAngles(input.viewAngles.data());
    // As in stock, a speed that is not above 0 is no limit.
    const float maxSpeed = engine->getMaxSpeed();
    input.maxSpeed = maxSpeed > 0 ? std::min(maxSpeed, kAny) : 0;
    mouse.Take(input);
    sticks.Gather(input);

    if (std::exchange(hasReportedSurface_, false))
        input.surface = &reportedSurface_;
    link.Gather(path, input);
    if (const double crash = link.prediction.TakeCrash(); crash > 0 && path.settings.IsOn(Setting::Rumble))
        path.orders.Add().crash = crash;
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
        FloatAngles angles = path.State().engineAngles;
        engine->setViewAngles(angles.data());
        if (!input.modCommand)
            command = {};
        command.forwardMove = result.forwardMove;
        command.sideMove = result.sideMove;
        command.upMove = result.upMove;
    }
    // A mod may have its own use for these.
    if (input.running && HasIntent(result)) {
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
    if (!hasFocus && mouse.HasFocus())
        Order().Add().dropsMouse = true;
    if (hasFocus != mouse.HasFocus())
        ui.SetFocus(hasFocus);
    mouse.SetFocus(hasFocus);
    sticks.SetFocus(hasFocus);
}

// The dead and spectators need their jump key, and so does someone whose server moves only walkers.
bool Client::BodyFlies() const {
    if (path.settings.Choice<Mode>(Setting::Mode) != Mode::Flight || isAimFrozen_ ||
        (hooks.is_spectating && hooks.is_spectating() != 0))
        return false;
    const char* level = engine->getLevelName();
    return TakesIntent(link.Facts().hookedModes, Mode::Flight) || engine->isNoClipping() != 0 || !level ||
           *level == '\0';
}

const ButtonCommand& Client::ChangeButton(const ButtonCommand& sent, bool isDown, KeyNumber key) {
    const ButtonCommand& command = ui.keys.InFlight(sent, isDown, key, isDown && BodyFlies());
    Buttons& buttons = Order().buttons;
    const bool isFresh = (buttons.held & buttons.pressed & Bits(command.button)) != 0;
    buttons.Change(command.button, isDown, key);
    const int opens = int{command.button == Button::ThrottleUp} - int{command.button == Button::ThrottleDown};
    if (opens != 0 && isFresh && !buttons.IsHeld(command.button))
        path.orders.Add().throttleNotches = std::clamp(path.orders.Waiting().throttleNotches, -100, 100) + opens;
    PublishButtons();
    if (Recorder* recorder = recording.Running())
        recorder->OnButton(command, isDown, key);

    const bool letsGoOfPitch = command.button == Button::MouseLook && !path.orders.buttons.IsHeld(Button::MouseLook);
    if (letsGoOfPitch && path.settings.IsOn(Setting::LookSpring) && hooks.start_pitch_drift)
        hooks.start_pitch_drift();
    if (hooks.on_button)
        hooks.on_button(command.name, static_cast<int>(Bits(command.button) & Buttons::kCommandBits), isDown);
    return command;
}

bool Client::CentrePitchOnSurface() {
    const Look& look = path.State().look;
    if (look.mode == Mode::Flight || look.IsUpright())
        return false;
    Order().Add().centresPitch = true;
    return true;
}

void Client::ReportSurface(const Vec3& normal) {
    if (!IsFinite(normal) || normal == Vec3{0})
        return;
    Wake();
    reportedSurface_ = normal;
    hasReportedSurface_ = true;
}

void Client::LookAt(const Vec3& point) { Order().Add().aim = Normalized(point - Eye()).value_or(Vec3{0}); }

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
        publishedButtons_[i] = path.orders.buttons.Get(kPublishedButtons[i]);
}

}  // namespace hli
