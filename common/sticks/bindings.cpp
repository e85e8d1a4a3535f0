#include "common/sticks/bindings.h"

#include "common/abi/key_names.h"
#include "common/text/numbers.h"

namespace hli {

namespace {

std::string TextOf(const Condition& condition) {
    const char* mode = condition.when == When::Flight ? " mode flight"
                       : condition.when == When::Foot ? " mode foot"
                                                      : "";
    return std::string(mode) + (condition.shift ? " shift" : "");
}

}  // namespace

bool SameDevice(const DevicePattern& a, const DevicePattern& b, const DeviceSet* devices) {
    return a == b || (devices && (devices->FindAll(a) & devices->FindAll(b)).any());
}

std::string AxisBinding::Line() const {
    std::string line = "hli_axis " + std::string(ChoiceName(kActionNames, static_cast<int>(use.action))) + ' ' +
                       device.Quoted() + ' ' + std::to_string(use.axis) + (use.invert ? " invert" : "");
    for (const auto& [name, field] :
         {std::pair{" deadzone ", &Shape::deadZone}, std::pair{" saturation ", &Shape::saturation},
          std::pair{" curve ", &Shape::curve}, std::pair{" scale ", &Shape::scale}}) {
        if (use.shape.*field != DefaultShape(use.action).*field)
            line += name + NumberText(use.shape.*field).String();
    }
    return line + TextOf(condition);
}

std::string PressBinding::Line() const {
    std::string line = std::string(ChoiceName("hli_button|hli_hat|hli_zone", static_cast<int>(control.kind))) + ' ' +
                       device.Quoted() + ' ' + std::to_string(control.index);
    if (control.kind == Control::Kind::Hat)
        line += ' ' + std::string(ChoiceName(kHatDirections, control.hatDirection));
    if (control.kind == Control::Kind::Zone)
        line += ' ' + NumberText(control.low).String() + ' ' + NumberText(control.high).String();
    return line + " \"" + command + '"' + TextOf(condition);
}

std::string KeyBinding::Line() const {
    return "hli_key \"" + std::string(NameOfKey(key).View()) + "\" \"" + command + '"' + TextOf({when});
}

const KeyBinding* Bindings::FindKey(int key, bool flight) const {
    const auto found = std::find_if(keys.rbegin(), keys.rend(), [&](const KeyBinding& binding) {
        return binding.key == key && binding.AppliesIn(flight);
    });
    return found == keys.rend() ? nullptr : &*found;
}

std::string AxisCalibration::Line() const {
    std::string line = "hli_calibrate " + device.Quoted();
    for (const int number : {axis, ends.min, ends.centre, ends.max})
        line += ' ' + std::to_string(number);
    return line;
}

std::string Bindings::Lines() const {
    std::string lines;
    for (const DevicePattern& device : raw)
        lines += "hli_raw " + device.Quoted() + " on\n";
    for (const DevicePattern& device : withoutLayout)
        lines += "hli_layout " + device.Quoted() + " off\n";
    for (const AxisCalibration& calibration : calibrations)
        lines += calibration.Line() + '\n';
    for (const AxisBinding& binding : axes)
        lines += binding.Line() + '\n';
    for (const PressBinding& binding : presses)
        lines += binding.Line() + '\n';
    for (const KeyBinding& binding : keys)
        lines += binding.Line() + '\n';
    return lines;
}

}  // namespace hli
