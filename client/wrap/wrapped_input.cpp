#include "client/wrap/wrapped_input.h"

#include <utility>

namespace hli {
namespace {

// Gives one of the mod's cvars another number for a while. Its text, which the engine saves, stays as it is.
class Lent {
public:
    Lent(Setting setting, float value)
        : cvar_(shadow::ModsCvar(setting)), own_(cvar_ ? std::exchange(cvar_->value, value) : 0) {}
    Lent(const Lent&) = delete;
    Lent& operator=(const Lent&) = delete;
    ~Lent() {
        if (cvar_)
            cvar_->value = own_;
    }

private:
    abi::Cvar* cvar_;
    float own_;
};

}  // namespace

void WrappedInput::RunFrame(Client& self, const abi::ClientFunctions& inner, float seconds, abi::UserCmd* command,
                            int active) {
    hli_mod_state state{};
    state.aim_frozen = isAimFrozen_;
    state.cursor_visible = ShowsCursor(self);
    FrameInput input = self.GatherInput(seconds, active != 0, state);

    // A mod remembers the last living angles, and those of a level view must not come back as real ones.
    ModCommand built;
    built.keepsView =
        self.path.LeavesViewToMod() && !self.ui.IsMenuOpen() && !(level_ && (isAimFrozen_ || !input.running));
    if (built.keepsView)
        level_.reset();
    else if (!level_)
        level_.emplace(self.path.State().livingAngles);

    if (built.keepsView) {
        shadow::PrivateView view = RunMod(self, inner, input, command, active, input.viewAngles);
        built.view = view.angles;
        built.angles = command->viewAngles;
        if (view.isSet && !input.running)
            self.engine->setViewAngles(view.angles.data());
    } else {
        // The limits are of the player's view, and must not cut one frame's turn short.
        const Lent up(Setting::PitchUp, kAny);
        const Lent down(Setting::PitchDown, kAny);
        const shadow::PrivateView view = RunMod(self, inner, input, command, active, level_->Give());
        // The dead look round, though their commands do not.
        level_->Take({view.firstSet, view.angles, isAimFrozen_ ? view.angles : command->viewAngles},
                     self.path.orders.buttons.AnyOf(kModTurnKeys & shadow::ModsButtons()), built);
    }
    built.moves = {command->forwardMove, command->sideMove, command->upMove};
    built.buttons = command->buttons;
    input.mod.impulse = command->impulse;
    input.mod.weapon_select = command->weaponSelect;

    // A mod scales the engine's look events, so those that we read in the engine's place are scaled alike.
    if (inner.IN_ClientLookEvent) {
        const auto sensitivity = static_cast<float>(self.path.settings[Setting::Sensitivity]);
        input.events.yaw *= sensitivity;
        input.events.pitch *= sensitivity;
    }
    self.sticks.ReadAllGamepads(!built.keepsView && !inner.IN_ClientLookEvent);
    engineTurnsView_ =
        !built.keepsView && !inner.IN_ClientLookEvent && self.engine.IsXash() && input.running && !isAimFrozen_;
    allowsPitchDrift_ = !self.RunFrame(input, &built, *command).holdsPitch;
}

// A compiled mod does not say when a menu of its own has the mouse, but the engine then shows SDL's cursor. That is
// believed only of an engine that has been seen to hide it.
bool WrappedInput::ShowsCursor(const Client& self) {
    const Settings& settings = self.path.settings;
    if (settings.Choice<MouseRole>(Setting::MouseRole) != MouseRole::Stick || !self.sdl.IsLoaded() ||
        self.path.State().look.mode != Mode::Flight)
        return false;
    const bool isShown = self.sdl.ShowCursor(sdl::kQuery) == 1 && self.sdl.GetRelativeMouseMode() == 0;
    hasHiddenCursor_ = hasHiddenCursor_ || !isShown;
    return isShown && hasHiddenCursor_;
}

// For a mod that takes no look events, Xash3D adds touch and its own gyro to the finished command, about the world's
// axes. That turn is taken back, and given to the next frame as a look event.
void WrappedInput::TakeEnginesTurn(Client& self) {
    constexpr float kPole = 90;
    constexpr double kPastPole = 0.01;
    engineTurnsView_ = false;
    FloatAngles ours = self.path.State().engineAngles;
    FloatAngles now{};
    self.engine->getViewAngles(now.data());
    double pitch = double{now[0]} - ours[0];
    const double yaw = double{now[1]} - ours[1];
    // The engine stops at the poles, where a loop must go on.
    if (std::abs(now[0]) == kPole && (pitch != 0 || enginesLastPitch_ != 0))
        pitch = std::copysign(std::max(std::abs(pitch) + kPastPole, std::abs(enginesLastPitch_)), now[0]);
    enginesLastPitch_ = pitch;
    if ((pitch == 0 && yaw == 0) || now[2] != ours[2])
        return;
    self.engine->setViewAngles(ours.data());
    self.mouse.OnLook(static_cast<float>(yaw), static_cast<float>(pitch));
}

// The mod's own stick code rests while its device has a job of ours.
shadow::PrivateView WrappedInput::RunMod(Client& self, const abi::ClientFunctions& inner, const FrameInput& input,
                                         abi::UserCmd* command, int active, const FloatAngles& angles) {
    const Wiring& wiring = self.path.Wired();
    const bool isOurs = self.path.orders.sticksRest || (!wiring.axes.empty() && wiring.stockSlot == DeviceSet::kNone);
    std::optional<Lent> joystick;
    if (isOurs)
        joystick.emplace(Setting::Joystick, 0.0F);
    std::optional<Lent> yaw;
    std::optional<Lent> pitch;
    if (self.path.Flicks()) {
        yaw.emplace(Setting::JoyYawSensitivity, 0.0F);
        pitch.emplace(Setting::JoyPitchSensitivity, 0.0F);
    }
    shadow::PrivateView view{angles};
    shadow::CreateMove(inner, input.seconds, command, active, view);
    return view;
}

// hlsdk-portable shows a dead player the angles that it last saw, which were those of the level view.
void WrappedInput::TurnDeadView(abi::RefParams& params) {
    if (!level_ || params.health > 0 || params.paused)
        return deadViewsYaw_.reset();
    const double shown = params.viewAngles[1];
    const double aim = params.aimAngles[1];
    if (!deadViewsYaw_)
        deadViewsYaw_ =
            std::abs(WrapSigned(shown - level_->LastYaw())) < std::abs(WrapSigned(shown - aim)) ? aim - shown : 0;
    params.viewAngles[1] = static_cast<float>(shown + *deadViewsYaw_);
}

}  // namespace hli
