#include "tools/play/buttons_page.h"

#include <algorithm>

#include "tools/play/widgets.h"

namespace hli::play {
namespace {

constexpr float kFieldStart = 56;
constexpr float kFieldWidth = 210;

void StartRow(const char* name) {
    ImGui::AlignTextToFramePadding();
    Label(name, kFaint);
    ImGui::SameLine(kFieldStart);
}

std::string FreeControlsText(const std::vector<Job>& jobs, const std::vector<hli_device>& devices) {
    std::string names;
    for (const hli_binding& control : PressableControls(devices)) {
        const auto isItsJob = [&](const Job& job) { return IsSameControl(job.binding, control); };
        if (control.value != 0 && std::none_of(jobs.begin(), jobs.end(), isItsJob))
            names += (names.empty() ? "" : ", ") + NameOfControl(control, DeviceOf(control, devices));
    }
    return names.empty() ? "Press a button, and its job lights up." : "No job yet: " + names;
}

}  // namespace

void ButtonsPage::Draw() {
    const std::vector<hli_device> devices = controls_.Devices();
    DrawCommand();
    StartRow("When");
    EditCondition(draft_.when, draft_.shift);
    StartRow("Give to");
    if (ImGui::Button("a button or hat..."))
        Check(controls_->learn_press(draft_.command, draft_.when, draft_.shift));
    ImGui::SameLine();
    DrawNewZone(devices);

    ImGui::Separator();
    const std::vector<Job> jobs = JobsOf(controls_, sandbox_.TheHost().console);
    Label(FreeControlsText(jobs, devices), kFaint);
    ImGui::BeginChild("jobs");
    std::string heading;
    for (const Job& job : jobs) {
        const hli_device* device = DeviceOf(job.binding, devices);
        if (const std::string name = NameOfDevice(job.binding, device); name != heading)
            Label(heading = name, kAccent);
        DrawJob(job, device, static_cast<int>(&job - jobs.data()));
    }
    ImGui::EndChild();
}

void ButtonsPage::DrawCommand() {
    StartRow("Job");
    ImGui::SetNextItemWidth(kFieldWidth);
    if (ImGui::BeginCombo("##job", NameOfCommand(draft_.command).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (const NamedCommand& named : UsualCommands()) {
            if (ImGui::Selectable(named.name))
                SetText(draft_.command, named.command);
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::InputText("##command", draft_.command, sizeof draft_.command);
    Hint("The job's console command. You can type any other.");
}

void ButtonsPage::DrawNewZone(const std::vector<hli_device>& devices) {
    if (ImGui::Button("part of an axis..."))
        ImGui::OpenPopup("axes");
    Hint("A zone: the job is held while the axis is in that part of its travel. It makes a trigger fire.");
    if (!ImGui::BeginPopup("axes"))
        return;
    if (devices.empty())
        Label("No stick or gamepad is plugged in.", kFaint);

    hli_binding zone = draft_;
    zone.control = HLI_CONTROL_ZONE;
    zone.low = 0.5F;
    zone.high = 1;
    for (const hli_device& device : devices) {
        SetText(zone.device, device.pattern);
        ImGui::PushID(device.pattern);
        Label(NameOfDevice(zone, &device), kAccent);
        for (zone.index = 0; zone.index < device.axis_count; ++zone.index) {
            Bar(device.axes[zone.index], BarFrom::Middle, 60);
            ImGui::SameLine();
            if (ImGui::Selectable(NameOfControl(zone, &device).c_str()))
                Check(controls_->set_binding(&zone, nullptr));
        }
        ImGui::PopID();
    }
    ImGui::EndPopup();
}

void ButtonsPage::DrawJob(const Job& job, const hli_device* device, int row) {
    constexpr float kJobStart = 128;
    constexpr float kSourceWidth = 70;
    const hli_binding& binding = job.binding;
    const ImU32 colour = binding.value != 0 ? kAccent : kBright;
    const float sourceStart = ImGui::GetContentRegionAvail().x - kSourceWidth;
    ImGui::PushID(row);
    Label(NameOfControl(binding, device), colour);
    ImGui::SameLine(kJobStart);
    ImGui::PushTextWrapPos(sourceStart);
    const std::string condition = ConditionText(binding);
    Label(NameOfCommand(binding.command) + (condition.empty() ? "" : " (" + condition + ')'), colour);
    ImGui::PopTextWrapPos();
    Hint(binding.command);

    ImGui::SameLine(sourceStart);
    if (job.source != Job::Source::Player) {
        const bool isKey = job.source == Job::Source::Key;
        Label(isKey ? "sandbox" : "built in", kFaint);
        Hint(std::string(isKey ? "A key bind of the sandbox's, which no game has." : "Part of the device's layout.") +
             " A job that you give the button takes its place.");
    } else if (ImGui::SmallButton("Remove")) {
        Check(controls_->remove_binding(&binding));
    } else if (binding.control == HLI_CONTROL_ZONE) {
        ImGui::SetCursorPosX(kJobStart);
        DrawZoneEnds(binding, row);
    }
    ImGui::PopID();
}

void ButtonsPage::DrawZoneEnds(const hli_binding& zone, int row) {
    std::array<float, 2> percents = row == draggedRow_ ? draggedPercents_ : std::array{100 * zone.low, 100 * zone.high};
    ImGui::SetNextItemWidth(kFieldWidth);
    ImGui::SliderFloat2("from, to", percents.data(), -100, 100, "%.0f%%");
    if (ImGui::IsItemDeactivatedAfterEdit()) {
        hli_binding changed = zone;
        changed.low = percents[0] / 100;
        changed.high = percents[1] / 100;
        Check(controls_->set_binding(&changed, &zone));
    }
    if (ImGui::IsItemActive()) {
        draggedRow_ = row;
        draggedPercents_ = percents;
    } else if (row == draggedRow_) {
        draggedRow_ = -1;
    }
}

}  // namespace hli::play
