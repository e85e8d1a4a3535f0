// The console on screen, with history and completion.
#pragma once

#include <imgui.h>

#include "tools/play/sandbox.h"

namespace hli::play {

class ConsoleWindow {
public:
    explicit ConsoleWindow(Sandbox& sandbox) : sandbox_(sandbox) {}

    void Draw();

private:
    void DrawLines();
    void DrawInput();
    void Recall(ImGuiInputTextCallbackData& input);
    void Complete(ImGuiInputTextCallbackData& input);

    Sandbox& sandbox_;
    std::array<char, 1024> typed_{};
    Words history_;
    std::size_t recalled_ = 0;
};

}  // namespace hli::play
