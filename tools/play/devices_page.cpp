#include "tools/play/devices_page.h"

#include <algorithm>
#include <limits>

#include "tools/play/button_jobs.h"
#include "tools/play/widgets.h"

namespace hli::play {
namespace {

using RawLimits = std::numeric_limits<short>;

std::string PressedText(const hli_device& device) {
    std::string names;
    for (const hli_binding& control : PressableControls({device})) {
        if (control.value != 0)
            names += (names.empty() ? "" : ", ") + NameOfControl(control, &device);
    }
    return names.empty() ? "No button is pressed." : "Pressed: " + names;
}

}  // namespace

void DevicesPage::Draw() {
    const std::vector<hli_device> devices = controls_.Devices();
    if (devices.empty())
        Paragraph("No stick or gamepad is plugged in. Plug one in at any time.");
    for (const hli_device& device : devices) {
        const auto isTwin = [&](const hli_device& other) {
            return &other != &device && other.vendor == device.vendor && other.product == device.product &&
                   std::string_view(other.name) == device.name;
        };
        ImGui::PushID(device.pattern);
        Label(device.name, kAccent);
        ImGui::SameLine();
        Label(device.pattern, kFaint);
        Hint("What console commands call this device.");
        DrawOptions(device, std::any_of(devices.begin(), devices.end(), isTwin));
        for (int axis = 0; axis < device.axis_count; ++axis)
            DrawAxis(device, static_cast<int>(&device - devices.data()), axis);
        Paragraph(PressedText(device));
        ImGui::Separator();
        ImGui::PopID();
    }
}

void DevicesPage::DrawOptions(const hli_device& device, bool hasTwin) {
    if (ImGui::Button("Calibrate..."))
        Check(controls_->calibrate(device.pattern));
    Hint("Finds the centre and the ends of every axis. It mends a stick that drifts or cannot reach its ends.");
    ImGui::SameLine();
    if (ImGui::Button("Remove its bindings"))
        Check(controls_->unbind_device(device.pattern));
    if (hasTwin) {
        ImGui::SameLine();
        if (ImGui::Button("Swap with its twin"))
            Check(controls_->swap_twins(device.pattern));
        Hint("For two devices of one kind that have each other's bindings.");
    }

    const bool canBeRaw = device.kind == HLI_DEVICE_GAMEPAD || device.is_raw;
    if (device.has_layout) {
        if (int isOn = device.layout_is_off ? 0 : 1; Tick("Use the built-in layout", isOn))
            Check(controls_->set_layout(device.pattern, isOn));
        if (canBeRaw)
            ImGui::SameLine();
    }
    if (canBeRaw) {
        if (int isRaw = device.is_raw; Tick("It is not a gamepad", isRaw))
            Check(controls_->set_raw(device.pattern, isRaw));
        Hint("Reads it raw, with all of its own axes. Some six-axis pucks are taken for gamepads.");
    }
}

void DevicesPage::DrawAxis(const hli_device& device, int deviceIndex, int axis) {
    constexpr float kBarStart = 104;
    constexpr float kBarWidth = 150;
    constexpr float kButtonStart = 330;
    hli_binding control{};
    control.index = axis;
    ImGui::PushID(axis);
    Label(NameOfControl(control, &device));
    ImGui::SameLine(kBarStart);
    Bar(device.axes[axis], BarFrom::Middle, kBarWidth);
    ImGui::SameLine();
    Label(std::to_string(device.raw_axes[axis]), kFaint);
    Hint("The raw value, before calibration.");

    hli_calibration calibration{sizeof calibration, RawLimits::min(), 0, RawLimits::max()};
    const bool isCalibrated = controls_->get_calibration(deviceIndex, axis, &calibration) != 0;
    ImGui::SameLine(kButtonStart);
    if (ImGui::SmallButton(isCalibrated ? "Calibrated...###ends" : "Set ends...###ends")) {
        draft_ = calibration;
        ImGui::OpenPopup("calibration");
    }
    if (ImGui::BeginPopup("calibration")) {
        DrawCalibration(device, axis, isCalibrated);
        ImGui::EndPopup();
    }
    ImGui::PopID();
}

void DevicesPage::DrawCalibration(const hli_device& device, int axis, bool isCalibrated) {
    constexpr float kSliderWidth = 200;
    Label("The axis is at " + std::to_string(device.raw_axes[axis]) + ". For a pedal, put the centre at an end.",
          kFaint);
    for (const auto& [name, value] :
         {std::pair{"Low end", &draft_.min}, std::pair{"Centre", &draft_.centre}, std::pair{"High end", &draft_.max}}) {
        ImGui::PushID(name);
        if (ImGui::Button("Here"))
            *value = device.raw_axes[axis];
        ImGui::SameLine();
        ImGui::SetNextItemWidth(kSliderWidth);
        ImGui::SliderInt(name, value, RawLimits::min(), RawLimits::max());
        ImGui::PopID();
    }
    if (ImGui::Button("Save") && Check(controls_->set_calibration(device.pattern, axis, &draft_)))
        ImGui::CloseCurrentPopup();
    if (!isCalibrated)
        return;
    ImGui::SameLine();
    if (ImGui::Button("Remove the calibration") && Check(controls_->set_calibration(device.pattern, axis, nullptr)))
        ImGui::CloseCurrentPopup();
}

}  // namespace hli::play
