#include "common/menu/names.h"

namespace hli {

int FindJob(std::string_view command) {
    for (const Job& job : kJobs) {
        if (SameIgnoringCase(command, job.command))
            return static_cast<int>(&job - kJobs);
    }
    return -1;
}

std::string_view NameOfCommand(std::string_view command) {
    const int job = FindJob(command);
    return job < 0 ? command : kJobs[job].name;
}

// A gamepad's names are in SDL's order.
ShortText NameOfAxis(int axis, bool isGamepad) {
    constexpr std::string_view kNames =
        "left stick x|left stick y|right stick x|right stick y|left trigger|right trigger";
    const std::string_view name = isGamepad ? ChoiceName(kNames, axis) : "";
    return name.empty() ? ShortText() << "axis " << axis : ShortText() << name;
}

ShortText NameOfControl(const Control& control, bool isGamepad) {
    constexpr std::string_view kNames =
        "A|B|X|Y|Back|Guide|Start|left click|right click|left bumper|right bumper|d-pad up|d-pad down|d-pad left|"
        "d-pad right";
    if (control.kind == Control::Kind::Zone)
        return NameOfAxis(control.index, isGamepad);
    ShortText text;
    if (control.kind == Control::Kind::Hat) {
        text << "hat ";
        if (control.index > 0)
            text << control.index << ' ';
        return text << ChoiceName(kHatDirections, control.hatDirection);
    }
    const std::string_view name = isGamepad ? ChoiceName(kNames, control.index) : "";
    return name.empty() ? text << "button " << control.index : text << name;
}

ShortText NameOfDevice(const DevicePattern& pattern, const DeviceSet& devices) {
    const int slot = devices.Find(pattern);
    ShortText text;
    text << (slot == DeviceSet::kNone ? pattern.text : devices[slot].info.name);
    if (pattern.number > 1)
        text << " #" << pattern.number;
    return slot == DeviceSet::kNone ? text << " (unplugged)" : text;
}

bool IsGamepad(const DevicePattern& pattern, const DeviceSet& devices) {
    const int slot = devices.Find(pattern);
    return slot == DeviceSet::kNone ? SameIgnoringCase(pattern.text, DevicePattern::kAnyGamepad)
                                    : devices[slot].info.IsGamepad();
}

std::string_view NameOfCondition(const Condition& condition) {
    return ChoiceName(
        condition.shift ? "with shift|in flight, with shift|on foot, with shift" : "in every mode|in flight|on foot",
        static_cast<int>(condition.when));
}

}  // namespace hli
