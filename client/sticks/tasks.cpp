#include "client/sticks/tasks.h"

#include <utility>

#include "client/core/control_structs.h"
#include "common/abi/keys.h"
#include "common/sticks/edits.h"

namespace hli {

void Tasks::LearnAxis(const AxisLesson& lesson) {
    sticks_.Poll();
    guide_.LearnAxis(lesson, path_.sticks.Devices());
    Begin();
}

std::string Tasks::LearnPress(const std::string& command, const Condition& condition) {
    if (std::string problem = Bindings().Bind({"hli_button", "any", "0", command}); !problem.empty())
        return problem;
    sticks_.Poll();
    guide_.LearnPress(command, condition, path_.sticks.Devices());
    Begin();
    return {};
}

std::string Tasks::Calibrate(const DevicePattern& device) {
    sticks_.Poll();
    const int slot = path_.sticks.Devices().Find(device);
    if (slot == DeviceSet::kNone)
        return device.Quoted() + " is not plugged in; hli_devices lists what is";
    guide_.Calibrate(slot, path_.sticks.Devices());
    Begin();
    return {};
}

std::string Tasks::SetUp() {
    sticks_.Poll();
    if (!path_.sticks.Devices().HasControls())
        return "no stick or gamepad is plugged in";
    guide_.SetUp(path_.sticks.Devices());
    Begin();
    return {};
}

void Tasks::Begin() {
    isSaveQueued_ = false;
    printed_ = {};
    sticks_.RestForTask(guide_.Running() != Guide::Task::Learn, !guide_.WaitsForAxis());
    PrintPrompt();
    if (guide_.Running() == Guide::Task::Learn)
        engine_.Print("do so within " + std::to_string(Guide::kLearningSeconds) + " seconds");
    else if (!sticks_.HasFocus())
        engine_.Print("close the console, and follow the prompts on the screen");
}

void Tasks::PrintPrompt() {
    const std::string_view prompt = guide_.Prompt();
    if (prompt == printed_.data())
        return;
    printed_[prompt.copy(printed_.data(), printed_.size() - 1)] = '\0';
    engine_.Print(prompt);
}

void Tasks::FollowNow(double seconds) {
    if (!IsRunning()) {
        if (!guide_.Reconsider(path_.sticks.Devices(), seconds))
            return;
        isSaveQueued_ = false;
    }
    guide_.Follow(path_.sticks.Devices(), seconds);
    PrintPrompt();
    if (guide_.State() == Guide::Progress::Cancelled)
        Cancel();
    else if (guide_.State() == Guide::Progress::TimedOut)
        End(guide_.WaitsForAxis() ? "no axis moved, so nothing was bound"
                                  : "nothing was pressed, so nothing was bound");
    // As a command, so that the file is written outside the frame.
    else if (guide_.State() == Guide::Progress::Finished && !std::exchange(isSaveQueued_, true))
        engine_->clientCommand("hli_setup next\n");
}

void Tasks::Next() {
    sticks_.Poll();
    guide_.Follow(path_.sticks.Devices(), 0);
    guide_.Next(path_.sticks.Devices());
    if (IsRunning() && guide_.State() == Guide::Progress::Finished)
        Save();
}

void Tasks::Back() { guide_.Back(); }

bool Tasks::TakesKey(int key) {
    const bool hasSteps = guide_.Running() != Guide::Task::Learn;
    const bool goesOn = hasSteps && (key == kKeyEnter || key == kKeyPadEnter || key == kKeyMouse1);
    const bool goesBack = hasSteps && (key == kKeyBackspace || key == kKeyMouse1 + 1);
    if (!IsRunning() || !(goesOn || goesBack || key == kKeyEscape))
        return false;
    if (goesOn)
        Next();
    else if (goesBack)
        Back();
    else
        Cancel();
    return true;
}

void Tasks::Save() {
    const Guide::Task task = guide_.Running();
    const std::string problem =
        editor_.Edit([&](Bindings& bindings) { return guide_.Apply(bindings, path_.sticks); }, Author::Program);
    if (!problem.empty())
        return End(problem + ", so nothing was changed");

    const Bindings& bound = path_.sticks.Bound();
    if (task == Guide::Task::Learn) {
        const bool isAxis = guide_.WaitsForAxis();
        const hli_binding learned = isAxis ? StructOf(bound.axes.back(), path_.sticks.Devices())
                                           : StructOf(bound.presses.back(), path_.sticks.Devices());
        engine_.Announce(HLI_EVENT_LEARNED, isAxis ? bound.axes.back().Line() : bound.presses.back().Line(),
                         "hlinput: learned: ", &learned);
    }
    if (task == Guide::Task::SetUp)
        engine_->setCvarValue(InfoOf(Setting::Mode).name, HLI_MODE_FLIGHT);
    End(task == Guide::Task::Learn   ? ""
        : task == Guide::Task::SetUp ? "the controls are saved, and you are in flight mode"
                                     : "the calibration is saved");
}

void Tasks::End(std::string_view outcome) {
    if (!IsRunning())
        return;
    guide_.Stop();
    outcome_ = ShortText() << (outcome.empty() ? "it is bound" : outcome);
    sticks_.RestForTask(false, false);
    engine_.Announce(HLI_EVENT_TASK_ENDED, outcome);
}

}  // namespace hli
