// The console on screen, with history and completion.
#pragma once

#include <imgui.h>

#include "tools/play/sandbox.h"

namespace hli::play {

class ConsoleWindow {
public:
    explicit ConsoleWindow(Sandbox& sandbox) : sandbox_(sandbox) {}

    void Draw();

    // Dear ImGui takes a few frames to put the caret in the line, and would lose what is typed meanwhile.
    void TakeFocus() { framesToFocus_ = 3; }
    bool IsTakingFocus() const { return framesToFocus_ > 0; }

private:
    void DrawLines();
    void DrawInput();
    void Recall(ImGuiInputTextCallbackData& input);
    void Complete(ImGuiInputTextCallbackData& input);

    Sandbox& sandbox_;
    std::array<char, 1024> typed_{};
    int framesToFocus_ = 0;
    Words history_;
    std::size_t recalled_ = 0;
};

}  // namespace hli::play
