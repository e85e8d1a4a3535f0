#include "tools/play/binding_edits.h"

namespace hli::play {
namespace {

std::string BindLayout(const Sticks& sticks, const DevicePattern& device) {
    std::string commands;
    for (const AxisRow& row : AxisRows(sticks)) {
        if (row.isBuiltIn && row.slot == sticks.Devices().Find(device))
            commands += row.binding.Line() + '\n';
    }
    return commands;
}

std::string UnbindAction(const AxisBinding& binding) {
    return "hli_unbind " + std::string(ChoiceName(kActionNames, static_cast<int>(binding.use.action))) + ' ' +
           binding.device.Quoted();
}

}  // namespace

std::vector<AxisRow> AxisRows(const Sticks& sticks) {
    const DeviceSet& devices = sticks.Devices();
    std::vector<AxisRow> rows;
    for (const AxisBinding& binding : sticks.Bound().axes)
        rows.push_back({binding, devices.Find(binding.device), false});

    // Flight has the routes of every mode, and then those of the layouts.
    const std::vector<Route>& routes = sticks.Routes(Mode::Flight);
    for (std::size_t i = sticks.Routes(Mode::Standard).size(); i < routes.size(); ++i)
        rows.push_back({{devices.PatternFor(routes[i].slot), routes[i].use}, routes[i].slot, true});
    return rows;
}

std::string CommandsToLearn(const Sticks& sticks, const AxisBinding& binding) {
    return BindLayout(sticks, binding.device) + UnbindAction(binding) + "\nhli_unbind " + binding.device.Quoted() +
           " axis " + std::to_string(binding.use.axis) + '\n' + binding.Line();
}

std::string CommandsToTune(const Sticks& sticks, const AxisBinding& binding) {
    return BindLayout(sticks, binding.device) + binding.Line();
}

std::string CommandsToRemove(const Sticks& sticks, const AxisBinding& binding) {
    return BindLayout(sticks, binding.device) + UnbindAction(binding) + " axis " + std::to_string(binding.use.axis);
}

std::string CommandsToLearn(const Sticks& sticks, const PressBinding& binding) {
    return BindLayout(sticks, binding.device) + binding.Line();
}

std::string CommandsToRemove(const Sticks& sticks, const PressBinding& binding) {
    const bool isButton = binding.hatDirection == PressBinding::kButton;
    std::string commands =
        "hli_unbind " + binding.device.Quoted() + (isButton ? " button " : " hat ") + std::to_string(binding.index);

    // That takes all four directions of a hat.
    const int slot = sticks.Devices().Find(binding.device);
    for (const PressBinding& other : sticks.Bound().presses) {
        const bool isSameDevice =
            other.device == binding.device || (slot != DeviceSet::kNone && sticks.Devices().Find(other.device) == slot);
        if (!isButton && isSameDevice && other.index == binding.index && other.hatDirection != PressBinding::kButton &&
            other.hatDirection != binding.hatDirection)
            commands += '\n' + other.Line();
    }
    return commands;
}

std::optional<PressBinding> NewPress(const DeviceSet& before, const DeviceSet& now) {
    constexpr int kDirections = 4;
    for (const int slot : now) {
        // A switch can be on from the moment that its device is plugged in.
        if (!now[slot].IsPresent() || now[slot].pluggedAt != before[slot].pluggedAt)
            continue;
        const Controls& was = before[slot].controls;
        const Controls& is = now[slot].controls;
        for (int button = 0; button < kMaxButtons; ++button) {
            if (is.IsDown(button) && !was.IsDown(button))
                return PressBinding{now.PatternFor(slot), button, PressBinding::kButton, {}};
        }
        for (int i = 0; i < kMaxHats * kDirections; ++i) {
            if (is.IsPushed(i / kDirections, i % kDirections) && !was.IsPushed(i / kDirections, i % kDirections))
                return PressBinding{now.PatternFor(slot), i / kDirections, i % kDirections, {}};
        }
    }
    return std::nullopt;
}

}  // namespace hli::play
