#include "tools/play/widgets.h"

#include <algorithm>

namespace hli::play {

void Label(std::string_view text, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(text.empty() ? "" : text.data(), text.empty() ? nullptr : text.data() + text.size());
    ImGui::PopStyleColor();
}

void Paragraph(std::string_view text, ImU32 colour) {
    ImGui::PushTextWrapPos();
    Label(text, colour);
    ImGui::PopTextWrapPos();
}

void Bar(double value, BarFrom from, float width) {
    constexpr float kHalfHeight = 4;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    // As empty text, so that it lines up with the words beside it.
    Label("");
    const float y = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
    ImGui::SameLine(0, 0);
    ImGui::Dummy({width, 0});

    const float zero = corner.x + (from == BarFrom::Middle ? width / 2 : 0);
    const float reach = corner.x + width - zero;
    const float end = std::max(zero + static_cast<float>(std::clamp(value, -1.0, 1.0)) * reach, corner.x);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled({corner.x, y - kHalfHeight}, {corner.x + width, y + kHalfHeight}, kTrack);
    draw.AddRectFilled({std::min(zero, end), y - kHalfHeight}, {std::max(zero, end), y + kHalfHeight}, kAccent);
    draw.AddLine({zero, y - kHalfHeight - 1}, {zero, y + kHalfHeight + 1}, kBright);
}

}  // namespace hli::play
