// Everything about sticks that happens between frames: plugging, and buttons.
#pragma once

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
    void SetFocus(bool hasFocus) { isStale_ |= std::exchange(hasFocus_, hasFocus) != hasFocus; }
    // While a prompt or the menu is listening to them.
    void RestForTask(bool axes, bool presses);
    void RestForMenu(bool rests);
    void OnBindings();

    void Poll() {
        if (joysticks_ && (joysticks_->HasNews() || isStale_ || wiring_ != &path_.Wired()))
            PollNow();
    }
    // Adds what a muted Xash3D would have read from the gamepads that are not ours.
    void Gather(FrameInput& input) const {
        input.engineReadsGamepads = xashGamepads_.EngineReadsThem();
        if (xashGamepads_.IsMuted() && input.engineReadsGamepads && hasFocus_ && !path_.orders.sticksRest)
            xashGamepads_.ReadOthers(path_.sticks.Devices(), path_.Wired(), input);
    }
    void AfterFrame(float seconds) {
        hasPolled_ = false;
        PassTime(seconds);
        if (engine_.IsXash())
            xashGamepads_.Mute(path_.State().claimsGamepads || hasMistakenGamepad_ || path_.orders.sticksRest ||
                               readsAllGamepads_);
    }
    void PassTime(float seconds) {
        if (joysticks_)
            joysticks_->PassTime(seconds);
    }
    // Nothing has moved, or been plugged or bound, since the last frame.
    bool IsQuiet() const { return !joysticks_ || !(isStale_ || hasPolled_ || joysticks_->HasNews()); }
    bool MutesEngine() const { return xashGamepads_.IsMuted(); }
    // For a client that takes no look events, Xash3D turns the view itself, and always about the world's axes.
    void ReadAllGamepads(bool readsAll) { readsAllGamepads_ = readsAll; }
    // Whether this is the JOY or AUX key of a control that we read, so that a mod must not send it as well.
    bool SpeaksFor(int key) const;

    // For a key that has gone down: whether the engine's bind for it must not run.
    bool TakesKey(int key, std::string_view binding);

private:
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
