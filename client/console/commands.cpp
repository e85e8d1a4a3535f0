#include "client/console/commands.h"

#include "client/sticks/saved_bindings.h"
#include "common/sticks/report.h"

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

std::string ChangeBindings(Client& self, const std::function<std::string(Bindings&)>& change) {
    self.sticks.Poll(self.mouse.HasFocus());
    Bindings bindings = self.path.sticks.Bound();
    std::string problem = change(bindings);
    if (problem.empty()) {
        self.SetBindings(std::move(bindings));
        ChangeSavedBindings(self.engine, change);
    }
    return problem;
}

std::string Bind(Client& self, const Words& words) {
    return ChangeBindings(self, [&](Bindings& bindings) { return bindings.Bind(words); });
}

std::string Unbind(Client& self, const Words& words) {
    const std::string before = self.path.sticks.Bound().Lines();
    std::string problem =
        ChangeBindings(self, [&](Bindings& bindings) { return bindings.Unbind(words, self.path.sticks.Devices()); });
    const bool namesOneThing = words.size() == 2 && !SameIgnoringCase(words[1], "all");
    if (problem.empty() && namesOneThing && self.path.sticks.Bound().Lines() == before)
        self.engine.Print("nothing is bound to \"" + words[1] + "\"; hli_devices lists the bindings");
    return problem;
}

std::string Swap(Client& self, const Words& words) {
    return ChangeBindings(self,
                          [&](Bindings& bindings) { return bindings.SwapTwins(words, self.path.sticks.Devices()); });
}

std::string Learn(Client& self, const Words& words) {
    const int action = words.size() == 2 ? FindChoice(kActionNames, words[1]) : -1;
    if (action < 0)
        return "ACTION is one of " + std::string(kActionNames);
    self.sticks.Learn(static_cast<Action>(action));
    return {};
}

std::string ListDevices(Client& self, const Words&) {
    self.sticks.Poll(self.mouse.HasFocus());
    self.engine.Print(Report(self.path.sticks));
    return {};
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
    std::string problem = self.link.guess.Restore(words) ? "" : SetField(self.path.state, words);
    self.PublishButtons();
    return problem;
}

std::string Impulse(Client& self, const Words& words) {
    if (words.size() > 1 && !ParseNumber(words[1]))
        return '"' + words[1] + "\" is not a number";
    self.path.state.impulse = words.size() > 1 ? LeadingInteger(words[1]) : 0;
    return {};
}

std::string CentreView(Client& self, const Words&) {
    if (const Look& look = self.path.state.look; look.mode != Mode::Flight && !look.IsUpright()) {
        self.path.state.centresPitch = true;
        return {};
    }
    // At once, as in stock, so that angles which the engine sets before the next frame are kept.
    FloatAngles angles{};
    self.engine->getViewAngles(angles.data());
    angles[0] = 0;
    self.engine->setViewAngles(angles.data());
    return {};
}

std::string UpdateStockAxes(Client& self, const Words&) {
    self.path.state.stockAxes.Update(self.path.settings);
    const SettingInfo& info = InfoOf(Setting::JoyName);
    const char* name = self.engine->getCvarString(info.name);
    if (self.path.settings.IsOn(Setting::JoyAdvanced) && name && std::string_view(name) != info.defaultText)
        self.engine.Print(std::string(name) + " configured");
    return {};
}

constexpr ConsoleCommand kCommands[] = {
    {"hli_axis", "ACTION DEVICE AXIS [invert] [deadzone N] [curve N] [scale N]", "Binds an axis", Bind},
    {"hli_button", "DEVICE BUTTON \"command\"", "Binds a button", Bind},
    {"hli_hat", "DEVICE HAT up|down|left|right \"command\"", "Binds one direction of a hat", Bind},
    {"hli_unbind", "all | ACTION [DEVICE] | DEVICE [axis|button|hat N]", "Removes bindings", Unbind},
    {"hli_swap", "DEVICE", "Swaps the bindings of DEVICE and DEVICE#2, or of the number given", Swap},
    {"hli_learn", "ACTION", "Binds the axis that moves next", Learn},
    {"hli_devices", "", "Lists the devices, their live values and the bindings in force", ListDevices},
    {"hli_lookat", "X Y Z", "Aims at a point, by the shortest turn that the mode allows", TakeVector<&Client::LookAt>},
    {"hli_surface", "NX NY NZ", "Reports the surface underfoot, for wall mode", TakeVector<&Client::ReportSurface>},
    {"hli_cam_zoom", "N", "Adds N to hli_cam_distance, within its range", Zoom},
    {"hli_record", "NAME", "Records to NAME.replay in the mod's folder", Record},
    {"hli_stop", "", "Ends the recording", StopRecording},
    {"hli_restore", "FIELD NUMBER...", "Sets a part of the input state; recordings start with these", Restore},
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
void RunButtonCommand(Client& self, const char* name) {
    const bool isDown = name[0] == '+';
    const KeyNumber key = ParseKeyNumber(self.engine->argument(1));
    if (const ButtonCommand* command = FindButtonCommand(name)) {
        self.ChangeButton(*command, isDown, key);
    } else if (AddedButton* added = addedButtons.Find(name)) {
        added->state.Change(isDown, key);
        if (self.hooks.on_button)
            self.hooks.on_button(added->Name(), added->bits, isDown);
    }
}

// The engine calls a command with no context, but with its name as the first argument.
void RunCommand() {
    WithClient([](Client& self) {
        const char* name = self.engine->argument(0);
        if (WithoutSign(name) != name) {
            RunButtonCommand(self, name);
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

void RegisterCommands(const Engine& engine) {
    // GoldSrc keeps the pointer to each name.
    static std::array<std::array<char, 16>, 2 * std::size(kButtonCommands)> signedNames;
    auto name = signedNames.begin();
    for (const ButtonCommand& command : kButtonCommands) {
        for (const char sign : {'+', '-'}) {
            std::snprintf(name->data(), name->size(), "%c%s", sign, command.name);
            engine->addCommand(name++->data(), RunCommand);
        }
    }
    for (const ConsoleCommand& command : kCommands)
        engine->addCommand(command.name, RunCommand);
    for (const AddedButton& button : addedButtons)
        RegisterAddedButton(engine, button);
}

void RegisterAddedButton(const Engine& engine, const AddedButton& button) {
    engine->addCommand(button.pressName.data(), RunCommand);
    engine->addCommand(button.releaseName.data(), RunCommand);
}

}  // namespace hli
