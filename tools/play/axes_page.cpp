#include "tools/play/axes_page.h"

#include <algorithm>

#include "common/input/stick_move.h"
#include "tools/play/widgets.h"

namespace hli::play {
namespace {

constexpr float kEditorWidth = 250;

std::string NameOf(Action action) { return std::string(ChoiceName(kActionNames, static_cast<int>(action))); }

std::string SourceOf(const AxisRow& row, const DeviceSet& devices) {
    const DevicePattern& pattern = row.binding.device;
    const std::string twin = pattern.number > 1 ? " #" + std::to_string(pattern.number) : "";
    return "axis " + std::to_string(row.binding.use.axis) + " of " +
           (row.slot == DeviceSet::kNone ? pattern.text + twin + " (unplugged)" : devices[row.slot].info.name + twin);
}

// The client's own function of the axis's position, with a dot where the axis is now.
void DrawCurve(const AxisUse& use, const Device* live) {
    const ImVec2 kSize{kEditorWidth, 150};
    constexpr int kSteps = 128;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy(kSize);
    const double range = std::max(std::abs(use.shape.scale), 1.0F);
    const auto at = [&](double position, double output) {
        return ImVec2{corner.x + kSize.x * static_cast<float>(0.5 + 0.48 * position),
                      corner.y + kSize.y * static_cast<float>(0.5 - 0.46 * output / range)};
    };

    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(corner, {corner.x + kSize.x, corner.y + kSize.y}, IM_COL32(0, 0, 0, 110), 3);
    draw.AddLine(at(-1, 0), at(1, 0), kTrack);
    draw.AddLine(at(0, -range), at(0, range), kTrack);

    Device probe = live ? *live : Device{};
    probe.moved.set();
    for (int step = probe.info.IsTrigger(use.axis) ? 0 : -kSteps; step <= kSteps; ++step) {
        probe.controls.axes[static_cast<std::size_t>(use.axis)] = static_cast<std::int16_t>(32767 * step / kSteps);
        draw.PathLineTo(at(AxisPosition(probe, use.axis), Deflection(probe, use)));
    }
    draw.PathStroke(kAccent, ImDrawFlags_None, 2);
    if (live)
        draw.AddCircleFilled(at(AxisPosition(*live, use.axis), Deflection(*live, use)), 5, kBright);
}

}  // namespace

void AxesPage::Draw() {
    const std::vector<AxisRow> rows = AxisRows(sandbox_.TheSticks());
    ImGui::BeginChild("actions", {-kEditorWidth - ImGui::GetStyle().WindowPadding.x, 0});
    for (std::size_t action = 0; action < kActionCount; ++action)
        DrawAction(static_cast<Action>(action), rows);
    ImGui::EndChild();

    ImGui::SameLine();
    ImGui::BeginChild("editor");
    const auto chosen = std::find_if(rows.begin(), rows.end(), [this](const AxisRow& row) { return IsChosen(row); });
    if (rows.empty())
        Paragraph("Plug in a stick or a gamepad. Click Learn beside an action, and move the axis for it.");
    else
        DrawEditor(chosen == rows.end() ? rows.front() : *chosen);
    ImGui::EndChild();

    // Last, because a learned binding is among the rows only from the next frame on.
    Listen();
}

void AxesPage::Listen() {
    learner_->Wait(ImGui::GetIO().DeltaTime);
    if (learner_->HasTimedOut())
        learner_->Stop();
    const Sticks& sticks = sandbox_.TheSticks();
    if (const auto binding = learner_->Moved(sticks.Devices())) {
        learner_->Stop();
        chosen_ = *binding;
        if (sticks.Devices()[sticks.Devices().Find(chosen_.device)].info.IsGamepad())
            chosen_.use.shape = kThumbstick;
        sandbox_.Run(CommandsToLearn(sticks, chosen_));
    }
}

bool AxesPage::IsChosen(const AxisRow& row) const {
    return row.binding.device == chosen_.device && row.binding.use.action == chosen_.use.action &&
           row.binding.use.axis == chosen_.use.axis;
}

void AxesPage::DrawAction(Action action, const std::vector<AxisRow>& rows) {
    const DeviceSet& devices = sandbox_.TheSticks().Devices();
    const bool isLearning = learner_->IsListening() && learning_ == action;
    ImGui::PushID(NameOf(action).c_str());
    ImGui::AlignTextToFramePadding();
    Label(NameOf(action));
    ImGui::SameLine(66);
    if (ImGui::Button(isLearning ? "Cancel" : "Learn", {60, 0})) {
        if (isLearning)
            learner_->Stop();
        else
            learner_->Start(learning_ = action, devices);
    }

    ImGui::SameLine();
    ImGui::BeginGroup();
    if (isLearning)
        Label("Move the axis now", kAccent);
    for (const AxisRow& row : rows) {
        if (row.binding.use.action != action)
            continue;
        ImGui::AlignTextToFramePadding();
        Bar(row.slot == DeviceSet::kNone ? 0 : Deflection(devices[row.slot], row.binding.use),
            action == Action::Throttle ? BarFrom::Left : BarFrom::Middle, 56);
        ImGui::SameLine();
        ImGui::PushID(static_cast<int>(&row - rows.data()));
        if (ImGui::Selectable(SourceOf(row, devices).c_str(), IsChosen(row)))
            chosen_ = row.binding;
        ImGui::PopID();
    }
    ImGui::EndGroup();
    ImGui::Separator();
    ImGui::PopID();
}

void AxesPage::DrawEditor(const AxisRow& row) {
    const Sticks& sticks = sandbox_.TheSticks();
    if (!isDragging_ || !IsChosen(row))
        chosen_ = row.binding;
    AxisUse& use = chosen_.use;
    Label(NameOf(use.action), kAccent);
    ImGui::SameLine();
    Label(row.isBuiltIn ? "built-in layout, in flight" : "saved binding", kFaint);
    DrawCurve(use, row.slot == DeviceSet::kNone ? nullptr : &sticks.Devices()[row.slot]);

    bool isChanged = false;
    isDragging_ = false;
    const auto slider = [&](const char* name, float& value, float least, float most) {
        ImGui::SetNextItemWidth(kEditorWidth * 0.64F);
        ImGui::SliderFloat(name, &value, least, most, "%.2f");
        isDragging_ = isDragging_ || ImGui::IsItemActive();
        isChanged = isChanged || ImGui::IsItemDeactivatedAfterEdit();
    };
    slider("dead zone", use.shape.deadZone, 0, 0.5F);
    slider("curve", use.shape.curve, 0.3F, 4);
    slider("scale", use.shape.scale, 0.1F, 2);
    if (ImGui::Checkbox("invert", &use.invert) || isChanged)
        sandbox_.Run(CommandsToTune(sticks, chosen_));
    ImGui::SameLine();
    if (ImGui::Button("Remove"))
        sandbox_.Run(CommandsToRemove(sticks, chosen_));
}

}  // namespace hli::play
