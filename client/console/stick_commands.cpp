#include "client/console/stick_commands.h"

#include "common/sticks/arguments.h"
#include "common/sticks/edits.h"
#include "common/sticks/report.h"

namespace hli {

std::string SetUpSticks(Client& self, const Words& words) {
    if (words.size() == 1)
        return self.ui.SetUp();
    Arguments arguments(words);
    const int answer = arguments.Choice("the answer", "next|back|cancel");
    if (!arguments.Problem().empty())
        return arguments.Problem();
    constexpr std::array kAnswers{&Tasks::Next, &Tasks::Back, &Tasks::Cancel};
    (self.tasks.*kAnswers[static_cast<std::size_t>(answer)])();
    return {};
}

std::string ListSticks(Client& self, const Words&) {
    self.sticks.Poll();
    self.engine.Print(Report(self.path.sticks));
    return {};
}

std::string LearnControl(Client& self, const Words& words) {
    Arguments arguments(words);
    const bool isPress = arguments.Skip("button");
    const std::string command = isPress ? arguments.Command() : "";
    const Action action = isPress ? Action{} : arguments.TakeAction();
    Condition condition;
    bool isOtherWay = false;
    do {
        isOtherWay = (!isPress && arguments.Skip("invert")) || isOtherWay;
    } while (arguments.TakeCondition(condition));
    if (!arguments.Problem().empty())
        return arguments.Problem();
    if (isPress)
        return self.tasks.LearnPress(command, condition);
    self.tasks.LearnAxis({action, condition.when == When::Always ? std::nullopt : std::optional(condition.when),
                          condition.shift, isOtherWay});
    return {};
}

std::string TuneAxis(Client& self, const Words& words) {
    self.cvars.Refresh();
    const bool flies = self.path.settings.Choice<Mode>(Setting::Mode) == Mode::Flight;
    return self.editor.Edit([&](Bindings& bindings) { return Tune(bindings, words, self.path.sticks, flies); },
                            Author::Console);
}

std::string BindControl(Client& self, const Words& words) {
    const Sticks& sticks = self.path.sticks;
    self.sticks.Poll();
    std::vector<int> withLayouts;
    std::copy_if(sticks.Devices().begin(), sticks.Devices().end(), std::back_inserter(withLayouts),
                 [&](int slot) { return sticks.UsesLayout(slot); });

    std::string problem =
        self.editor.Edit([&](Bindings& bindings) { return bindings.Bind(words, &sticks.Devices()); }, Author::Console);
    for (const int slot : withLayouts) {
        if (!sticks.UsesLayout(slot) && SameIgnoringCase(words[0], "hli_axis"))
            self.engine.Print("this replaces the built-in layout of \"" + sticks.Devices()[slot].info.name +
                              "\", so bind its other axes too. hli_tune and hli_learn keep a layout");
    }
    return problem;
}

std::string CalibrateDevice(Client& self, const Words& words) {
    Arguments arguments(words);
    const DevicePattern device = arguments.Device();
    if (arguments.AreLeft())
        return BindControl(self, words);
    return arguments.Problem().empty() ? self.tasks.Calibrate(device) : arguments.Problem();
}

std::string UnbindControls(Client& self, const Words& words) {
    const Sticks& sticks = self.path.sticks;
    const std::string before = sticks.Bound().Lines();
    std::string problem =
        self.editor.Edit([&](Bindings& bindings) { return bindings.Unbind(words, sticks.Devices()); }, Author::Console);
    const bool isAll = words.size() == 2 && SameIgnoringCase(words[1], "all");
    const bool hasChanged = sticks.Bound().Lines() != before;
    if (problem.empty() && words.size() == 2 && !isAll && !hasChanged)
        self.engine.Print("nothing is bound to \"" + words[1] + "\"; hli_devices lists the bindings");
    if (isAll && hasChanged && !self.engine.HasParm(kNoSaveParm))
        self.engine.Print("all bindings are gone; hli_recover brings them back");
    return problem;
}

std::string SwapSticks(Client& self, const Words& words) {
    return self.editor.Edit([&](Bindings& bindings) { return bindings.SwapTwins(words, self.path.sticks.Devices()); },
                            Author::Console);
}

std::string UseProfile(Client& self, const Words& words) {
    enum { kSave, kLoad, kList };
    Arguments arguments(words);
    const int verb = arguments.Choice("the first word", "save|load|list");
    std::string name(verb == kList ? "" : arguments.Word("NAME"));
    if (!arguments.Problem().empty())
        return arguments.Problem();
    if (const std::size_t dot = name.rfind('.'); dot != name.npos && SameIgnoringCase(name.substr(dot), ".cfg"))
        name.erase(dot);
    self.cvars.Refresh();
    if (verb != kList)
        return verb == kSave ? self.editor.SaveProfile(name, Author::Console)
                             : self.editor.LoadProfile(name, Author::Console);
    std::string text = "the profiles are";
    for (const std::string& profile : self.editor.ProfileNames())
        text += '\n' + profile;
    self.engine.Print(text);
    return {};
}

std::string RecoverControls(Client& self, const Words& words) {
    constexpr int kHighest = 1'000'000'000;
    Arguments arguments(words);
    const auto number = arguments.AreLeft() ? std::optional(arguments.Integer("N", 1, kHighest)) : std::nullopt;
    return arguments.Problem().empty() ? self.editor.Recover(number, Author::Console) : arguments.Problem();
}

}  // namespace hli
