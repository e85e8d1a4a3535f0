#include "common/sticks/edits.h"

#include "common/sticks/arguments.h"

namespace hli {

namespace {

bool IsOf(const AxisBinding& binding, const DevicePattern& device, const Sticks& sticks) {
    return SameDevice(binding.device, device, &sticks.Devices());
}

bool HasFlightAxes(const Bindings& bindings, const DevicePattern& device, const Sticks& sticks) {
    return std::any_of(bindings.axes.begin(), bindings.axes.end(), [&](const AxisBinding& binding) {
        return ReplacesLayout(binding.condition) && IsOf(binding, device, sticks);
    });
}

// A device's first axis would replace its layout, so the layout becomes bindings first.
std::string KeepLayout(Bindings& bindings, const DevicePattern& device, const Sticks& sticks) {
    const int slot = sticks.Devices().Find(device);
    if (slot == DeviceSet::kNone || HasFlightAxes(bindings, device, sticks))
        return {};
    std::string problem;
    for (const Route& route : sticks.Wired(true, false).axes) {
        const bool isNoLever = route.isGuess && route.use.action == Action::Throttle &&
                               sticks.Devices()[route.slot].HasSprungBack(route.use.axis);
        if (route.slot == slot && route.isBuiltIn && !isNoLever && problem.empty())
            problem = bindings.Bind(SplitWords(AxisBinding{device, route.use, route.condition}.Line()));
    }
    return problem;
}

bool EraseAxis(Bindings& bindings, const AxisBinding& old, const Sticks& sticks) {
    const std::size_t before = bindings.axes.size();
    EraseIf(bindings.axes, [&](const AxisBinding& other) {
        return other.use.action == old.use.action && other.use.axis == old.use.axis &&
               other.condition == old.condition && IsOf(other, old.device, sticks);
    });
    return bindings.axes.size() < before;
}

// Otherwise the layout would come back with the last of its axes gone.
std::string KeepLayoutGone(Bindings& bindings, const AxisBinding& removed, const Sticks& sticks) {
    const int slot = sticks.Devices().Find(removed.device);
    if (slot == DeviceSet::kNone || !sticks.HasLayout(slot) || !ReplacesLayout(removed.condition) ||
        HasFlightAxes(bindings, removed.device, sticks))
        return {};
    return bindings.Bind({"hli_layout", removed.device.Word(), "off"}, &sticks.Devices());
}

}  // namespace

std::string Tune(Bindings& bindings, const Words& words, const Sticks& sticks, bool inFlight) {
    Arguments start(words);
    const Action action = start.TakeAction();
    const DevicePattern device = start.Device();
    if (!start.AreLeft())
        start.Refuse("an option is missing");
    Arguments trial = start;
    AxisUse unused{action, 0, false, Shape{0}};
    Condition wanted;
    trial.TakeOptions(unused, wanted);
    if (!trial.Problem().empty())
        return trial.Problem();
    if (std::string problem = KeepLayout(bindings, device, sticks); !problem.empty())
        return problem;

    for (const bool flight : {inFlight, !inFlight}) {
        bool isFound = false;
        for (AxisBinding& binding : bindings.axes) {
            if (binding.use.action != action || !binding.condition.Overlaps(wanted) ||
                !binding.condition.AppliesIn(flight) || !IsOf(binding, device, sticks))
                continue;
            isFound = true;
            Arguments options = start;
            options.TakeOptions(binding.use, wanted);
            if (!options.Problem().empty())
                return options.Problem();
        }
        if (isFound)
            return {};
    }
    return device.Quoted() + " has no axis for " + std::string(ChoiceName(kActionNames, static_cast<int>(action))) +
           (sticks.Devices().Find(device) == DeviceSet::kNone ? ", and is not plugged in" : "; hli_learn binds one");
}

std::string PutAxis(Bindings& bindings, const AxisBinding& binding, const AxisBinding* old, const Sticks& sticks) {
    std::string problem = KeepLayout(bindings, binding.device, sticks);
    if (problem.empty() && old)
        problem = KeepLayout(bindings, old->device, sticks);
    if (old)
        EraseAxis(bindings, *old, sticks);
    if (problem.empty())
        problem = bindings.Bind(SplitWords(binding.Line()));
    return problem.empty() && old ? KeepLayoutGone(bindings, *old, sticks) : problem;
}

std::string RemoveAxis(Bindings& bindings, const AxisBinding& binding, const Sticks& sticks) {
    if (std::string problem = KeepLayout(bindings, binding.device, sticks); !problem.empty())
        return problem;
    return EraseAxis(bindings, binding, sticks) ? KeepLayoutGone(bindings, binding, sticks)
                                                : "there is no such binding";
}

std::string PutPress(Bindings& bindings, const PressBinding& binding, const PressBinding* old, const Sticks& sticks) {
    if (old)
        RemovePress(bindings, *old, sticks);
    // The command goes in as a word of its own, so that no quote in it can pass for the line's.
    PressBinding blank = binding;
    blank.command.clear();
    Words words = SplitWords(blank.Line());
    std::replace(words.begin() + 2, words.end(), std::string(), binding.command);
    return bindings.Bind(words);
}

std::string RemovePress(Bindings& bindings, const PressBinding& binding, const Sticks& sticks) {
    const std::size_t before = bindings.presses.size();
    EraseIf(bindings.presses, [&](const PressBinding& other) {
        return other.control == binding.control && other.condition == binding.condition &&
               SameDevice(other.device, binding.device, &sticks.Devices());
    });
    return bindings.presses.size() < before ? "" : "there is no such binding";
}

std::string PutCalibration(Bindings& bindings, const AxisCalibration& calibration, const Sticks& sticks) {
    return bindings.Bind(SplitWords(calibration.Line()), &sticks.Devices());
}

std::string PutLearnedAxis(Bindings& bindings, AxisBinding binding, std::optional<When> when, bool isOneSided,
                           const Sticks& sticks) {
    if (std::string problem = KeepLayout(bindings, binding.device, sticks); !problem.empty())
        return problem;
    bool hasAxes = false;
    bool hasFootAxes = false;
    for (const AxisBinding& other : bindings.axes) {
        if (!IsOf(other, binding.device, sticks))
            continue;
        hasAxes = true;
        hasFootAxes |= other.condition.AppliesIn(false);
        if (other.use.action == binding.use.action && other.use.axis == binding.use.axis)
            binding.use.shape = other.use.shape;
    }
    binding.condition.when = when.value_or(hasAxes && !hasFootAxes ? When::Flight : When::Always);

    // Two pedals can share an action, one for each way.
    const auto givesWay = [&](const AxisBinding& other) {
        const bool isRival =
            other.use.axis == binding.use.axis || (other.use.action == binding.use.action && !isOneSided);
        return isRival && other.condition.Overlaps(binding.condition) && IsOf(other, binding.device, sticks);
    };
    for (AxisBinding& other : bindings.axes) {
        if (givesWay(other) && other.condition.when == When::Always && binding.condition.when != When::Always)
            other.condition.when = binding.condition.when == When::Flight ? When::Foot : When::Flight;
    }
    EraseIf(bindings.axes, givesWay);
    return bindings.Bind(SplitWords(binding.Line()));
}

}  // namespace hli
