#include "tools/play/button_jobs.h"

#include <algorithm>
#include <tuple>

#include "common/menu/names.h"

namespace hli::play {
namespace {

constexpr int kHatDirections = 4;

constexpr Job kSandboxJobs[] = {
    {"+jump", "Up, or jump"},        {"+duck", "Down, or duck"},        {"cycle hli_camera", "Next camera"},
    {"cycle hli_mode", "Next mode"}, {"cycle hli_craft", "Next craft"}, {"respawn", "Back to the start"},
    {kMenuCommand, "Menu"}};

auto PlaceOf(const hli_binding& binding) {
    return std::tuple(static_cast<unsigned>(binding.device_index), binding.control, binding.index,
                      binding.control == HLI_CONTROL_HAT ? binding.hat_direction : 0);
}

std::string_view KeyCommand(const ClientControls& controls, const Console& console, const hli_binding& control) {
    const int key = controls->engine_key(control.device_index, control.control, control.index, control.hat_direction);
    return key < 0 ? std::string_view() : console.Binding(key);
}

// The modes in which a control still sends its key.
std::optional<int> WhenUnbound(const hli_binding& control, const std::vector<hli_binding>& bindings) {
    const auto isBoundIn = [&](int when) {
        return std::any_of(bindings.begin(), bindings.end(), [&](const hli_binding& binding) {
            return !binding.is_built_in && !binding.shift && PlaceOf(binding) == PlaceOf(control) &&
                   (binding.when == when || binding.when == HLI_WHEN_ALWAYS);
        });
    };
    if (isBoundIn(HLI_WHEN_FLIGHT))
        return isBoundIn(HLI_WHEN_FOOT) ? std::nullopt : std::optional<int>(HLI_WHEN_FOOT);
    return isBoundIn(HLI_WHEN_FOOT) ? HLI_WHEN_FLIGHT : HLI_WHEN_ALWAYS;
}

std::vector<hli_binding> PressableControls(const std::vector<hli_device>& devices) {
    std::vector<hli_binding> controls;
    for (const hli_device& device : devices) {
        auto control = Sized<hli_binding>();
        control.device_index = static_cast<int>(&device - devices.data());
        SetText(control.device, device.pattern);
        control.control = HLI_CONTROL_BUTTON;
        for (control.index = 0; control.index < device.button_count; ++control.index)
            controls.push_back(control);
        control.control = HLI_CONTROL_HAT;
        for (int place = 0; place < device.hat_count * kHatDirections; ++place) {
            control.index = place / kHatDirections;
            control.hat_direction = place % kHatDirections;
            controls.push_back(control);
        }
    }
    return controls;
}

}  // namespace

std::string_view NameOfJob(std::string_view command) {
    for (const Job& job : kSandboxJobs) {
        if (command == job.command)
            return job.name;
    }
    return NameOfCommand(command);
}

std::string NameOf(const hli_binding& binding, const hli_device& device) {
    const Control control{static_cast<Control::Kind>(binding.control - HLI_CONTROL_BUTTON), binding.index,
                          binding.hat_direction};
    return NameOfControl(control, device.kind == HLI_DEVICE_GAMEPAD).CString();
}

std::vector<hli_binding> JobsOf(const ClientControls& controls, const Console& console) {
    const std::vector<hli_binding> bindings = controls.Bindings();
    std::vector<hli_binding> jobs;
    for (const hli_binding& binding : bindings) {
        if (binding.control != HLI_CONTROL_AXIS &&
            (!binding.is_built_in || KeyCommand(controls, console, binding).empty()))
            jobs.push_back(binding);
    }
    for (hli_binding& control : PressableControls(controls.Devices())) {
        const std::string_view command = KeyCommand(controls, console, control);
        if (const auto when = command.empty() ? std::nullopt : WhenUnbound(control, bindings)) {
            control.when = *when;
            SetText(control.command, command);
            jobs.push_back(control);
        }
    }
    std::stable_sort(jobs.begin(), jobs.end(),
                     [](const hli_binding& a, const hli_binding& b) { return PlaceOf(a) < PlaceOf(b); });
    return jobs;
}

}  // namespace hli::play
