#include "tools/play/ui_input.h"

#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl.h>

#include <algorithm>

namespace hli::play {
namespace {

bool IsClick(const SDL_Event& event) { return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP; }
bool IsKey(const SDL_Event& event) { return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP; }

ImVec2 Point(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

void UiInput::Send(const SDL_Event& event) {
    if (IsClick(event)) {
        pointer_ = Point(event.button.x, event.button.y);
        LayOutUnseen();
    }
    Note(event);
    if (IsClick(event) || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_RETURN) ||
        (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_KP_ENTER))
        Settle();
    else if (IsKey(event) || event.type == SDL_TEXTINPUT || event.type == SDL_MOUSEWHEEL)
        LayOutUnseen();
}

void UiInput::Note(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION)
        pointer_ = Point(event.motion.x, event.motion.y);
    else if (IsClick(event) && (event.button.button == SDL_BUTTON_LEFT || event.button.button == SDL_BUTTON_RIGHT))
        isButtonDown_[event.button.button == SDL_BUTTON_LEFT ? 0 : 1] = event.type == SDL_MOUSEBUTTONDOWN;
    else
        ImGui_ImplSDL2_ProcessEvent(&event);
    if (IsKey(event))
        modifiers_ = event.key.keysym.mod;
}

void UiInput::Settle() {
    constexpr int kFramesToTakeCaret = 4;
    for (int frame = 0; frame < kFramesToTakeCaret; ++frame)
        LayOutUnseen();
}

void UiInput::LayOutFrame() {
    // A frame that stalls must not make a tap into a key that repeats.
    constexpr float kLongestFrame = 0.1F;
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    LayOut(std::min(ImGui::GetIO().DeltaTime, kLongestFrame));
}

// The backend has asked SDL how things are now, which can be many events later.
void UiInput::LayOut(float seconds) {
    ImGuiIO& io = ImGui::GetIO();
    io.DeltaTime = seconds;
    io.MousePos = pointer_;
    std::copy(isButtonDown_.begin(), isButtonDown_.end(), io.MouseDown);
    io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
    io.KeyAlt = (modifiers_ & KMOD_ALT) != 0;
    ImGui::NewFrame();
    layOut_();
    ImGui::EndFrame();
}

void UiInput::LayOutUnseen() {
    constexpr float kNoTime = 1e-5F;  // zero is refused
    LayOut(kNoTime);
}

}  // namespace hli::play
