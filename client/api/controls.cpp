#include "client/controls.h"
#include "client/core/control_structs.h"
#include "client/core/listeners.h"
#include "client/frame/client.h"
#include "common/settings/feel_table.h"
#include "common/sticks/action_table.h"
#include "common/sticks/edits.h"

using namespace hli;

namespace {

constexpr char kNoSuchBinding[] = "the binding's device, control, action or mode is not a valid one";

template <typename Work>
int Query(const Work& work) {
    int result = 0;
    WithClient([&](Client& self) { result = work(self); });
    return result;
}

template <typename Work>
const char* Attempt(const Work& work) {
    static char refusal[1024];
    SetField(refusal, "the input layer is not running, or has failed");
    WithClient([&](Client& self) { SetField(refusal, work(self)); });
    return refusal[0] != '\0' ? refusal : nullptr;
}

template <typename Change>
const char* Edit(const Change& change) {
    return Attempt([&](Client& self) {
        return self.editor.Edit([&](Bindings& bindings) -> std::string { return change(bindings, self.path.sticks); },
                                Author::Program);
    });
}

const char* OrEmpty(const char* text) { return text ? text : ""; }

const char* EditSwitch(const char* command, const char* device, int isOn) {
    return Edit([&](Bindings& bindings, const Sticks& sticks) {
        return bindings.Bind({command, OrEmpty(device), isOn != 0 ? "on" : "off"}, &sticks.Devices());
    });
}

bool IsAction(int action) { return action >= 0 && action < HLI_ACTION_COUNT; }

void AddQueries(hli_controls& table) {
    table.add_listener = [](hli_listener listener, void* context) -> int { return AddListener(listener, context); };
    table.remove_listener = RemoveListener;
    table.poll = [](float seconds) {
        WithClient([&](Client& self) {
            self.sticks.Poll();
            self.tasks.Follow(SaneSeconds(seconds));
        });
    };
    table.get_status = [](hli_status* status) {
        return Query([&](Client& self) {
            hli_status made{0,
                            self.path.sticks.Revision(),
                            self.recording.Running() != nullptr,
                            static_cast<int>(self.tasks.Asked().Running()),
                            {},
                            self.ui.IsMenuOpen()};
            SetField(made.prompt, self.tasks.IsRunning() ? self.tasks.Asked().Prompt() : "");
            return Deliver(made, status);
        });
    };
    table.get_axes = hli_get_axes;
    table.get_device = [](int index, hli_device* device) {
        return Query([&](Client& self) {
            const int slot = SlotOfDevice(index, self.path.sticks.Devices());
            return slot == DeviceSet::kNone ? 0 : Deliver(StructOf(slot, self.path.sticks), device);
        });
    };
    table.engine_key = [](int index, int control, int number, int direction) {
        const int slot = client ? SlotOfDevice(index, client->path.sticks.Devices()) : DeviceSet::kNone;
        if (slot == DeviceSet::kNone || (control != HLI_CONTROL_BUTTON && control != HLI_CONTROL_HAT) || number < 0)
            return -1;
        const auto kind = control == HLI_CONTROL_HAT ? Control::Kind::Hat : Control::Kind::Button;
        return StockKeyOf(client->path.sticks.Devices()[slot].info,
                          {kind, number, std::clamp(direction, 0, kHatDirectionCount - 1)});
    };
    table.get_binding = [](int index, hli_binding* binding) {
        return Query([&](Client& self) {
            const auto found = BindingAt(index, self.path.sticks);
            return found ? Deliver(*found, binding) : 0;
        });
    };
    table.get_calibration = [](int index, int axis, hli_calibration* calibration) {
        return Query([&](Client& self) {
            const int slot = SlotOfDevice(index, self.path.sticks.Devices());
            if (slot == DeviceSet::kNone || axis < 0 || axis >= kMaxAxes)
                return 0;
            const Calibration& ends = self.path.sticks.Devices()[slot].CalibrationOf(axis);
            return ends.IsDefault() ? 0 : Deliver(hli_calibration{0, ends.min, ends.centre, ends.max}, calibration);
        });
    };
    table.get_surface = [](float* normal) -> int {
        StoreVector(client ? client->link.prediction.Step().surface : kUp, normal);
        return client && client->link.prediction.Count() != 0;
    };
}

void AddDescriptions(hli_controls& table) {
    table.default_binding = [](int action, hli_binding* binding) {
        const Shape shape = DefaultShape(IsAction(action) ? static_cast<Action>(action) : Action{});
        hli_binding made{};
        made.action = action;
        made.dead_zone = shape.deadZone;
        made.saturation = shape.saturation;
        made.curve = shape.curve;
        made.scale = shape.scale;
        made.device_index = -1;
        Deliver(made, binding);
    };
    table.get_action = [](int action, const char** word, const char** label, const char** movement) {
        if (!IsAction(action))
            return 0;
        const ActionInfo& info = kActions[action];
        for (const auto& [out, text] :
             {std::pair{word, info.word}, std::pair{label, info.label}, std::pair{movement, info.movement}}) {
            if (out)
                *out = text;
        }
        return 1;
    };
    table.shape = [](const hli_binding* given, float position) {
        const hli_binding binding = Received(*given);
        const double turned = binding.invert != 0 ? -position : position;
        return static_cast<float>(Shape{binding.dead_zone, binding.curve, binding.scale, binding.saturation}.Apply(
            binding.action == HLI_ACTION_THROTTLE ? (1 - turned) / 2 : turned));
    };
}

void AddEdits(hli_controls& table) {
    table.set_binding = [](const hli_binding* binding, const hli_binding* old) {
        return Edit([&](Bindings& bindings, const Sticks& sticks) -> std::string {
            const auto oldAxis = old ? AxisFrom(Received(*old)) : std::nullopt;
            const auto oldPress = old ? PressFrom(Received(*old)) : std::nullopt;
            if (const auto axis = binding ? AxisFrom(Received(*binding)) : std::nullopt; axis && (!old || oldAxis))
                return PutAxis(bindings, *axis, oldAxis ? &*oldAxis : nullptr, sticks);
            if (const auto press = binding ? PressFrom(Received(*binding)) : std::nullopt; press && (!old || oldPress))
                return PutPress(bindings, *press, oldPress ? &*oldPress : nullptr, sticks);
            return kNoSuchBinding;
        });
    };
    table.remove_binding = [](const hli_binding* binding) {
        return Edit([&](Bindings& bindings, const Sticks& sticks) -> std::string {
            if (const auto axis = binding ? AxisFrom(Received(*binding)) : std::nullopt)
                return RemoveAxis(bindings, *axis, sticks);
            const auto press = binding ? PressFrom(Received(*binding)) : std::nullopt;
            return press ? RemovePress(bindings, *press, sticks) : kNoSuchBinding;
        });
    };
    table.unbind_device = [](const char* device) {
        // The number keeps a device that is called "all" or "throttle" from being taken for those words.
        return Edit([&](Bindings& bindings, const Sticks& sticks) {
            const DevicePattern pattern = DevicePattern::Parse(OrEmpty(device)).value_or(DevicePattern{});
            return bindings.Unbind({"hli_unbind", pattern.text + '#' + std::to_string(pattern.number)},
                                   sticks.Devices());
        });
    };
    table.swap_twins = [](const char* device) {
        return Edit([&](Bindings& bindings, const Sticks& sticks) {
            return bindings.SwapTwins({"hli_swap", OrEmpty(device)}, sticks.Devices());
        });
    };
    table.set_layout = [](const char* device, int isOn) { return EditSwitch("hli_layout", device, isOn); };
    table.set_raw = [](const char* device, int isRaw) { return EditSwitch("hli_raw", device, isRaw); };
    table.set_calibration = [](const char* device, int axis, const hli_calibration* calibration) {
        return Edit([&](Bindings& bindings, const Sticks& sticks) {
            Words words{"hli_calibrate", OrEmpty(device), std::to_string(axis), "reset"};
            if (calibration) {
                const hli_calibration ends = Received(*calibration);
                words.back() = std::to_string(ends.min);
                words.insert(words.end(), {std::to_string(ends.centre), std::to_string(ends.max)});
            }
            return bindings.Bind(words, &sticks.Devices());
        });
    };
}

void AddTasks(hli_controls& table) {
    static const auto whenOf = [](int when) {
        return when >= HLI_WHEN_ALWAYS && when <= HLI_WHEN_FOOT ? std::optional(static_cast<When>(when)) : std::nullopt;
    };
    table.learn_axis = [](int action, int when, int shift) {
        return Attempt([&](Client& self) {
            if (IsAction(action))
                self.tasks.LearnAxis({static_cast<Action>(action), whenOf(when), shift != 0});
            return IsAction(action) ? "" : "there is no such action";
        });
    };
    table.learn_press = [](const char* command, int when, int shift) {
        return Attempt([&](Client& self) {
            return self.tasks.LearnPress(OrEmpty(command), {whenOf(when).value_or(When::Always), shift != 0});
        });
    };
    table.calibrate = [](const char* device) {
        return Attempt([&](Client& self) {
            const auto pattern = DevicePattern::Parse(OrEmpty(device));
            return pattern ? self.tasks.Calibrate(*pattern) : "that is no device's name";
        });
    };
    table.set_up = [] { return Attempt([](Client& self) { return self.tasks.SetUp(); }); };
    table.task_next = [] { WithClient([](Client& self) { self.tasks.Next(); }); };
    table.task_back = [] { WithClient([](Client& self) { self.tasks.Back(); }); };
    table.task_cancel = [] { WithClient([](Client& self) { self.tasks.Cancel(); }); };
}

void AddFiles(hli_controls& table) {
    table.get_feel = [](int index, hli_feel* feel) {
        return Query([&](Client& self) {
            if (static_cast<std::size_t>(index) >= std::size(kFeel))
                return 0;
            const FeelInfo& row = kFeel[index];
            const SettingInfo& info = InfoOf(row.id);
            self.cvars.Refresh();
            return Deliver(
                hli_feel{0, info.name, row.label, info.unit.data(), info.help,
                         static_cast<float>(self.path.settings[row.id]), info.defaultValue, row.usualMin, row.usualMax},
                feel);
        });
    };
    table.set_feel = [](const char* cvar, float value, int saves) {
        return Attempt([&](Client& self) { return self.editor.SetFeel(OrEmpty(cvar), value, saves != 0); });
    };
    table.get_profile = [](int index, char* name) {
        return Query([&](Client& self) {
            const Words names = self.editor.ProfileNames();
            const auto place = static_cast<std::size_t>(index);
            if (place < names.size())
                name[names[place].copy(name, HLI_NAME_SIZE - 1)] = '\0';
            return place < names.size() ? 1 : 0;
        });
    };
    table.save_profile = [](const char* name) {
        return Attempt([&](Client& self) { return self.editor.SaveProfile(OrEmpty(name), Author::Program); });
    };
    table.load_profile = [](const char* name) {
        return Attempt([&](Client& self) { return self.editor.LoadProfile(OrEmpty(name), Author::Program); });
    };
    table.recover = [] {
        return Attempt([](Client& self) { return self.editor.Recover(std::nullopt, Author::Program); });
    };
    table.start_recording = [](const char* name) {
        return Attempt([&](Client& self) { return self.recording.StartNamed(OrEmpty(name), self.path); });
    };
    table.stop_recording = [] { WithClient([](Client& self) { self.recording.Stop(); }); };
}

}  // namespace

const hli_controls* hli_get_controls(int version) {
    static const hli_controls table = [] {
        hli_controls made{};
        made.size = sizeof made;
        made.version = HLI_CONTROLS_VERSION;
        for (const auto add : {AddQueries, AddDescriptions, AddEdits, AddTasks, AddFiles})
            add(made);
        return made;
    }();
    return version == HLI_CONTROLS_VERSION ? &table : nullptr;
}
