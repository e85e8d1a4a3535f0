// Keys and clicks for Dear ImGui, in their order and at their places, however few frames are drawn.
//
// Dear ImGui 1.86 has no queue. It sees each key's state and the pointer's place once a frame, a tab takes a click only
// if the pointer was over it in the frame before, and a text field takes three frames to get the caret. So each event
// gets frames of its own, which are laid out and not drawn.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <array>
#include <cfloat>
#include <functional>

namespace hli::play {

class UiInput {
public:
    // The function makes all of a frame's windows.
    explicit UiInput(std::function<void()> layOut) : layOut_(std::move(layOut)) {}

    // The windows have acted on the event when this returns.
    void Send(const SDL_Event& event);
    // For when no window takes input: it only keeps keys and buttons from sticking.
    void Note(const SDL_Event& event);
    // Lets windows that have just opened find their size and take the keyboard.
    void Settle();

    // Lays out the frame that is to be drawn.
    void LayOutFrame();

private:
    void LayOut(float seconds);
    void LayOutUnseen();

    std::function<void()> layOut_;
    ImVec2 pointer_{-FLT_MAX, -FLT_MAX};
    std::array<bool, 2> isButtonDown_{};
    Uint16 modifiers_ = KMOD_NONE;
};

}  // namespace hli::play
