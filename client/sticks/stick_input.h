// Everything about sticks that happens between frames: plugging, buttons, the gyro and rumble.
#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "client/core/engine.h"
#include "client/sdl/joysticks.h"
#include "client/sticks/xash_gamepads.h"
#include "common/input/input_path.h"
#include "common/sticks/presses.h"

namespace hli {

class StickInput final : private PressListener {
public:
    StickInput(const Engine& engine, const sdl::Api& sdl, InputPath& path, bool hasFocus);

    bool HasFocus() const { return hasFocus_; }
    void SetFocus(bool hasFocus) {
        if (hasFocus != hasFocus_)
            ChangeFocus(hasFocus);
    }
    // GoldSrc goes on asking for commands then, and only the view tells.
    void SetPaused(bool isPaused) { isPaused_ = isPaused; }
    // While a prompt or the menu is listening to them.
    void RestForTask(bool axes, bool presses);
    void RestForMenu(bool rests);
    void OnBindings();

    void Poll() {
        if (joysticks_ && (joysticks_->HasNews() || isStale_ || wiring_ != &path_.Wired()))
            PollNow();
    }
    // Adds what a muted Xash3D would have read from the gamepads that are not ours.
    void Gather(FrameInput& input) {
        input.engineReadsGamepads = xashGamepads_.EngineReadsThem();
        if (xashGamepads_.IsMuted(XashGamepads::kAxes) && input.engineReadsGamepads && hasFocus_ &&
            !path_.orders.sticksRest)
            xashGamepads_.ReadOthers(path_.sticks.Devices(), path_.Wired(), !path_.Flicks(), input);
        if (joysticks_ && (path_.settings.IsOn(Setting::Gyro) || joysticks_->UsesGyros()))
            GatherGyro();
    }
    void AfterFrame(float seconds) {
        hasPolled_ = false;
        PassTime(seconds);
        if (isRumbling_ || path_.State().motors.Stronger() != 0)
            Rumble(isPaused_ ? Motors{} : path_.State().motors);
        if (engine_.IsXash())
            MuteEngine();
    }
    // Returns whether a gyro is in use.
    bool RecalibrateGyros() { return joysticks_ && joysticks_->RecalibrateGyros(); }
    void PassTime(float seconds) {
        if (joysticks_)
            joysticks_->PassTime(seconds);
    }
    // Nothing has moved, or been plugged or bound, since the last frame.
    bool IsQuiet() const { return !joysticks_ || !(isStale_ || hasPolled_ || joysticks_->HasNews()); }
    bool MutesEngine() const { return xashGamepads_.IsMuted(XashGamepads::kLook); }
    // For a client that takes no look events, Xash3D turns the view itself, and always about the world's axes.
    void ReadAllGamepads(bool readsAll) { readsAllGamepads_ = readsAll; }
    // Whether this is the JOY or AUX key of a control that we read, so that a mod must not send it as well.
    bool SpeaksFor(int key) const;

    // For a key that has gone down: whether the engine's bind for it must not run.
    bool TakesKey(int key, std::string_view binding);

    // For whoever else must see a press that is over before the next frame.
    std::function<void()> afterPress = [] {};

private:
    void ChangeFocus(bool hasFocus);
    void GatherGyro();
    void Rumble(const Motors& motors);
    void MuteEngine();
    void FollowPresses();
    void Rest();
    void PollNow();
    void AnnounceDevices();
    bool OnKey(int key, bool isDown) override;
    void OnCommand(const char* line) override { engine_.RunUntrusted(line); }

    const Engine& engine_;
    InputPath& path_;
    std::optional<sdl::Joysticks> joysticks_;
    XashGamepads xashGamepads_;
    const Wiring* wiring_ = nullptr;
    bool hasFocus_;
    bool isStale_ = true;
    bool hasPolled_ = false;
    bool hasGyro_ = false;
    bool isRumbling_ = false;
    bool isPaused_ = false;
    bool readsAllGamepads_ = false;
    bool taskHasAxes_ = false;
    bool taskHasPresses_ = false;
    bool menuHasAll_ = false;
    bool pressesRest_ = false;
    bool hasMistakenGamepad_ = false;
    bool isSendingKey_ = false;
    bool isSentKeyBound_ = false;
    int announcedPlugEvents_ = 0;
    Presses presses_;
};

}  // namespace hli
