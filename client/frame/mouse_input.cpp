#include "client/frame/mouse_input.h"

#include "common/abi/keys.h"

namespace hli {
namespace {

float Limited(float value, float limit) { return std::isfinite(value) ? std::clamp(value, -limit, limit) : 0; }

}  // namespace

// GoldSrc always says when the game gets the mouse. Xash3D need not, and sends events only to a game that has it.
MouseInput::MouseInput(const Engine& engine, const sdl::Api& sdl, bool modReadsIt)
    : engine_(engine),
      engineIgnoresMouse_(engine->findCvar("m_ignore")),
      isEnabled_(!engine.HasParm("-nomouse")),
      hasFocus_(engine.IsXash()) {
    if (sdl.IsLoaded() && isEnabled_ && !engine.IsXash() && !modReadsIt)
        mouse_.emplace(sdl);
}

void MouseInput::SetFocus(bool hasFocus) {
    if (std::exchange(hasFocus_, hasFocus) == hasFocus)
        return;
    DropMotion();
    if (mouse_)
        mouse_->Capture(hasFocus && !cursorIsVisible_);
}

void MouseInput::DropMotion() {
    events_ = {};
    moveCount_ = 0;
    if (mouse_)
        mouse_->Drop();
}

void MouseInput::OnButtons(int buttonState) {
    const int changed = isEnabled_ ? buttonState ^ std::exchange(buttonState_, buttonState) : 0;
    for (int button = 0; button < kMouseKeys; ++button) {
        if ((changed >> button & 1) != 0)
            engine_->keyEvent(kKeyMouse1 + button, buttonState >> button & 1);
    }
}

void MouseInput::OnLook(float yaw, float pitch) {
    // With m_ignore, as on a touch screen, Xash3D does not say when a menu closes.
    if (!hasFocus_ && engineIgnoresMouse_ && engineIgnoresMouse_->value != 0)
        SetFocus(true);
    events_.yaw = Limited(events_.yaw + Limited(yaw, kAny), kAny);
    events_.pitch = Limited(events_.pitch + Limited(pitch, kAny), kAny);
}

// Looks add up, but a move is a position, so several in one frame are averaged.
void MouseInput::OnMove(float forward, float side) {
    constexpr int kMostAveraged = 1000;
    moveCount_ = std::min(moveCount_ + 1, kMostAveraged);
    events_.forward += (Limited(forward, kAny) - events_.forward) / static_cast<float>(moveCount_);
    events_.side += (Limited(side, kAny) - events_.side) / static_cast<float>(moveCount_);
}

}  // namespace hli
