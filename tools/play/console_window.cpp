#include "tools/play/console_window.h"

#include <algorithm>

#include "tools/play/widgets.h"

namespace hli::play {
namespace {

void Replace(ImGuiInputTextCallbackData& input, const std::string& text) {
    input.DeleteChars(0, input.BufTextLen);
    input.InsertChars(0, text.c_str());
}

}  // namespace

void ConsoleWindow::Draw() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({screen.x, screen.y / 2});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin("console", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    DrawLines();
    DrawInput();
    ImGui::End();
}

void ConsoleWindow::DrawLines() {
    ImGui::BeginChild("lines", {0, -ImGui::GetFrameHeightWithSpacing()});
    Paragraph("Tab completes a name, and Up recalls a line. hli_help lists the commands.");
    for (const ConsoleLog::Line& line : sandbox_.Log().Lines())
        Paragraph(line.text, line.isError ? kAlarm : kBright);
    if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY())
        ImGui::SetScrollHereY(1);
    ImGui::EndChild();
}

void ConsoleWindow::DrawInput() {
    const auto onKey = [](ImGuiInputTextCallbackData* input) {
        auto& self = *static_cast<ConsoleWindow*>(input->UserData);
        if (input->EventFlag == ImGuiInputTextFlags_CallbackHistory)
            self.Recall(*input);
        else
            self.Complete(*input);
        return 0;
    };
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown())
        ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    if (!ImGui::InputText("##input", typed_.data(), typed_.size(),
                          ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackHistory |
                              ImGuiInputTextFlags_CallbackCompletion,
                          onKey, this))
        return;

    const std::string line(Trimmed(typed_.data()));
    typed_ = {};
    if (line.empty())
        return;
    history_.push_back(line);
    recalled_ = history_.size();
    sandbox_.Log().Add("] " + line);
    sandbox_.Run(line);
}

void ConsoleWindow::Recall(ImGuiInputTextCallbackData& input) {
    if (input.EventKey == ImGuiKey_UpArrow && recalled_ > 0)
        --recalled_;
    if (input.EventKey == ImGuiKey_DownArrow && recalled_ < history_.size())
        ++recalled_;
    Replace(input, recalled_ < history_.size() ? history_[recalled_] : "");
}

void ConsoleWindow::Complete(ImGuiInputTextCallbackData& input) {
    Words names = sandbox_.TheHost().console.Names();
    const auto differs = [&](const std::string& name) { return !StartsWithIgnoringCase(name, input.Buf); };
    names.erase(std::remove_if(names.begin(), names.end(), differs), names.end());
    if (names.empty())
        return;
    if (names.size() == 1) {
        Replace(input, names.front() + ' ');
        return;
    }

    std::sort(names.begin(), names.end());
    std::string list;
    for (const std::string& name : names)
        list += name + "   ";
    sandbox_.Log().Add(list);
    const std::string& first = names.front();
    Replace(input,
            {first.begin(), std::mismatch(first.begin(), first.end(), names.back().begin(), names.back().end()).first});
}

}  // namespace hli::play
