#include "common/sticks/report.h"

namespace hli {
namespace {

std::string UseInFlight(const Sticks& sticks, int slot) {
    std::string text;
    for (const Route& route : sticks.Wired(true, false).axes) {
        if (route.slot != slot)
            continue;
        text += (text.empty() ? "" : ", ") + std::string(ChoiceName(kActionNames, static_cast<int>(route.use.action))) +
                " on axis " + std::to_string(route.use.axis) + (route.use.invert ? " inverted" : "");
    }
    if (text.empty() && sticks.Devices()[slot].isKeyboardOrMouse)
        return "it is taken for a keyboard or a mouse, and ignored; hli_axis and hli_button still bind it";
    return text.empty() ? "no axis is in use; hli_setup or hli_learn binds them" : text;
}

}  // namespace

std::string Report(const Sticks& sticks) {
    const DeviceSet& devices = sticks.Devices();
    std::string text =
        std::to_string(devices.PresentCount()) + (devices.PresentCount() == 1 ? " device\n" : " devices\n");
    for (const int slot : devices) {
        const Device& device = devices[slot];
        if (!device.IsPresent())
            continue;
        text += Describe(device.info) + "\n  bind it as " + devices.PatternFor(slot).Quoted() + "\n  " +
                Describe(device.info, device.controls) + "\n  in flight: " + UseInFlight(sticks, slot) + '\n';
    }
    const std::string bindings = sticks.Bound().Lines();
    return bindings.empty() ? text : text + "bindings\n" + bindings;
}

}  // namespace hli
