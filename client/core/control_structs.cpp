#include "client/core/control_structs.h"

#include "common/input/stick_move.h"
#include "common/sticks/presses.h"

namespace hli {

namespace {

static_assert(HLI_MAX_AXES == kMaxAxes && HLI_MAX_BUTTONS == kMaxButtons && HLI_MAX_HATS == kMaxHats &&
              HLI_ACTION_COUNT == kActionCount);
static_assert(HLI_NAME_SIZE > kMaxNameLength + 3 && HLI_COMMAND_SIZE > kMaxCommandLength + 1);
static_assert(HLI_WHEN_FOOT == static_cast<int>(When::Foot) &&
              HLI_DEVICE_THROTTLE == static_cast<int>(DeviceKind::Throttle));
static_assert(HLI_CONTROL_ZONE == HLI_CONTROL_BUTTON + static_cast<int>(Control::Kind::Zone));

hli_binding StructOf(const DevicePattern& device, const Condition& condition, const DeviceSet& devices) {
    hli_binding made{};
    made.size = sizeof made;
    SetField(made.device, device.Word());
    made.when = static_cast<int>(condition.when);
    made.shift = condition.shift;
    made.device_index = IndexOfSlot(devices.Find(device), devices);
    return made;
}

template <std::size_t Size>
std::string TextOf(const char (&field)[Size]) {
    return {field, std::find(field, field + Size, '\0')};
}

std::optional<std::pair<DevicePattern, Condition>> PlaceOf(const hli_binding& binding) {
    const auto device = DevicePattern::Parse(TextOf(binding.device));
    if (!device || binding.when < HLI_WHEN_ALWAYS || binding.when > HLI_WHEN_FOOT)
        return std::nullopt;
    return {{*device, {static_cast<When>(binding.when), binding.shift != 0}}};
}

}  // namespace

int SlotOfDevice(int index, const DeviceSet& devices) {
    for (const int slot : devices) {
        if (devices[slot].IsPresent() && index-- == 0)
            return slot;
    }
    return DeviceSet::kNone;
}

int IndexOfSlot(int slot, const DeviceSet& devices) {
    const int* place = std::find(devices.begin(), devices.end(), slot);
    return place == devices.end() ? -1 : static_cast<int>(std::count_if(devices.begin(), place, [&](int other) {
        return devices[other].IsPresent();
    }));
}

hli_device StructOf(int slot, const Sticks& sticks) {
    const Device& device = sticks.Devices()[slot];
    const DeviceInfo& info = device.info;
    const std::vector<DevicePattern>& raw = sticks.Bound().raw;
    hli_device made{};
    SetField(made.name, info.name);
    SetField(made.pattern, sticks.Devices().PatternFor(slot).Word());
    made.vendor = info.id.vendor;
    made.product = info.id.product;
    made.kind = static_cast<int>(info.kind);
    made.axis_count = info.axisCount;
    made.button_count = info.buttonCount;
    made.hat_count = info.hatCount;
    made.has_layout = sticks.HasLayout(slot);
    made.layout_is_off = sticks.IsListed(slot, sticks.Bound().withoutLayout);
    made.is_raw =
        std::any_of(raw.begin(), raw.end(), [&](const DevicePattern& pattern) { return pattern.Matches(info); });
    for (int axis = 0; axis < info.axisCount; ++axis) {
        made.raw_axes[axis] = static_cast<short>(device.controls.Axis(axis));
        made.axes[axis] = static_cast<float>(device.Position(axis));
    }
    for (int button = 0; button < info.buttonCount; ++button)
        made.buttons[button] = device.controls.IsDown(button);
    std::copy(device.controls.hats.begin(), device.controls.hats.end(), made.hats);
    return made;
}

hli_binding StructOf(const AxisBinding& binding, const DeviceSet& devices) {
    const AxisUse& use = binding.use;
    hli_binding made = StructOf(binding.device, binding.condition, devices);
    made.control = HLI_CONTROL_AXIS;
    made.index = use.axis;
    made.action = static_cast<int>(use.action);
    made.invert = use.invert;
    made.dead_zone = use.shape.deadZone;
    made.saturation = use.shape.saturation;
    made.curve = use.shape.curve;
    made.scale = use.shape.scale;
    if (made.device_index >= 0)
        made.value = static_cast<float>(Deflection(devices[devices.Find(binding.device)], use));
    return made;
}

hli_binding StructOf(const PressBinding& binding, const DeviceSet& devices) {
    const Control& control = binding.control;
    hli_binding made = StructOf(binding.device, binding.condition, devices);
    made.control = HLI_CONTROL_BUTTON + static_cast<int>(control.kind);
    made.index = control.index;
    made.hat_direction = control.hatDirection;
    made.low = control.low;
    made.high = control.high;
    SetField(made.command, binding.command);
    made.value = made.device_index >= 0 && IsDown(devices[devices.Find(binding.device)], control) ? 1 : 0;
    return made;
}

std::optional<hli_binding> BindingAt(int index, const Sticks& sticks) {
    const DeviceSet& devices = sticks.Devices();
    const Bindings& bound = sticks.Bound();
    auto place = static_cast<std::size_t>(index);
    if (place < bound.axes.size())
        return StructOf(bound.axes[place], devices);
    if ((place -= bound.axes.size()) < bound.presses.size())
        return StructOf(bound.presses[place], devices);
    place -= bound.presses.size();

    std::optional<hli_binding> found;
    for (const Route& route : sticks.Wired(true, false).axes) {
        if (route.isBuiltIn && place-- == 0)
            found = StructOf(AxisBinding{devices.PatternFor(route.slot), route.use, route.condition}, devices);
    }
    for (const PressRoute& route : sticks.Wired(true, false).presses) {
        if (route.isBuiltIn && place-- == 0)
            found = StructOf(
                PressBinding{devices.PatternFor(route.slot), route.control, route.command, route.condition}, devices);
    }
    if (found)
        found->is_built_in = 1;
    return found;
}

std::optional<AxisBinding> AxisFrom(const hli_binding& binding) {
    const auto place = PlaceOf(binding);
    if (!place || binding.control != HLI_CONTROL_AXIS || binding.action < 0 || binding.action >= HLI_ACTION_COUNT)
        return std::nullopt;
    return {{place->first,
             {static_cast<Action>(binding.action),
              binding.index,
              binding.invert != 0,
              {binding.dead_zone, binding.curve, binding.scale, binding.saturation}},
             place->second}};
}

std::optional<PressBinding> PressFrom(const hli_binding& binding) {
    const auto place = PlaceOf(binding);
    const bool isHat = binding.control == HLI_CONTROL_HAT;
    const bool isZone = binding.control == HLI_CONTROL_ZONE;
    if (!place || !(isHat || isZone || binding.control == HLI_CONTROL_BUTTON) ||
        (isHat && (binding.hat_direction < 0 || binding.hat_direction >= kHatDirectionCount)))
        return std::nullopt;
    const Control control{static_cast<Control::Kind>(binding.control - HLI_CONTROL_BUTTON), binding.index,
                          isHat ? binding.hat_direction : 0, isZone ? binding.low : 0, isZone ? binding.high : 0};
    return {{place->first, control, TextOf(binding.command), place->second}};
}

}  // namespace hli
