// The commands that change Bindings.
#include <limits>

#include "common/abi/key_names.h"
#include "common/abi/keys.h"
#include "common/sticks/arguments.h"

namespace hli {

namespace {

template <typename Item, typename IsReplaced>
std::string Add(std::vector<Item>& items, const Item& item, Arguments& arguments, IsReplaced isReplaced) {
    if (!arguments.Problem().empty())
        return arguments.Problem();
    // The newest goes last, where it also wins over another pattern for the same device.
    EraseIf(items, isReplaced);
    if (items.size() == kMaxBindings)
        return "there are " + std::to_string(kMaxBindings) + " such bindings already, which is the limit";
    items.push_back(item);
    return {};
}

std::string BindAxis(Bindings& bindings, Arguments& arguments) {
    const Action action = arguments.TakeAction();
    AxisBinding binding{arguments.Device(), {action, arguments.Index("AXIS", kMaxAxes)}};
    arguments.TakeOptions(binding.use, binding.condition);
    return Add(bindings.axes, binding, arguments, [&](const AxisBinding& other) {
        return other.device == binding.device && other.use.action == action && other.use.axis == binding.use.axis &&
               other.condition == binding.condition;
    });
}

Control ReadControl(Arguments& arguments, Control::Kind kind) {
    if (kind == Control::Kind::Button)
        return {kind, arguments.Index("BUTTON", kMaxButtons)};
    if (kind == Control::Kind::Hat)
        return {kind, arguments.Index("HAT", kMaxHats), arguments.Choice("the direction", kHatDirections)};
    const Control zone{kind, arguments.Index("AXIS", kMaxAxes), 0, arguments.Number("LOW", -1, 1),
                       arguments.Number("HIGH", -1, 1)};
    if (zone.low > zone.high)
        arguments.Refuse("LOW cannot be above HIGH");
    return zone;
}

std::string BindPress(Bindings& bindings, Arguments& arguments, Control::Kind kind) {
    PressBinding binding{arguments.Device(), ReadControl(arguments, kind), arguments.Command()};
    while (arguments.TakeCondition(binding.condition)) {
    }
    return Add(bindings.presses, binding, arguments, [&](const PressBinding& other) {
        return other.device == binding.device && other.control == binding.control &&
               other.condition == binding.condition;
    });
}

// The keys that lead to the engine's menu and console stay the engine's, since a server can type this command too.
int ReadKey(Arguments& arguments) {
    const std::string name(arguments.Word("KEY"));
    const int key = KeyNumberOf(name).value_or(0);
    if (NameOfKey(key).View().empty() || key == '"' || key == '\\')
        arguments.Refuse('"' + name + "\" is not a key that can be bound here, such as z, SPACE, F8 or MOUSE3");
    else if (key == kKeyEscape || key == '`' || key == '~')
        arguments.Refuse(name + " is the engine's own key");
    else if (IsJoyOrAuxKey(key))
        arguments.Refuse(name + " is a stick's or a gamepad's key; bind the button with hli_button");
    return key;
}

std::string BindKey(Bindings& bindings, Arguments& arguments) {
    KeyBinding binding{ReadKey(arguments), arguments.Command()};
    if (Condition condition; arguments.NextIsIn("mode") && arguments.TakeCondition(condition))
        binding.when = condition.when;
    return Add(bindings.keys, binding, arguments, [&](const KeyBinding& other) {
        return other.key == binding.key && (other.when == binding.when || binding.when == When::Always);
    });
}

std::string Calibrate(Bindings& bindings, Arguments& arguments, const DeviceSet* devices) {
    using Raw = std::numeric_limits<std::int16_t>;
    AxisCalibration made{arguments.Device(), arguments.Index("AXIS", kMaxAxes), {}};
    const auto isOfThisAxis = [&](const AxisCalibration& other) {
        return other.axis == made.axis && SameDevice(other.device, made.device, devices);
    };
    if (arguments.Skip("reset")) {
        if (arguments.Problem().empty())
            EraseIf(bindings.calibrations, isOfThisAxis);
        return arguments.Problem();
    }
    const auto raw = [&](const char* what) { return arguments.Integer(what, Raw::min(), Raw::max()); };
    made.ends = {raw("MIN"), raw("CENTRE"), raw("MAX")};
    if (made.ends.min > made.ends.centre || made.ends.centre > made.ends.max || made.ends.min == made.ends.max)
        arguments.Refuse("MIN, CENTRE and MAX are out of order: MIN must be below MAX, and CENTRE from MIN to MAX");
    return Add(bindings.calibrations, made, arguments, isOfThisAxis);
}

std::string Switch(std::vector<DevicePattern>& listed, bool listsThoseOn, Arguments& arguments,
                   const DeviceSet* devices) {
    const DevicePattern device = arguments.Device();
    if (listsThoseOn && SameIgnoringCase(device.text, DevicePattern::kAnyGamepad))
        arguments.Refuse("DEVICE must be a name or an id here; hli_devices shows them");
    const bool isOn = arguments.Choice("the switch", "off|on|0|1") % 2 != 0;
    const auto isThis = [&](const DevicePattern& other) { return SameDevice(other, device, devices); };
    if (isOn == listsThoseOn)
        return Add(listed, device, arguments, isThis);
    if (arguments.Problem().empty())
        EraseIf(listed, isThis);
    return arguments.Problem();
}

}  // namespace

std::string Bindings::Bind(const Words& words, const DeviceSet* devices) {
    Arguments arguments(words);
    const std::string name = words.empty() ? "" : LowerCase(words.front());
    if (name == "hli_axis")
        return BindAxis(*this, arguments);
    if (const int kind = FindChoice("hli_button|hli_hat|hli_zone", name); kind >= 0)
        return BindPress(*this, arguments, static_cast<Control::Kind>(kind));
    if (name == "hli_key")
        return BindKey(*this, arguments);
    if (name == "hli_calibrate")
        return Calibrate(*this, arguments, devices);
    if (name == "hli_layout" || name == "hli_raw")
        return Switch(name == "hli_raw" ? raw : withoutLayout, name == "hli_raw", arguments, devices);
    return '"' + name +
           "\" is not hli_axis, hli_button, hli_hat, hli_zone, hli_key, hli_calibrate, hli_layout or hli_raw";
}

std::string Bindings::Unbind(const Words& words, const DeviceSet& devices) {
    Arguments arguments(words);
    const bool everything = words.size() == 2 && arguments.NextIsIn("all");
    if (everything) {
        axes.clear();
        presses.clear();
        keys.clear();
        withoutLayout.clear();
        return {};
    }
    if (words.size() == 3 && arguments.Skip("key")) {
        const int key = ReadKey(arguments);
        if (arguments.Problem().empty())
            EraseIf(keys, [&](const KeyBinding& binding) { return binding.key == key; });
        return arguments.Problem();
    }

    constexpr int kAll = -1;
    constexpr std::string_view kControls = "axis|button|hat|zone";
    // A device can be called "throttle".
    const bool startsWithDevice = words.size() == 4 && FindChoice(kControls, words[2]) >= 0;
    const int action =
        !startsWithDevice && arguments.NextIsIn(kActionNames) ? arguments.Choice("ACTION", kActionNames) : kAll;
    std::optional<DevicePattern> device;
    if (action == kAll || arguments.AreLeft())
        device = arguments.Device();
    const std::string_view control =
        arguments.AreLeft() ? ChoiceName(kControls, arguments.Choice("the control", kControls)) : "";
    const int index = control.empty() ? kAll : arguments.Index("its number", kMaxButtons);
    if (!arguments.Problem().empty())
        return arguments.Problem();

    const auto isChosen = [&](const DevicePattern& pattern, std::string_view kind, int number) {
        return (!device || SameDevice(*device, pattern, &devices)) &&
               (control.empty() || (control == kind && index == number));
    };
    EraseIf(axes, [&](const AxisBinding& binding) {
        return (action == kAll || action == static_cast<int>(binding.use.action)) &&
               isChosen(binding.device, "axis", binding.use.axis);
    });
    EraseIf(presses, [&](const PressBinding& binding) {
        return action == kAll &&
               isChosen(binding.device, ChoiceName("button|hat|zone", static_cast<int>(binding.control.kind)),
                        binding.control.index);
    });
    return {};
}

std::string Bindings::SwapTwins(const Words& words, const DeviceSet& devices) {
    Arguments arguments(words);
    const DevicePattern named = arguments.Device();
    if (!arguments.Problem().empty())
        return arguments.Problem();

    // "stick" swaps #1 and #2, and "stick#3" swaps #1 and #3.
    DevicePattern first{named.text, 1, true};
    DevicePattern second{named.text, std::max(named.number, 2)};
    // Two that can be told apart must not come to depend on the order in which they are plugged in.
    if (const int a = devices.Find(first), b = devices.Find(second);
        a != DeviceSet::kNone && b != DeviceSet::kNone && devices.PatternFor(a).text != devices.PatternFor(b).text) {
        first = devices.PatternFor(a);
        second = devices.PatternFor(b);
    }
    bool swapped = false;
    const auto swap = [&](DevicePattern& pattern) {
        const bool isFirst = SameDevice(pattern, first, &devices);
        if (!isFirst && !SameDevice(pattern, second, &devices))
            return;
        pattern = isFirst ? second : first;
        swapped = true;
    };
    for (AxisBinding& binding : axes)
        swap(binding.device);
    for (PressBinding& binding : presses)
        swap(binding.device);
    return swapped ? "" : "nothing is bound to " + first.Quoted() + " or " + second.Quoted();
}

}  // namespace hli
