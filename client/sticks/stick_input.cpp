#include "client/sticks/stick_input.h"

#include <algorithm>

#include "common/abi/keys.h"

namespace hli {

StickInput::StickInput(const Engine& engine, const sdl::Api& sdl, InputPath& path, bool hasFocus)
    : engine_(engine), path_(path), xashGamepads_(engine), hasFocus_(hasFocus) {
    if (!sdl.IsLoaded() || engine.HasParm("-nojoy") || joysticks_.emplace(sdl, path.sticks).HasStarted())
        return;
    engine.Print(std::string("sticks will not work: ") + sdl.GetError());
    joysticks_.reset();
}

// No frame may come while the game is in the background.
void StickInput::ChangeFocus(bool hasFocus) {
    hasFocus_ = hasFocus;
    isStale_ = true;
    if (joysticks_ && hasFocus)
        joysticks_->ForgetEvents();
    if (isRumbling_)
        Rumble({});
    if (engine_.IsXash())
        MuteEngine();
}

void StickInput::GatherGyro() {
    const bool isOn = path_.settings.IsOn(Setting::Gyro);
    if (isOn != joysticks_->UsesGyros())
        joysticks_->UseGyros(isOn, engine_.IsXash());
    const auto turn = joysticks_->TakeGyroTurn(!path_.settings.IsOn(Setting::GyroLocal));
    hasGyro_ = isOn && turn;
    // Xash3D has had these samples too, unless it was muted before them.
    if (hasGyro_ && turn->IsAny() && (!engine_.IsXash() || xashGamepads_.IsMuted(XashGamepads::kGyro)))
        path_.orders.Add().gyro = *turn;
}

void StickInput::Rumble(const Motors& motors) {
    isRumbling_ = motors.Stronger() != 0;
    if (joysticks_)
        joysticks_->Rumble(motors);
}

// The engine's own menu reads these cvars, and saves what it has read.
void StickInput::MuteEngine() {
    if (!hasFocus_)
        return xashGamepads_.Mute(0);
    const bool readsAxes =
        path_.State().claimsGamepads || hasMistakenGamepad_ || path_.orders.sticksRest || readsAllGamepads_;
    xashGamepads_.Mute((readsAxes ? XashGamepads::kAxes : 0U) | (path_.Flicks() ? XashGamepads::kLook : 0U) |
                       (hasGyro_ ? XashGamepads::kGyro : 0U));
}

void StickInput::RestForTask(bool axes, bool presses) {
    taskHasAxes_ = axes;
    taskHasPresses_ = presses;
    Rest();
}

void StickInput::RestForMenu(bool rests) {
    menuHasAll_ = rests;
    Rest();
}

void StickInput::Rest() {
    path_.orders.sticksRest = taskHasAxes_ || menuHasAll_;
    pressesRest_ = taskHasPresses_ || menuHasAll_;
    isStale_ = true;
}

void StickInput::OnBindings() {
    isStale_ = true;
    if (joysticks_)
        joysticks_->OnBindings();
}

void StickInput::PollNow() {
    // The engine calls the mod for each key that we send, and the mod might call us.
    if (isSendingKey_)
        return;
    isStale_ = false;
    hasPolled_ = true;
    joysticks_->Poll([this] {
        FollowPresses();
        afterPress();
    });
    FollowPresses();
}

void StickInput::FollowPresses() {
    if (path_.sticks.Devices().PlugEvents() != announcedPlugEvents_)
        AnnounceDevices();
    wiring_ = &path_.Wired();
    presses_.Update(path_.sticks.Devices(), *wiring_, hasFocus_ && !pressesRest_, !engine_.IsXash(), *this);
}

void StickInput::AnnounceDevices() {
    const DeviceSet& devices = path_.sticks.Devices();
    for (const int slot : devices) {
        if (devices[slot].pluggedAt > announcedPlugEvents_) {
            engine_.Announce(HLI_EVENT_DEVICE_FOUND, Describe(devices[slot].info), "hlinput: found ");
            path_.orders.stockAxes.isStale = true;
        }
        if (devices[slot].unpluggedAt > announcedPlugEvents_)
            engine_.Announce(HLI_EVENT_DEVICE_LOST, Describe(devices[slot].info), "hlinput: lost ");
    }
    announcedPlugEvents_ = devices.PlugEvents();
    hasMistakenGamepad_ = joysticks_->AnyIsMistakenForGamepad();
}

bool StickInput::TakesKey(int key, std::string_view binding) {
    if (isSendingKey_) {
        // Xash3D's default binds are meant for a gamepad, and no key that we send under it is a gamepad's.
        const auto isThis = [&](const KeyBind& bind) { return bind.key == key && bind.command == binding; };
        const bool isDefault =
            engine_.IsXash() && std::any_of(std::begin(kXashDefaultBinds), std::end(kXashDefaultBinds), isThis);
        isSentKeyBound_ = !binding.empty() && !isDefault;
        return isDefault;
    }
    if (!engine_.IsXash() || !joysticks_ || !IsJoyOrAuxKey(key))
        return false;
    // SDL knows of the press already, but we may not.
    joysticks_->PeekAtPresses();
    isStale_ = true;
    return pressesRest_ ||
           XashGamepads::IsOurs(key, path_.sticks.Devices(), path_.Wired(), joysticks_->AnyIsMistakenForGamepad());
}

bool StickInput::SpeaksFor(int key) const {
    const DeviceSet& devices = path_.sticks.Devices();
    const int button = key - (key < kKeyAux1 ? kKeyJoy1 : kKeyAux1);
    for (const int slot : devices) {
        const DeviceInfo& info = devices[slot].info;
        const bool isButton = button < info.buttonCount && StockKeyOf(info, {Control::Kind::Button, button}) == key;
        const bool isHat = info.hatCount > 0 && key >= StockKeyOf(info, {Control::Kind::Hat, 0, 0});
        if (IsJoyOrAuxKey(key) && devices[slot].IsPresent() && (isButton || isHat))
            return true;
    }
    return false;
}

bool StickInput::OnKey(int key, bool isDown) {
    isSendingKey_ = isSentKeyBound_ = true;
    engine_->keyEvent(key, isDown ? 1 : 0);
    isSendingKey_ = false;
    return isSentKeyBound_;
}

}  // namespace hli
