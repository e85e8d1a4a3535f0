#include "tools/play/button_jobs.h"

#include <algorithm>
#include <cstring>
#include <tuple>

namespace hli::play {
namespace {

constexpr int kHatDirections = 4;

constexpr NamedCommand kSandboxCommands[] = {
    {"+rise", "Up, or jump"},        {"+sink", "Down, or duck"},        {"cycle hli_camera", "Next camera"},
    {"cycle hli_mode", "Next mode"}, {"cycle hli_craft", "Next craft"}, {"respawn", "Back to the start"}};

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
            return !binding.is_built_in && !binding.shift && IsSameControl(binding, control) &&
                   (binding.when == when || binding.when == HLI_WHEN_ALWAYS);
        });
    };
    if (isBoundIn(HLI_WHEN_FLIGHT))
        return isBoundIn(HLI_WHEN_FOOT) ? std::nullopt : std::optional<int>(HLI_WHEN_FOOT);
    return isBoundIn(HLI_WHEN_FOOT) ? HLI_WHEN_FLIGHT : HLI_WHEN_ALWAYS;
}

}  // namespace

const std::vector<NamedCommand>& UsualCommands() {
    static const std::vector<NamedCommand> commands{{"+attack", "Fire"},
                                                    {"+attack2", "Secondary fire"},
                                                    {"+hli_boost", "Boost"},
                                                    {"+hli_shift", "Shift, for second jobs"},
                                                    {"+hli_throttleup", "Throttle up"},
                                                    {"+hli_throttledown", "Throttle down"},
                                                    {"hli_throttle 1", "Full throttle"},
                                                    {"hli_throttle 0", "Throttle to idle"},
                                                    {"hli_trim pitch 0.02", "Trim nose up"},
                                                    {"hli_trim pitch -0.02", "Trim nose down"},
                                                    {"hli_trim roll -0.02", "Trim roll left"},
                                                    {"hli_trim roll 0.02", "Trim roll right"},
                                                    {"hli_trim yaw -0.02", "Trim yaw left"},
                                                    {"hli_trim yaw 0.02", "Trim yaw right"},
                                                    {"hli_trim reset", "Clear the trim"},
                                                    {"+hli_freelook", "Look round by mouse"},
                                                    {"+hli_headleft", "Glance left"},
                                                    {"+hli_headright", "Glance right"},
                                                    {"+hli_headup", "Glance up"},
                                                    {"+hli_headdown", "Glance down"},
                                                    {"+forward", "Move forward"},
                                                    {"+back", "Move back"},
                                                    {"+moveleft", "Move left"},
                                                    {"+moveright", "Move right"},
                                                    {"+moveup", "Move up"},
                                                    {"+movedown", "Move down"},
                                                    {"+rollleft", "Roll left"},
                                                    {"+rollright", "Roll right"},
                                                    {"+strafe", "Slide instead of turning"},
                                                    {"+speed", "Move and turn slowly"},
                                                    {"+jump", "Jump"},
                                                    {"+duck", "Duck"},
                                                    {"+use", "Use"},
                                                    {"+reload", "Reload"},
                                                    {"hli_mode standard", "Standard mode"},
                                                    {"hli_mode flight", "Flight mode"},
                                                    {"hli_mode wall", "Wall mode"},
                                                    {"hli_camera first", "First-person camera"},
                                                    {"hli_camera chase", "Chase camera"}};
    return commands;
}

std::string NameOfCommand(std::string_view command) {
    for (const NamedCommand& named : UsualCommands()) {
        if (command == named.command)
            return named.name;
    }
    for (const NamedCommand& named : kSandboxCommands) {
        if (command == named.command)
            return named.name;
    }
    return std::string(command);
}

std::string NameOfControl(const hli_binding& binding, const hli_device* device) {
    // In SDL's order.
    constexpr std::string_view kPadAxes =
        "left stick x|left stick y|right stick x|right stick y|left trigger|right trigger";
    constexpr std::string_view kPadButtons =
        "A|B|X|Y|Back|Guide|Start|left stick click|right stick click|left bumper|right bumper|d-pad up|d-pad down|"
        "d-pad left|d-pad right";
    const std::string number = std::to_string(binding.index);
    if (binding.control == HLI_CONTROL_HAT)
        return "hat " + (binding.index > 0 ? number + ' ' : "") +
               std::string(ChoiceName("up|right|down|left", binding.hat_direction));

    const bool isButton = binding.control == HLI_CONTROL_BUTTON;
    const bool isGamepad = device ? device->kind == HLI_DEVICE_GAMEPAD : StartsWith(binding.device, "*gamepad");
    const std::string_view name = isGamepad ? ChoiceName(isButton ? kPadButtons : kPadAxes, binding.index) : "";
    return name.empty() ? (isButton ? "button " : "axis ") + number : std::string(name);
}

const hli_device* DeviceOf(const hli_binding& binding, const std::vector<hli_device>& devices) {
    const auto index = static_cast<std::size_t>(binding.device_index);
    return index < devices.size() ? &devices[index] : nullptr;
}

std::string NameOfDevice(const hli_binding& binding, const hli_device* device) {
    if (!device)
        return std::string(binding.device) + " (unplugged)";
    const char* twin = std::strrchr(device->pattern, '#');
    return std::string(device->name) + (twin ? std::string(" ") + twin : "");
}

std::vector<hli_binding> PressableControls(const std::vector<hli_device>& devices) {
    std::vector<hli_binding> controls;
    for (const hli_device& device : devices) {
        auto control = Sized<hli_binding>();
        control.device_index = static_cast<int>(&device - devices.data());
        SetText(control.device, device.pattern);
        control.control = HLI_CONTROL_BUTTON;
        for (control.index = 0; control.index < device.button_count; ++control.index) {
            control.value = device.buttons[control.index] != 0 ? 1 : 0;
            controls.push_back(control);
        }
        control.control = HLI_CONTROL_HAT;
        for (int place = 0; place < device.hat_count * kHatDirections; ++place) {
            control.index = place / kHatDirections;
            control.hat_direction = place % kHatDirections;
            control.value = (device.hats[control.index] >> control.hat_direction & 1) != 0 ? 1 : 0;
            controls.push_back(control);
        }
    }
    return controls;
}

bool IsSameControl(const hli_binding& a, const hli_binding& b) { return PlaceOf(a) == PlaceOf(b); }

std::vector<Job> JobsOf(const ClientControls& controls, const Console& console) {
    const std::vector<hli_binding> bindings = controls.Bindings();
    std::vector<Job> jobs;
    for (const hli_binding& binding : bindings) {
        if (binding.control != HLI_CONTROL_AXIS && !binding.is_built_in)
            jobs.push_back({binding, Job::Source::Player});
        else if (binding.control != HLI_CONTROL_AXIS && KeyCommand(controls, console, binding).empty())
            jobs.push_back({binding, Job::Source::Layout});
    }
    for (hli_binding& control : PressableControls(controls.Devices())) {
        const std::string_view command = KeyCommand(controls, console, control);
        if (const auto when = command.empty() ? std::nullopt : WhenUnbound(control, bindings)) {
            control.when = *when;
            SetText(control.command, command);
            jobs.push_back({control, Job::Source::Key});
        }
    }
    std::stable_sort(jobs.begin(), jobs.end(),
                     [](const Job& a, const Job& b) { return PlaceOf(a.binding) < PlaceOf(b.binding); });
    return jobs;
}

}  // namespace hli::play
