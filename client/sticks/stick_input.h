// Everything about sticks that happens between frames: plugging, buttons, and learning.
#pragma once

#include "client/core/engine.h"
#include "client/sdl/joysticks.h"
#include "client/sticks/xash_gamepads.h"
#include "common/input/input_path.h"
#include "common/sticks/learner.h"
#include "common/sticks/presses.h"

namespace hli {

inline constexpr std::string_view kDeviceFoundPrefix = "hlinput: found ";

class StickInput final : private PressListener {
public:
    StickInput(const Engine& engine, const sdl::Api& sdl, InputPath& path);

    void Poll(bool hasFocus) {
        if (joysticks_ && (joysticks_->HasNews() || hasFocus != hadFocus_ || learner_.IsListening()))
            PollNow(hasFocus);
    }

    void AfterFrame(float seconds) {
        learner_.Wait(seconds);
        if (joysticks_)
            joysticks_->PassTime(seconds);
        if (engine_.IsXash())
            xashGamepads_.Mute(path_.state.claimsGamepads || hasMistakenGamepad_);
    }

    bool EngineReadsGamepads() const { return xashGamepads_.EngineReadsThem(); }
    bool SwallowsKey(int key) const;
    void Learn(Action action);

private:
    void PollNow(bool hasFocus);
    void AnnounceDevices();
    void FinishLearning();
    void OnKey(int key, bool isDown) override;
    void OnCommand(const char* line) override { engine_.RunUntrusted(line); }

    const Engine& engine_;
    InputPath& path_;
    std::optional<sdl::Joysticks> joysticks_;
    XashGamepads xashGamepads_;
    bool hadFocus_ = false;
    bool hasMistakenGamepad_ = false;
    bool isSendingKey_ = false;
    int announcedPlugEvents_ = 0;
    Learner learner_;
    Presses presses_;
};

}  // namespace hli
