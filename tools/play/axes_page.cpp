#include "tools/play/axes_page.h"

#include <algorithm>
#include <cmath>

#include "tools/play/button_jobs.h"
#include "tools/play/widgets.h"

namespace hli::play {
namespace {

const ImVec2 kCurveSize{170, 130};
constexpr float kEditorHeight = 166;

std::vector<hli_binding> AxesOf(const ClientControls& controls) {
    std::vector<hli_binding> axes = controls.Bindings();
    const auto isOther = [](const hli_binding& binding) { return binding.control != HLI_CONTROL_AXIS; };
    axes.erase(std::remove_if(axes.begin(), axes.end(), isOther), axes.end());
    return axes;
}

}  // namespace

void AxesPage::Draw() {
    if (const auto learned = sandbox_.TakeLearned(); learned && learned->control == HLI_CONTROL_AXIS)
        chosen_ = *learned;
    const std::vector<hli_device> devices = controls_.Devices();
    const std::vector<hli_binding> axes = AxesOf(controls_);
    const auto isChosen = [this](const hli_binding& axis) { return IsChosen(axis); };
    if (!axes.empty() && std::none_of(axes.begin(), axes.end(), isChosen))
        chosen_ = axes.front();

    ImGui::AlignTextToFramePadding();
    Label("A learned axis applies", kFaint);
    ImGui::SameLine();
    EditCondition(learnsWhen_, learnsShift_, true);
    ImGui::BeginChild("actions", {0, -kEditorHeight});
    for (int action = 0; action < HLI_ACTION_COUNT; ++action)
        DrawAction(action, axes, devices);
    ImGui::EndChild();

    ImGui::Separator();
    ImGui::BeginChild("editor");
    if (const auto chosen = std::find_if(axes.begin(), axes.end(), isChosen); chosen != axes.end())
        DrawEditor(*chosen, DeviceOf(*chosen, devices));
    else
        Paragraph("Plug in a stick or a gamepad. Click Learn beside an action, and move the axis for it.");
    ImGui::EndChild();
}

bool AxesPage::IsChosen(const hli_binding& axis) const {
    return std::string_view(axis.device) == chosen_.device && axis.index == chosen_.index &&
           axis.action == chosen_.action && axis.when == chosen_.when && axis.shift == chosen_.shift;
}

void AxesPage::DrawAction(int action, const std::vector<hli_binding>& axes, const std::vector<hli_device>& devices) {
    constexpr float kButtonStart = 100;
    constexpr float kBarWidth = 48;
    ImGui::PushID(action);
    ImGui::AlignTextToFramePadding();
    Label(controls_.NamesOf(action).label);
    ImGui::SameLine(kButtonStart);
    if (ImGui::Button("Learn"))
        Check(controls_->learn_axis(action, learnsWhen_, learnsShift_));

    ImGui::SameLine();
    ImGui::BeginGroup();
    for (const hli_binding& axis : axes) {
        if (axis.action != action)
            continue;
        ImGui::PushID(static_cast<int>(&axis - axes.data()));
        ImGui::AlignTextToFramePadding();
        Bar(axis.value, action == HLI_ACTION_THROTTLE ? BarFrom::Left : BarFrom::Middle, kBarWidth);
        ImGui::SameLine();
        const hli_device* device = DeviceOf(axis, devices);
        const std::string condition = ConditionText(axis);
        const std::string text = NameOfControl(axis, device) + (condition.empty() ? "" : " " + condition) + ", " +
                                 NameOfDevice(axis, device);
        if (ImGui::Selectable(text.c_str(), IsChosen(axis)))
            chosen_ = axis;
        ImGui::PopID();
    }
    ImGui::EndGroup();
    ImGui::PopID();
}

void AxesPage::DrawEditor(const hli_binding& saved, const hli_device* device) {
    constexpr float kLabelWidth = 90;
    if (!isDragging_)
        chosen_ = saved;
    ImGui::BeginGroup();
    ImGui::AlignTextToFramePadding();
    Label(controls_.NamesOf(saved.action).label, kAccent);
    ImGui::SameLine();
    Label(saved.is_built_in ? "built in" : "saved", kFaint);
    DrawCurve(device);
    ImGui::EndGroup();

    ImGui::SameLine();
    ImGui::BeginGroup();
    bool isChanged = false;
    isDragging_ = false;
    const auto finishSlider = [&](const char* hint) {
        isDragging_ = isDragging_ || ImGui::IsItemActive();
        isChanged = isChanged || ImGui::IsItemDeactivatedAfterEdit();
        Hint(hint);
    };
    ImGui::PushItemWidth(-kLabelWidth);
    PercentSlider("Dead zone", chosen_.dead_zone, 0, 0.45F);
    finishSlider("How much of the travel does nothing, round the centre.");
    PercentSlider("Full at", chosen_.saturation, 0.5F, 1);
    finishSlider("Saturation: from this much of the travel on, the output is full.");
    ImGui::SliderFloat("Curve", &chosen_.curve, 0.3F, 4, chosen_.curve == 1 ? "%.1f, straight" : "%.1f");
    finishSlider("Above 1, small movements are finer. Below 1, they are stronger.");
    PercentSlider("Strength", chosen_.scale, 0.1F, 2);
    finishSlider("Scale: the output at full travel.");
    ImGui::PopItemWidth();

    isChanged = EditCondition(chosen_.when, chosen_.shift) || isChanged;
    isChanged = Tick("Reverse", chosen_.invert) || isChanged;
    if (isChanged && !Check(controls_->set_binding(&chosen_, &saved)))
        chosen_ = saved;
    ImGui::SameLine();
    if (ImGui::Button("Remove"))
        Check(controls_->remove_binding(&saved));
    ImGui::EndGroup();
}

// The client's own function of the axis's position, with a dot where the axis is now.
void AxesPage::DrawCurve(const hli_device* device) const {
    constexpr int kSteps = 64;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy(kCurveSize);
    const float range = std::max(std::abs(chosen_.scale), 1.0F);
    const auto at = [&](float position, float output) {
        return ImVec2{corner.x + kCurveSize.x * (0.5F + 0.47F * position),
                      corner.y + kCurveSize.y * (0.5F - 0.46F * output / range)};
    };
    const auto onCurve = [&](float position) { return at(position, controls_->shape(&chosen_, position)); };

    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(corner, {corner.x + kCurveSize.x, corner.y + kCurveSize.y}, IM_COL32(0, 0, 0, 110), 3);
    draw.AddLine(at(-1, 0), at(1, 0), kTrack);
    draw.AddLine(at(0, -range), at(0, range), kTrack);
    for (int step = -kSteps; step <= kSteps; ++step)
        draw.PathLineTo(onCurve(static_cast<float>(step) / kSteps));
    draw.PathStroke(kAccent, ImDrawFlags_None, 2);
    if (device && chosen_.index < device->axis_count)
        draw.AddCircleFilled(onCurve(device->axes[chosen_.index]), 5, kBright);
}

}  // namespace hli::play
