// The mouse and the focus, under either engine.
#pragma once

#include "client/core/engine.h"
#include "client/sdl/relative_mouse.h"
#include "common/input/frame.h"

namespace hli {

class MouseInput {
public:
    MouseInput(const Engine& engine, const sdl::Api& sdl, bool modReadsIt);

    bool HasFocus() const { return hasFocus_; }
    void SetFocus(bool hasFocus);

    void OnButtons(int buttonState);
    void ForgetButtons() { buttonState_ = 0; }
    void OnLook(float yaw, float pitch);
    void OnMove(float forward, float side);

    void Accumulate() {
        if (mouse_)
            mouse_->Accumulate();
    }
    void DropMotion();

    // Moves all that has arrived into the frame's input, whose mod state is set.
    void Take(FrameInput& input) {
        input.hasFocus = hasFocus_;
        cursorIsVisible_ = input.mod.cursor_visible != 0;
        if (mouse_) {
            mouse_->Capture(hasFocus_ && !cursorIsVisible_);
            mouse_->Take(input.mouseX, input.mouseY);
        } else {
            input.events = std::exchange(events_, {});
            moveCount_ = 0;
        }
    }

private:
    const Engine& engine_;
    std::optional<sdl::RelativeMouse> mouse_;
    const abi::Cvar* engineIgnoresMouse_;
    bool isEnabled_;
    bool hasFocus_;
    bool cursorIsVisible_ = false;
    int buttonState_ = 0;
    EngineEvents events_;
    int moveCount_ = 0;
};

}  // namespace hli
