#include "tools/play/panel.h"

#include "tools/play/widgets.h"

namespace hli::play {

bool Panel::Draw() {
    constexpr float kFooterHeight = 72;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x - kWidth, 0});
    ImGui::SetNextWindowSize({kWidth, screen.y});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    bool isOpen = true;
    ImGui::Begin("Controls (Tab goes back to the game)", &isOpen,
                 ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();

    DrawPages(-kFooterHeight);
    ImGui::Separator();
    ImGui::BeginChild("footer");
    DrawFooter();
    ImGui::EndChild();
    ImGui::End();
    return isOpen;
}

void Panel::DrawPages(float height) {
    const auto show = [&](const char* name, auto& page) {
        if (!ImGui::BeginTabItem(name))
            return;
        ImGui::BeginChild("page", {0, height});
        page.Draw();
        ImGui::EndChild();
        ImGui::EndTabItem();
    };
    if (!ImGui::BeginTabBar("pages"))
        return;
    show("Axes", axes_);
    show("Buttons", buttons_);
    show("Devices", devices_);
    show("Feel", feel_);
    show("Profiles", profiles_);
    ImGui::EndTabBar();
}

// It keeps its height, so that nothing moves under the pointer when a prompt or a message comes.
void Panel::DrawFooter() {
    const hli_status status = controls_.Status();
    if (status.task == HLI_TASK_NONE) {
        if (ImGui::Button("Set up a stick, step by step..."))
            Check(controls_->set_up());
        if (const auto& lines = sandbox_.Log().Lines(); !lines.empty() && lines.back().IsRecent())
            Paragraph(lines.back().text, lines.back().isError ? kAlarm : kBright);
        return;
    }

    if (ImGui::Button("Cancel (Esc)"))
        controls_->task_cancel();
    if (status.task != HLI_TASK_LEARN) {
        ImGui::SameLine();
        if (ImGui::Button("Back (Backspace)"))
            controls_->task_back();
        ImGui::SameLine();
        if (ImGui::Button("Next (Enter)"))
            controls_->task_next();
    }
    Paragraph(status.prompt, kAccent);
}

}  // namespace hli::play
