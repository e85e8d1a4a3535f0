// The pages of axes and devices.
#include "common/menu/pages.h"
#include "common/sticks/action_table.h"
#include "common/sticks/edits.h"

namespace hli {
namespace {

ShortText Percent(double share) { return ShortText() << std::round(share * 100) << '%'; }

MenuRow& WithOutput(MenuRow& row, int slot, const DeviceSet& devices, const AxisUse& use) {
    const double output = slot == DeviceSet::kNone ? 0 : Deflection(devices[slot], use);
    return use.action == Action::Throttle ? row.WithBar(0, std::clamp(output, 0.0, 1.0)) : row.WithDeflection(output);
}

bool HasTwin(int slot, const DeviceSet& devices) {
    return std::any_of(devices.begin(), devices.end(), [&](int other) {
        return other != slot && devices[other].IsPresent() && devices[other].info.id == devices[slot].info.id &&
               devices[other].info.name == devices[slot].info.name;
    });
}

}  // namespace

void Pages::Axes(MenuRows& rows) {
    constexpr int kAsDevice = 3;
    rows.title << "Axes";
    for (std::size_t index = 0; index < kActionCount; ++index) {
        const auto action = static_cast<Action>(index);
        MenuRow row(InfoOf(action).label, "learn...");
        row.hint << "Choose this, and then " << (learnsOtherWay_ ? InfoOf(action).opposite : InfoOf(action).movement)
                 << '.';
        rows.Action(row, [this, action] {
            return game_.LearnAxis(
                {action, learnsWhen_ == kAsDevice ? std::nullopt : std::optional(static_cast<When>(learnsWhen_)),
                 learnsShift_, learnsOtherWay_});
        });
        for (const AxisBinding& binding : TheSticks().Bound().axes) {
            if (binding.use.action == action)
                AxisRow(rows, Devices().Find(binding.device), binding.use, binding.condition, &binding.device);
        }
        for (const Route& route : TheSticks().Wired(true, false).axes) {
            if (route.isBuiltIn && route.use.action == action)
                AxisRow(rows, route.slot, route.use, route.condition, nullptr);
        }
    }
    rows.Choice({"A learned axis applies", {}, "As its device: in flight if it is used only there, or else always."},
                "in every mode|in flight|on foot|as its device", learnsWhen_, [this](int when) {
                    learnsWhen_ = when;
                    return std::string();
                });
    rows.Choice({"Learn the other way", {}, "For the second of two pedals that share one action."}, "no|yes",
                learnsOtherWay_, [this](int isOtherWay) {
                    learnsOtherWay_ = isOtherWay != 0;
                    return std::string();
                });
    rows.Choice({"Learn it with shift"}, "no|yes", learnsShift_, [this](int shift) {
        learnsShift_ = shift != 0;
        return std::string();
    });
    BackRow(rows);
}

// A part of a built-in layout has no pattern.
void Pages::AxisRow(MenuRows& rows, int slot, const AxisUse& use, const Condition& condition,
                    const DevicePattern* pattern) {
    const bool isGamepad = pattern ? IsGamepad(*pattern, Devices()) : Devices()[slot].info.IsGamepad();
    MenuRow row;
    row.label << "  " << NameOfAxis(use.axis, isGamepad).View() << "...";
    row.hint << (pattern ? NameOfDevice(*pattern, Devices()) : ShortText() << Devices()[slot].info.name).View() << ", "
             << NameOfCondition(condition) << (pattern ? "." : ". It is built in.");
    rows.Action(WithOutput(row, slot, Devices(), use), [this, slot, use, condition, pattern] {
        axis_ = savedAxis_ = {pattern ? *pattern : Devices().PatternFor(slot), use, condition};
        return Go(&Pages::Axis);
    });
}

void Pages::Axis(MenuRows& rows) {
    struct Part {
        const char* label;
        float Shape::*value;
        SliderRange range;
        const char* hint;
    };
    static constexpr Part kParts[] = {
        {"Dead zone", &Shape::deadZone, {0, 0.45, 0.01}, "How much of the travel does nothing, round the centre."},
        {"Full at", &Shape::saturation, {0.5, 1, 0.02}, "From this much of the travel on, the output is full."},
        {"Curve", &Shape::curve, {0.3, 4, 0.1}, "Above 1, small movements are finer. Below 1, they are stronger."},
        {"Strength", &Shape::scale, {0.1, 2, 0.05}, "The output at full travel."}};

    rows.title << InfoOf(axis_.use.action).label << ", " << NameOfDevice(axis_.device, Devices()).View();
    for (const Part& part : kParts) {
        const double now = axis_.use.shape.*part.value;
        rows.Slider({part.label, (part.value == &Shape::curve ? ShortText() << now : Percent(now)).View(), part.hint},
                    part.range, now, DefaultShape(axis_.use.action).*part.value, [this, &part](double value) {
                        axis_.use.shape.*part.value = static_cast<float>(value);
                        return std::string();
                    });
    }
    rows.Choice({"Reverse"}, "no|yes", axis_.use.invert, [this](int invert) {
        axis_.use.invert = invert != 0;
        return std::string();
    });
    ConditionRows(rows, axis_.condition);
    rows.Action({"Remove"}, [this] {
        return EditAndLeave([&](Bindings& bindings) { return RemoveAxis(bindings, savedAxis_, TheSticks()); });
    });
    BackRow(rows);
}

MenuRow Pages::PressedRow() const {
    MenuRow row("Pressed now", {}, "Press a button, and its job lights up.");
    for (const int slot : Devices()) {
        const Device& device = Devices()[slot];
        const auto name = [&](const Control& control) {
            row.value << (row.value.View().empty() ? "" : ", ")
                      << NameOfControl(control, device.info.IsGamepad()).View();
        };
        for (int button = 0; button < device.info.buttonCount && device.IsPresent(); ++button) {
            if (device.controls.IsDown(button))
                name({Control::Kind::Button, button});
        }
        for (int place = 0; place < device.info.hatCount * kHatDirectionCount && device.IsPresent(); ++place) {
            if (device.controls.IsPushed(place / kHatDirectionCount, place % kHatDirectionCount))
                name({Control::Kind::Hat, place / kHatDirectionCount, place % kHatDirectionCount});
        }
    }
    return row;
}

void Pages::DeviceList(MenuRows& rows) {
    rows.title << "Devices";
    if (Devices().PresentCount() == 0)
        rows.Note({"None is plugged in", {}, "You can plug a stick or a gamepad in at any time."});
    for (const int slot : Devices()) {
        const Device& device = Devices()[slot];
        if (!device.IsPresent())
            continue;
        rows.Action(MenuRow(device.info.name, device.info.id.Text().data(), device.info.name)
                        .Lit(device.controls.buttons.any()),
                    [this, slot] {
                        ends_.device = Devices().PatternFor(slot);
                        return Go(&Pages::OneDevice);
                    });
    }
    BackRow(rows);
}

void Pages::OneDevice(MenuRows& rows) {
    const int slot = Devices().Find(ends_.device);
    rows.title << NameOfDevice(ends_.device, Devices()).View();
    if (slot == DeviceSet::kNone)
        return BackRow(rows);
    const Device& device = Devices()[slot];
    const Bindings& bound = TheSticks().Bound();
    const auto switched = [this](const char* command, bool isOn) {
        return game_.Edit([&](Bindings& bindings) {
            return bindings.Bind({command, ends_.device.Word(), isOn ? "on" : "off"}, &Devices());
        });
    };

    MenuRow calibrate("Calibrate...");
    calibrate.hint << "Mends a stick that drifts or cannot reach its ends. The console calls this one "
                   << ends_.device.text;
    rows.Action(calibrate, [this] { return game_.Calibrate(ends_.device); });
    if (TheSticks().HasLayout(slot))
        rows.Choice({"Built-in layout"}, "off|on", !TheSticks().IsListed(slot, bound.withoutLayout),
                    [switched](int isOn) { return switched("hli_layout", isOn != 0); });
    if (const bool isRaw = TheSticks().IsListed(slot, bound.raw); isRaw || device.info.IsGamepad())
        rows.Choice({"It is a gamepad", {}, "If not, all its own axes are read. Some pucks are taken for gamepads."},
                    "yes|no", isRaw, [switched](int raw) { return switched("hli_raw", raw != 0); });
    if (HasTwin(slot, Devices()))
        rows.Action({"Swap with its twin", {}, "For two devices of one kind that have each other's bindings."}, [this] {
            return game_.Edit([&](Bindings& bindings) {
                return bindings.SwapTwins({"hli_swap", ends_.device.Word()}, Devices());
            });
        });
    rows.Action({"Remove its bindings"}, [this] {
        // The number keeps a device that is called "all" or "throttle" from being taken for those words.
        const std::string name = ends_.device.text + '#' + std::to_string(ends_.device.number);
        news = ShortText() << "They are gone. The page of profiles can bring them back.";
        return game_.Edit([&](Bindings& bindings) { return bindings.Unbind({"hli_unbind", name}, Devices()); });
    });
    rows.Note(PressedRow());
    for (int axis = 0; axis < device.info.axisCount; ++axis) {
        MenuRow row((NameOfAxis(axis, device.info.IsGamepad()) << "...").View(),
                    (ShortText() << device.controls.Axis(axis)).View(),
                    device.CalibrationOf(axis).IsDefault() ? "The number is the raw value. Choose this to set its ends."
                                                           : "The number is the raw value. This axis is calibrated.");
        rows.Action(row.WithDeflection(device.Position(axis)), [this, &device, axis] {
            ends_.axis = axis;
            ends_.ends = device.CalibrationOf(axis);
            return Go(&Pages::Ends);
        });
    }
    BackRow(rows);
}

void Pages::Ends(MenuRows& rows) {
    constexpr SliderRange kRaw{-32768, 32767, 256};
    const int slot = Devices().Find(ends_.device);
    const int now = slot == DeviceSet::kNone ? 0 : Devices()[slot].controls.Axis(ends_.axis);
    rows.title << NameOfAxis(ends_.axis, IsGamepad(ends_.device, Devices())).View() << " is at " << now;
    for (const auto& [label, end] : {std::pair{"Low end", &Calibration::min}, std::pair{"Centre", &Calibration::centre},
                                     std::pair{"High end", &Calibration::max}}) {
        rows.Slider({label, (ShortText() << ends_.ends.*end).View(),
                     "Enter puts it where the axis is now. For a pedal, put the centre at an end."},
                    kRaw, ends_.ends.*end, now, [this, changed = end](double value) {
                        ends_.ends.*changed = static_cast<int>(value);
                        return std::string();
                    });
    }
    rows.Action({"Save"}, [this] {
        return EditAndLeave([&](Bindings& bindings) { return PutCalibration(bindings, ends_, TheSticks()); });
    });
    rows.Action({"Remove the calibration"}, [this] {
        return EditAndLeave([&](Bindings& bindings) {
            return bindings.Bind({"hli_calibrate", ends_.device.Word(), std::to_string(ends_.axis), "reset"},
                                 &Devices());
        });
    });
    BackRow(rows);
}

}  // namespace hli
