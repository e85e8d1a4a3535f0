#include "tools/play/profiles_page.h"

#include <algorithm>
#include <utility>

#include "tools/play/widgets.h"

namespace hli::play {

void ProfilesPage::Draw() {
    constexpr float kFieldWidth = 210;
    // The folder is read when the page opens.
    if (std::exchange(lastDrawnFrame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount() - 1)
        names_ = controls_.Profiles();

    Paragraph("Every change is saved at once, in " + (sandbox_.ModFolder() / "hlinput.cfg").u8string());
    if (ImGui::Button("Bring back the earlier controls"))
        Check(controls_->recover());
    ImGui::Separator();

    Paragraph(
        "A profile is your bindings, calibration and feel in one file, to switch between or to give to a friend.");
    ImGui::SetNextItemWidth(kFieldWidth);
    ImGui::InputTextWithHint("##name", "a name", typedName_.data(), typedName_.size());
    ImGui::SameLine();
    const bool isTaken = std::find(names_.begin(), names_.end(), typedName_.data()) != names_.end();
    if (ImGui::Button(isTaken ? "Replace###save" : "Save###save") && Check(controls_->save_profile(typedName_.data())))
        names_ = controls_.Profiles();

    for (const std::string& name : names_) {
        ImGui::PushID(static_cast<int>(&name - names_.data()));
        if (ImGui::Button("Load"))
            Check(controls_->load_profile(name.c_str()));
        ImGui::SameLine();
        Label(name);
        ImGui::PopID();
    }
}

}  // namespace hli::play
