// The pages that give jobs to keys and buttons.
#include "common/abi/key_names.h"
#include "common/menu/pages.h"
#include "common/sticks/edits.h"
#include "common/sticks/presses.h"

namespace hli {
namespace {

// The set-up asks for the jobs up to the three modes.
constexpr int kStepsOfSetUp = 8;

MenuRow RowOfPress(std::string_view command, const Control& control, const Condition& condition, int slot,
                   const DeviceSet& devices, bool isGamepad) {
    MenuRow row(NameOfCommand(command), NameOfControl(control, isGamepad).View());
    row.hint << command << ", " << NameOfCondition(condition) << ", on ";
    return row.Lit(slot != DeviceSet::kNone && IsDown(devices[slot], control));
}

}  // namespace

void Pages::Keys(MenuRows& rows) {
    rows.title << "Keys";
    for (std::size_t job = 0; job < kKeyJobs; ++job) {
        const When when = kJobs[job].when;
        const bool flight =
            when == When::Always ? game_.Path().State().look.mode == Mode::Flight : when == When::Flight;
        const ShortText key = game_.KeyFor(kJobs[job].command, flight);
        rows.Action({kJobs[job].name, key.View().empty() ? "-" : key.View(), "Choose this, and then press a key."},
                    [this, job] {
                        AskForKey(job, -1);
                        return std::string();
                    });
    }
    Link(rows, {"Another job...", {}, "Gives any command to a key."}, &Pages::NewJob);
    for (const KeyBinding& binding : TheSticks().Bound().keys) {
        MenuRow row((ShortText() << "Free " << NameOfKey(binding.key).View()).View(), NameOfCommand(binding.command));
        row.hint << "It has this job " << NameOfCondition({binding.when}) << ". Freeing gives it back to the game.";
        rows.Action(row, [this, key = binding.key, when = binding.when] {
            return game_.Edit([&](Bindings& bindings) {
                EraseIf(bindings.keys, [&](const KeyBinding& other) { return other.key == key && other.when == when; });
                return std::string();
            });
        });
    }
    BackRow(rows);
}

void Pages::AskForKey(std::size_t job, int stepOfSetUp) {
    keyQuestion = {kJobs[job].command, kJobs[job].when, true, stepOfSetUp};
}

void Pages::SetUpKeys() {
    Close();
    Open();
    Go(&Pages::Keys);
    AskForKey(0, 0);
}

std::string Pages::AnswerKey(std::optional<int> key) {
    const KeyQuestion question = *std::exchange(keyQuestion, std::nullopt);
    const auto bind = [&](Bindings& bindings) {
        if (question.replaces)
            EraseIf(bindings.keys, [&](const KeyBinding& other) { return other.command == question.command; });
        Words words{"hli_key", std::string(NameOfKey(*key).View()), question.command};
        if (question.when != When::Always)
            words.insert(words.end(), {"mode", question.when == When::Flight ? "flight" : "foot"});
        return bindings.Bind(words);
    };
    std::string problem = key ? game_.Edit(bind) : "";
    if (key && problem.empty())
        news = ShortText() << NameOfKey(*key).View() << " now has the job: " << NameOfCommand(question.command);

    const int next = question.stepOfSetUp + (problem.empty() ? 1 : 0);
    if (question.stepOfSetUp >= 0 && next < kStepsOfSetUp) {
        AskForKey(static_cast<std::size_t>(next), next);
    } else if (question.stepOfSetUp >= 0) {
        game_.Set(Setting::Mode, HLI_MODE_FLIGHT);
        Close();
    }
    return problem;
}

void Pages::Buttons(MenuRows& rows) {
    rows.title << "Buttons";
    Link(rows, {"Give a job...", {}, "To a button, a hat, a part of an axis or a key."}, &Pages::NewJob);
    rows.Note(PressedRow());
    for (const PressBinding& binding : TheSticks().Bound().presses) {
        MenuRow row = RowOfPress(binding.command, binding.control, binding.condition, Devices().Find(binding.device),
                                 Devices(), IsGamepad(binding.device, Devices()));
        row.hint << NameOfDevice(binding.device, Devices()).View();
        rows.Action(row, [this, &binding] {
            press_ = savedPress_ = binding;
            command_ = binding.command;
            return Go(&Pages::Press);
        });
    }
    for (const PressRoute& route : TheSticks().Wired(true, false).presses) {
        if (!route.isBuiltIn)
            continue;
        MenuRow row = RowOfPress(route.command, route.control, route.condition, route.slot, Devices(), false);
        row.hint << Devices()[route.slot].info.name << ". Built in: a job that you give it takes its place.";
        rows.Note(row);
    }
    BackRow(rows);
}

void Pages::JobRows(MenuRows& rows) {
    rows.Cycle({"Job", NameOfCommand(command_), command_}, static_cast<int>(std::size(kJobs)), FindJob(command_),
               [this](int job) {
                   command_ = kJobs[job].command;
                   return std::string();
               });
    rows.Action({"Type a command...", {}, "Any console command can be a job."}, [this] {
        textQuestion = {"Type the command", &Pages::command_, {}};
        return std::string();
    });
}

void Pages::NewJob(MenuRows& rows) {
    rows.title << "Give a job";
    JobRows(rows);
    ConditionRows(rows, condition_);
    rows.Action({"To a key..."}, [this] {
        if (!condition_.shift)
            keyQuestion = {command_, condition_.when};
        return condition_.shift ? "a key cannot have a job with shift" : std::string();
    });
    rows.Action({"To a button or hat..."}, [this] { return game_.LearnPress(command_, condition_); });
    Link(rows, {"To a part of an axis...", {}, "The job is held while the axis is there. It makes a trigger fire."},
         &Pages::NewZone);
    BackRow(rows);
}

void Pages::NewZone(MenuRows& rows) {
    rows.title << "Which axis?";
    for (const int slot : Devices()) {
        const Device& device = Devices()[slot];
        for (int axis = 0; axis < device.info.axisCount && device.IsPresent(); ++axis) {
            MenuRow row(NameOfAxis(axis, device.info.IsGamepad()).View(), {}, device.info.name);
            rows.Action(row.WithDeflection(device.Position(axis)), [this, slot, axis] {
                const PressBinding zone{
                    Devices().PatternFor(slot), {Control::Kind::Zone, axis, 0, 0.5F, 1}, command_, condition_};
                news = ShortText() << "It is on the page of buttons, where you can move its ends.";
                return EditAndLeave([&](Bindings& bindings) { return PutPress(bindings, zone, nullptr, TheSticks()); });
            });
        }
    }
    BackRow(rows);
}

void Pages::Press(MenuRows& rows) {
    rows.title << NameOfControl(press_.control, IsGamepad(press_.device, Devices())).View() << ", "
               << NameOfDevice(press_.device, Devices()).View();
    JobRows(rows);
    ConditionRows(rows, press_.condition);
    if (press_.control.kind == Control::Kind::Zone) {
        for (const auto& [label, end] : {std::pair{"From", &Control::low}, std::pair{"To", &Control::high}}) {
            const float now = press_.control.*end;
            rows.Slider({label, (ShortText() << std::round(now * 100.0) << '%').View()}, {-1, 1, 0.05}, now, now,
                        [this, changed = end](double value) {
                            Control& zone = press_.control;
                            zone.*changed = static_cast<float>(value);
                            zone.low = std::min(zone.low, zone.*changed);
                            zone.high = std::max(zone.high, zone.*changed);
                            return std::string();
                        });
        }
    }
    rows.Action({"Remove"}, [this] {
        return EditAndLeave([&](Bindings& bindings) { return RemovePress(bindings, savedPress_, TheSticks()); });
    });
    BackRow(rows);
}

}  // namespace hli
