#include "tools/play/feel_page.h"

#include "common/text/numbers.h"
#include "tools/play/widgets.h"

namespace hli::play {
namespace {

constexpr float kSliderStart = 200;
constexpr float kSliderWidth = 210;

void StartSliderRow(std::string_view name) {
    ImGui::AlignTextToFramePadding();
    Label(name);
    ImGui::SameLine(kSliderStart);
    ImGui::SetNextItemWidth(kSliderWidth);
}

// For printf, with as many decimals as a drag across the slider can tell apart.
std::string FormatOf(const hli_feel& feel) {
    const float range = feel.usual_max - feel.usual_min;
    std::string format = range >= 50 ? "%.0f " : range >= 0.5F ? "%.2f " : "%.3f ";
    for (const char c : std::string_view(feel.unit) == "factor" ? std::string_view("times") : feel.unit)
        format.append(c == '%' ? 2 : 1, c);
    return format;
}

}  // namespace

void FeelPage::Draw() {
    for (const hli_feel& feel : controls_.Feel())
        DrawSetting(feel);
    ImGui::Separator();
    DrawTrim();
}

void FeelPage::DrawSetting(const hli_feel& feel) {
    const std::string_view unit = feel.unit;
    const auto save = [&](float value) { Check(controls_->set_feel(feel.cvar, value, 1)); };
    ImGui::PushID(feel.cvar);
    StartSliderRow(feel.label);
    if (unit == "0 or 1") {
        if (int isOn = feel.value != 0 ? 1 : 0; Tick("##value", isOn))
            save(static_cast<float>(isOn));
    } else if (unit.find('|') != std::string_view::npos) {
        if (int choice = static_cast<int>(feel.value); Choice("##value", choice, unit, kSliderWidth))
            save(static_cast<float>(choice));
    } else {
        float value = feel.value;
        if (ImGui::SliderFloat("##value", &value, feel.usual_min, feel.usual_max, FormatOf(feel).c_str()))
            Check(controls_->set_feel(feel.cvar, value, 0));
        if (ImGui::IsItemDeactivatedAfterEdit())
            save(value);
    }
    Hint(std::string(feel.help) + " (" + feel.cvar + ')');

    if (feel.value != feel.default_value) {
        ImGui::SameLine(kSliderStart + kSliderWidth + ImGui::GetStyle().ItemSpacing.x);
        if (ImGui::Button("Reset"))
            save(feel.default_value);
    }
    ImGui::PopID();
}

void FeelPage::DrawTrim() {
    constexpr float kMostTrim = 0.5F;
    auto axes = Sized<hli_axes>();
    controls_->get_axes(&axes);
    Paragraph("Trim holds the stick a little over for you. It is not saved.");
    const auto slider = [&](const char* name, const std::string& action, float trim) {
        StartSliderRow(name);
        if (float wanted = trim; PercentSlider(("##" + action).c_str(), wanted, -kMostTrim, kMostTrim))
            sandbox_.Run("hli_trim " + action + ' ' + NumberText(wanted - trim).String());
    };
    slider("Trim, nose up", "pitch", axes.trim_pitch);
    slider("Trim, roll right", "roll", axes.trim_roll);
    slider("Trim, yaw right", "yaw", axes.trim_yaw);
    ImGui::SetCursorPosX(kSliderStart);
    if (ImGui::Button("Clear the trim"))
        sandbox_.Run("hli_trim reset");
}

}  // namespace hli::play
