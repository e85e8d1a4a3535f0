#include "client/console/commands.h"

#include <cstdio>

#include "client/console/stick_commands.h"

namespace hli {
namespace {

std::optional<Vec3> ReadVector(const Words& words) {
    Vec3 vector{0};
    for (int axis = 0; axis < 3; ++axis) {
        const auto number = words.size() == 4 ? ParseNumber(words[static_cast<std::size_t>(axis) + 1]) : std::nullopt;
        if (!number)
            return std::nullopt;
        vector[axis] = *number;
    }
    return vector;
}

template <void (Client::*Take)(const Vec3&)>
std::string TakeVector(Client& self, const Words& words) {
    const auto vector = ReadVector(words);
    if (vector)
        (self.*Take)(*vector);
    return vector ? "" : "it takes three numbers";
}

std::string Zoom(Client& self, const Words& words) {
    const auto change = words.size() == 2 ? ParseFloat(words[1]) : std::nullopt;
    if (!change)
        return "it takes one number";
    const SettingInfo& info = InfoOf(Setting::CameraDistance);
    const auto distance = static_cast<float>(self.path.settings[info.id]);
    self.engine->setCvarValue(info.name, std::clamp(distance + *change, info.min, info.max));
    return {};
}

std::string Record(Client& self, const Words& words) {
    return words.size() == 2 ? self.recording.StartNamed(words[1], self.path) : "it takes one NAME";
}

std::string StopRecording(Client& self, const Words&) {
    if (!self.recording.Running())
        self.engine.Print("nothing is being recorded");
    self.recording.Stop();
    return {};
}

std::string Restore(Client& self, const Words& words) {
    if (words.size() == 2 && SameIgnoringCase(words[1], "bindings"))
        self.editor.Clear();
    else if (std::string problem = SetField(self.path, words); !problem.empty())
        return problem;
    self.PublishButtons();
    return {};
}

std::string SetThrottle(Client& self, const Words& words) {
    const auto value = words.size() == 2 ? ParseNumber(words[1]) : std::nullopt;
    if (!value || *value < 0 || *value > 1)
        return "it takes one number from 0 to 1";
    self.sticks.Poll();
    // A lever that has moved since the last frame did so before this.
    Throttle& throttle = self.Order().Add().throttle;
    throttle.lever =
        ReadAxes(self.path.sticks.Devices(), self.path.sticks.Wired(true, false), {true, false})[Action::Throttle];
    throttle.Set(*value);
    return {};
}

std::string Trim(Client& self, const Words& words) {
    Angles& trim = self.Order().trim;
    if (words.size() == 2 && SameIgnoringCase(words[1], "reset")) {
        trim = {};
        return {};
    }
    const int axis = words.size() == 3 ? FindChoice("pitch|yaw|roll", words[1]) : -1;
    const auto change = axis >= 0 ? ParseNumber(words[2]) : std::nullopt;
    if (!change || std::abs(*change) > 2)
        return axis < 0 ? "it takes pitch, yaw or roll and a number, or else reset"
                        : "N cannot be \"" + words[2] + "\": it takes a number from -2 to 2";
    double& value = axis == 0 ? trim.pitch : axis == 1 ? trim.yaw : trim.roll;
    value = std::clamp(value + *change, -1.0, 1.0);
    return {};
}

std::string Help(Client& self, const Words&) {
    std::string text = "hli_menu opens the menu, hli_mode flight flies, and hli_mode wall climbs. The commands are:\n";
    for (const ConsoleCommand& command : ConsoleCommands()) {
        if (StartsWith(command.name, "hli_") && !command.isForHost)
            text += std::string(Trimmed(command.name + (' ' + std::string(command.arguments)))) + "\n    " +
                    command.help + '\n';
    }
    for (const ButtonCommand& command : kButtonCommands) {
        if (StartsWith(command.name, "hli_") || StartsWith(command.name, "roll"))
            text += '+' + std::string(command.name) + ": " + command.help + '\n';
    }
    for (const SettingInfo& info : kSettings) {
        if (StartsWith(info.name, "hli_"))
            text += std::string(info.name) + " (" + std::string(info.unit) + "): " + info.help + '\n';
    }
    self.engine.Print(text);
    return {};
}

std::string ToggleMenu(Client& self, const Words&) {
    self.ui.ToggleMenu();
    return {};
}

std::string Impulse(Client& self, const Words& words) {
    if (words.size() > 1 && !ParseNumber(words[1]))
        return '"' + words[1] + "\" is not a number";
    self.Order().impulse = words.size() > 1 ? LeadingInteger(words[1]) : 0;
    return {};
}

std::string CentreView(Client& self, const Words&) {
    if (self.CentrePitchOnSurface())
        return {};
    // At once, as in stock, so that angles which the engine sets before the next frame are kept.
    FloatAngles angles{};
    self.engine->getViewAngles(angles.data());
    angles[0] = 0;
    self.engine->setViewAngles(angles.data());
    return {};
}

std::string CentreMouseStick(Client& self, const Words&) {
    self.Order().Add().dropsMouse = true;
    return {};
}

std::string CalibrateGyro(Client& self, const Words&) {
    self.engine.Print(self.ui.CalibrateGyro());
    return {};
}

std::string UpdateStockAxes(Client& self, const Words&) {
    self.Order().stockAxes.Update(self.path.settings);
    const SettingInfo& info = InfoOf(Setting::JoyName);
    const char* name = self.engine->getCvarString(info.name);
    if (self.path.settings.IsOn(Setting::JoyAdvanced) && name && std::string_view(name) != info.defaultText)
        self.engine.Print(std::string(name) + " configured");
    return {};
}

constexpr ConsoleCommand kCommands[] = {
    {"hli_help", "", "Lists hlinput's commands and cvars", Help},
    {kMenuCommand, "", "Opens or closes the menu", ToggleMenu},
    {"hli_setup", "[next|back|cancel]",
     "Sets up a stick, or else the keys, step by step; the words answer a prompt as its keys do", SetUpSticks},
    {"hli_devices", "", "Lists the devices, their live values and the bindings in force", ListSticks},
    {"hli_learn", "ACTION [invert] | button \"command\", then [mode flight|foot] [shift]",
     "Binds the axis that moves next, or the button that is pressed next; invert learns the other way", LearnControl},
    {"hli_tune", "ACTION DEVICE OPTION...",
     "Changes the options of the axis in force, and keeps the rest of the layout", TuneAxis},
    {"hli_axis",
     "ACTION DEVICE AXIS [invert] [deadzone N] [saturation N] [curve N] [scale N] [mode flight|foot] [shift]",
     "Binds an axis", BindControl},
    {"hli_button", "DEVICE BUTTON \"command\" [mode flight|foot] [shift]", "Binds a button", BindControl},
    {"hli_hat", "DEVICE HAT up|down|left|right \"command\" [mode flight|foot] [shift]", "Binds one direction of a hat",
     BindControl},
    {"hli_zone", "DEVICE AXIS LOW HIGH \"command\" [mode flight|foot] [shift]",
     "Holds a command while an axis is in that part of -1 to 1", BindControl},
    {"hli_key", "KEY \"command\" [mode flight|foot]",
     "Binds a key in hlinput's own layer, and leaves the engine's bind alone", BindControl},
    {"hli_calibrate", "DEVICE [AXIS MIN CENTRE MAX | AXIS reset]",
     "Finds a device's centres and stops with prompts, or sets those of one axis", CalibrateDevice},
    {"hli_layout", "DEVICE on|off", "Switches a device's built-in layout", BindControl},
    {"hli_raw", "DEVICE on|off", "Reads a device that SDL takes for a gamepad with all of its own axes", BindControl},
    {"hli_unbind", "all | key KEY | ACTION [DEVICE] | DEVICE [axis|button|hat|zone N]", "Removes bindings",
     UnbindControls},
    {"hli_swap", "DEVICE", "Swaps the bindings of DEVICE and DEVICE#2, or of the number given", SwapSticks},
    {"hli_profile", "save NAME | load NAME | list", "Keeps bindings, calibration and feel in one file", UseProfile},
    {"hli_recover", "[N]", "Brings back the controls from before the last loss, or their earlier version N",
     RecoverControls},
    {"hli_throttle", "N", "Sets the throttle, from 0 to 1, and it stays", SetThrottle},
    {"hli_trim", "pitch|yaw|roll N | reset", "Adds N of full deflection to the trim, or clears it", Trim},
    {"hli_center_stick", "", "Centres the virtual stick of hli_mouse stick", CentreMouseStick},
    {"hli_gyro_calibrate", "", "Takes the gyro's zero afresh, once the gamepad has lain still for a second",
     CalibrateGyro},
    {"hli_lookat", "X Y Z", "Aims at a point, by the shortest turn that the mode allows", TakeVector<&Client::LookAt>},
    {"hli_surface", "NX NY NZ", "Reports the surface underfoot, for wall mode", TakeVector<&Client::ReportSurface>},
    {"hli_cam_zoom", "N", "Adds N to hli_cam_distance, within its range", Zoom},
    {"hli_record", "NAME", "Records to NAME.replay in the mod's folder", Record},
    {"hli_stop", "", "Ends the recording", StopRecording},
    {"hli_restore", "FIELD NUMBER...", "Only in a replay: sets a part of the input state, as recordings do", Restore,
     true},
    {"impulse", "N", "Sends an impulse with the next command", Impulse},
    {"force_centerview", "", "Levels the pitch", CentreView},
    {"joyadvancedupdate", "", "Applies joyadvanced and joyadvaxis*", UpdateStockAxes},
};

const ConsoleCommand* FindCommand(std::string_view name) {
    for (const ConsoleCommand& command : kCommands) {
        if (SameIgnoringCase(command.name, name))
            return &command;
    }
    return nullptr;
}

// Keys come many times a second, so this does not allocate.
// Returns the name of the command that has acted.
ShortText RunButtonCommand(Client& self, const char* name) {
    const bool isDown = name[0] == '+';
    const KeyNumber key = ParseKeyNumber(self.engine->argument(1));
    if (const ButtonCommand* command = FindButtonCommand(name)) {
        self.cvars.Refresh();
        return ShortText() << name[0] << self.ChangeButton(*command, isDown, key).name;
    }
    if (AddedButton* added = addedButtons.Find(name)) {
        added->state.Change(isDown, key);
        if (self.hooks.on_button)
            self.hooks.on_button(added->Name(), added->bits, isDown);
    }
    return ShortText() << name;
}

// The engine calls a command with no context, but with its name as the first argument.
void RunCommand() {
    WithClient([](Client& self) {
        const char* name = self.engine->argument(0);
        self.Wake();
        ShortText acted;
        if (WithoutSign(name) != name) {
            acted = RunButtonCommand(self, name);
            name = acted.CString();
        } else if (const ConsoleCommand* command = FindCommand(name)) {
            const std::string problem = command->run(self, self.engine.Arguments());
            if (!problem.empty())
                self.engine.PrintError(command->name + (": " + problem) + "\nusage: " + command->name + ' ' +
                                       command->arguments);
        }
        if (self.hooks.on_command)
            self.hooks.on_command(name);
    });
}

}  // namespace

std::vector<ConsoleCommand> ConsoleCommands() { return {std::begin(kCommands), std::end(kCommands)}; }

bool IsOurCommand(std::string_view name) {
    return WithoutSign(name) != name ? FindButtonCommand(name) != nullptr : FindCommand(name) != nullptr;
}

void RegisterCommands(const Engine& engine, const ModsInput* modsInput) {
    // GoldSrc keeps the pointer to each name.
    static std::array<std::array<char, 24>, 2 * std::size(kButtonCommands)> signedNames;
    auto name = signedNames.begin();
    for (const ButtonCommand& command : kButtonCommands) {
        for (const char sign : {'+', '-'}) {
            std::snprintf(name->data(), name->size(), "%c%s", sign, command.name);
            engine->addCommand(name++->data(), RunCommand);
        }
    }
    for (const ConsoleCommand& command : kCommands) {
        const bool isMods = modsInput && modsInput->hasCommand(command.name);
        if (!isMods && (!command.isForHost || engine.HasParm(kHostParm)))
            engine->addCommand(command.name, RunCommand);
    }
    for (const AddedButton& button : addedButtons)
        RegisterAddedButton(engine, button);
}

void RegisterAddedButton(const Engine& engine, const AddedButton& button) {
    engine->addCommand(button.pressName.data(), RunCommand);
    engine->addCommand(button.releaseName.data(), RunCommand);
}

}  // namespace hli
