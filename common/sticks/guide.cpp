#include "common/sticks/guide.h"

#include <algorithm>
#include <cstdio>

#include "common/sticks/action_table.h"
#include "common/sticks/edits.h"
#include "common/sticks/layouts.h"

namespace hli {

namespace {

constexpr int kLowest = -32768;
constexpr int kHighest = 32767;
constexpr int kNearEnd = Device::kNearEnd;
constexpr int kNearRest = 4000;
constexpr int kDeliberateMove = Watcher::kDeliberateMove;

bool RestsAtAnEnd(const Calibration& travel) { return std::abs(travel.centre) > kNearEnd; }
bool WentDown(const Calibration& travel) { return travel.centre - travel.min > kDeliberateMove; }
bool WentUp(const Calibration& travel) { return travel.max - travel.centre > kDeliberateMove; }

// A way that the axis was not moved keeps the device's own end, unless it rests there.
Calibration EndsOf(const Calibration& travel, bool isLever, bool wasSwept) {
    if (isLever)
        return {travel.min, (travel.min + travel.max) / 2, travel.max};
    const int min = wasSwept && WentDown(travel) ? travel.min : travel.centre < -kNearEnd ? travel.centre : kLowest;
    const int max = wasSwept && WentUp(travel) ? travel.max : travel.centre > kNearEnd ? travel.centre : kHighest;
    return {min, travel.centre, max};
}

}  // namespace

void Guide::LearnAxis(const AxisLesson& lesson, const DeviceSet& devices) {
    Start(Task::Learn, {{Step::Kind::Axis, InfoOf(lesson.action).label, lesson.action, {}, {}, lesson.isOtherWay}},
          devices);
    when_ = lesson.when;
    shift_ = lesson.shift;
}

void Guide::LearnPress(const std::string& command, const Condition& condition, const DeviceSet& devices) {
    Start(Task::Learn, {{Step::Kind::Press, "that job", {}, command}}, devices);
    when_ = condition.when;
    shift_ = condition.shift;
}

void Guide::Calibrate(int slot, const DeviceSet& devices) {
    Start(Task::Calibrate, {{Step::Kind::Rest}, {Step::Kind::Sweep}}, devices);
    calibrated_ = slot;
}

void Guide::SetUp(const DeviceSet& devices) {
    std::vector<Step> steps{{Step::Kind::Rest}};
    constexpr std::array kAsked{Action::Pitch,   Action::Roll, Action::Yaw, Action::Throttle,
                                Action::Forward, Action::Side, Action::Up};
    for (const Action action : kAsked)
        steps.push_back({Step::Kind::Axis, InfoOf(action).label, action});
    steps.insert(
        steps.end(),
        {{Step::Kind::Press, "fire", {}, "+attack"},
         {Step::Kind::Press, "secondary fire", {}, "+attack2"},
         {Step::Kind::Press, "boost", {}, "+hli_boost"},
         {Step::Kind::Press, "changing between flying and walking", {}, "hli_mode flight", "hli_mode standard"}});
    for (const Action action : kAsked)
        steps.push_back({Step::Kind::Axis, InfoOf(action).label, action, {}, {}, true});
    steps.push_back({Step::Kind::Confirm});
    Start(Task::SetUp, std::move(steps), devices);
    when_ = When::Flight;
    shift_ = false;
}

void Guide::Start(Task task, std::vector<Step> steps, const DeviceSet& devices) {
    task_ = task;
    progress_ = Progress::Asking;
    steps_ = std::move(steps);
    secondsOfDoubt_ = 0;
    hasGamepad_ = std::any_of(devices.begin(), devices.end(),
                              [&](int slot) { return devices[slot].IsPresent() && devices[slot].info.IsGamepad(); });
    watcher_.Rest(devices);
    GoTo(0);
}

// The set-up ends by offering the other way of each action that has got only a pedal or a trigger.
bool Guide::IsAsked(std::size_t step) const {
    return !IsOffer(steps_[step]) || std::any_of(steps_.begin(), steps_.end(), [&](const Step& first) {
        return first.action == steps_[step].action && first.action != Action::Throttle && !first.isOtherWay &&
               first.slot != DeviceSet::kNone && first.isOneSided;
    });
}

void Guide::GoTo(std::size_t step) {
    waited_ = 0;
    while (step < steps_.size() && !IsAsked(step))
        ++step;
    if (step == steps_.size()) {
        progress_ = Progress::Finished;
        return;
    }
    step_ = step;
    steps_[step].slot = DeviceSet::kNone;
    steps_[step].axis = -1;
    steps_[step].travel = {};
    WritePrompt();
}

void Guide::Next(const DeviceSet& devices) {
    if (task_ == Task::None || task_ == Task::Learn || progress_ != Progress::Asking)
        return;
    if (steps_[step_].kind == Step::Kind::Rest)
        watcher_.Rest(devices);
    GoTo(IsOffer(steps_[step_]) && steps_[step_].slot == DeviceSet::kNone ? steps_.size() : step_ + 1);
}

void Guide::Back() {
    if (task_ == Task::None || progress_ != Progress::Asking)
        return;
    Step& step = steps_[step_];
    const bool hasAnswer = step.slot != DeviceSet::kNone;
    if (step_ == 0 && !hasAnswer)
        progress_ = Progress::Cancelled;
    if (hasAnswer && step.axis >= 0)
        lastLearned_ = {{step.slot, step.axis}, step.travel.centre};
    std::size_t earlier = hasAnswer || step_ == 0 ? step_ : step_ - 1;
    while (!IsAsked(earlier))
        --earlier;
    GoTo(earlier);
}

void Guide::Follow(const DeviceSet& devices, double seconds) {
    if (task_ == Task::None || progress_ != Progress::Asking)
        return;
    const auto press = watcher_.Follow(devices);
    if (press && TakeGamepadsAnswer(*press, devices))
        return;
    Step& step = steps_[step_];
    if (step.kind == Step::Kind::Axis && step.slot == DeviceSet::kNone)
        FindAxis(step, devices);
    else if (step.kind == Step::Kind::Axis)
        FollowAxis(step, devices, seconds);
    else if (step.kind == Step::Kind::Press)
        FindPress(step, press, devices);
    else if (press && step.kind == Step::Kind::Sweep)
        Next(devices);

    if (task_ == Task::Learn && progress_ == Progress::Asking && (waited_ += seconds) > kLearningSeconds)
        progress_ = Progress::TimedOut;
}

// Start and Back are Enter and Backspace. So is A, unless a button is being asked for.
bool Guide::TakeGamepadsAnswer(const Watcher::Press& press, const DeviceSet& devices) {
    if (task_ == Task::Learn || !devices[press.slot].info.IsGamepad())
        return false;
    const int button = press.control.index;
    const bool goesOn = button == kPadStart || (button == kPadA && steps_[step_].kind != Step::Kind::Press);
    if (goesOn)
        Next(devices);
    else if (button == kPadBack)
        Back();
    return goesOn || button == kPadBack;
}

bool Guide::IsTaken(Watcher::Axis axis) const {
    return std::any_of(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(step_),
                       [&](const Step& step) { return step.slot == axis.slot && step.axis == axis.axis; });
}

// The player may only now be letting go of the axis that they showed last.
bool Guide::SpringsBack(Watcher::Axis axis, const DeviceSet& devices) {
    if (!lastLearned_ || !(lastLearned_->first == axis))
        return false;
    const int fromRest = devices[axis.slot].controls.Axis(axis.axis) - lastLearned_->second;
    const int fromRestAtStart = watcher_.Travel(axis).centre - lastLearned_->second;
    if (std::abs(fromRest) < kNearRest) {
        watcher_.RestAgain(devices, axis);
        lastLearned_.reset();
        return true;
    }
    const int outward = fromRestAtStart < 0 ? -fromRest : fromRest;
    return task_ == Task::SetUp || (outward > -kDeliberateMove && outward < std::abs(fromRestAtStart));
}

void Guide::FindAxis(Step& step, const DeviceSet& devices) {
    if (lastLearned_)
        SpringsBack(lastLearned_->first, devices);
    const auto moved = watcher_.Moved(devices, [&](Watcher::Axis axis) {
        const Device& device = devices[axis.slot];
        return IsTaken(axis) || (device.tracksHead[static_cast<std::size_t>(axis.axis)] && !TurnsHead(step.action)) ||
               (step.action == Action::Throttle && IsSprung(device.info, axis.axis)) || SpringsBack(axis, devices);
    });
    if (!moved)
        return;
    step.slot = moved->slot;
    step.axis = moved->axis;
    step.invert = (watcher_.Change(devices, *moved) * InfoOf(step.action).sign < 0) != step.isOtherWay;
    NoteTravel(step, devices);
    if (task_ != Task::Learn)
        return WritePrompt();
    lastLearned_ = {*moved, step.travel.centre};
    secondsOfDoubt_ = watcher_.HasLeapt(*moved) && step.action != Action::Throttle ? kLearningSeconds : 0;
    GoTo(step_ + 1);
}

// From an end there is only one way to go, whatever the first move seemed to be.
void Guide::NoteTravel(Step& step, const DeviceSet& devices) const {
    const bool restedAtAnEnd = RestsAtAnEnd(step.travel);
    step.travel = watcher_.Travel({step.slot, step.axis});
    step.isOneSided = RestsAtAnEnd(step.travel) || devices[step.slot].info.IsTrigger(step.axis);
    if (RestsAtAnEnd(step.travel))
        step.invert = (step.travel.centre * InfoOf(step.action).sign > 0) != step.isOtherWay;
    else if (restedAtAnEnd)
        step.invert = !step.invert;
}

bool Guide::Reconsider(const DeviceSet& devices, double seconds) {
    constexpr double kSecondsThatShowASpring = 0.1;
    Step& step = steps_.front();
    watcher_.Follow(devices);
    NoteTravel(step, devices);
    waited_ = devices[step.slot].HasSprungBack(step.axis) ? waited_ + seconds : 0;
    const bool isOver = step.isOneSided || waited_ > kSecondsThatShowASpring || !devices[step.slot].IsPresent();
    secondsOfDoubt_ = isOver ? 0 : secondsOfDoubt_ - seconds;
    if (step.isOneSided) {
        task_ = Task::Learn;
        lastLearned_.reset();
    }
    return step.isOneSided;
}

// The step is over when the axis has been to its stops and has come back.
void Guide::FollowAxis(Step& step, const DeviceSet& devices, double seconds) {
    constexpr double kSettlingSeconds = 0.4;
    NoteTravel(step, devices);
    const bool isLever = step.action == Action::Throttle;
    const bool goesOneWay = isLever || step.isOneSided;
    const int now = devices[step.slot].controls.Axis(step.axis);
    // A lever has no spring, and its driver may have reported the centre until it moved.
    const bool isBack = isLever ? std::abs(now - (step.invert ? step.travel.min : step.travel.max)) < kNearRest
                                : std::abs(now - step.travel.centre) < kNearRest;
    waited_ = isBack && (goesOneWay || (WentDown(step.travel) && WentUp(step.travel))) ? waited_ + seconds : 0;
    if (waited_ > kSettlingSeconds)
        GoTo(step_ + 1);
}

void Guide::FindPress(Step& step, const std::optional<Watcher::Press>& press, const DeviceSet& devices) {
    const auto trigger = watcher_.Moved(
        devices, [&](Watcher::Axis axis) { return IsTaken(axis) || !devices[axis.slot].info.IsTrigger(axis.axis); });
    const auto isUsed = [&](const Step& other) {
        return other.kind == Step::Kind::Press && other.slot == press->slot && other.control == press->control;
    };
    if (press && std::none_of(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(step_), isUsed)) {
        step.slot = press->slot;
        step.control = press->control;
    } else if (trigger) {
        step.slot = trigger->slot;
        step.axis = trigger->axis;
        step.control = {Control::Kind::Zone, trigger->axis, 0, 0.3F, 1};
    } else {
        return;
    }
    GoTo(step_ + 1);
}

void Guide::WritePrompt() {
    const Step& step = steps_[step_];
    const auto count = [this](std::size_t end) {
        return static_cast<int>(
            std::count_if(steps_.data(), steps_.data() + end, [](const Step& one) { return !one.isOtherWay; }));
    };
    const int start = task_ == Task::Learn ? 0
                                           : std::snprintf(prompt_.data(), prompt_.size(), "Step %d of %d. ",
                                                           count(step_) + 1, count(steps_.size()));
    const auto write = [&](const char* first, const char* second = "", const char* third = "") {
        std::snprintf(prompt_.data() + start, prompt_.size() - static_cast<std::size_t>(start), "%s%s%s", first, second,
                      third);
    };
    switch (step.kind) {
        case Step::Kind::Rest:
            return write("Let go of the stick and the pedals, pull the throttle back to idle, and press Enter.");
        case Step::Kind::Sweep:
            return write("Move every axis to both of its stops, let go, and then press Enter.");
        case Step::Kind::Axis:
            if (step.slot == DeviceSet::kNone && IsOffer(step))
                return write(
                    step.label,
                    " goes only one way. Press a second pedal or trigger for the other way, or Enter to save and fly.");
            if (step.slot == DeviceSet::kNone)
                return write(step.label, ": ",
                             step.isOtherWay ? InfoOf(step.action).opposite : InfoOf(step.action).movement);
            return write(step.label, step.action == Action::Throttle
                                         ? ": now all the way to full, and then back to idle."
                                         : ": now all the way to each stop, and then let go.");
        case Step::Kind::Press:
            return write("Press the button for ", step.label, ".");
        case Step::Kind::Confirm:
            return write("That is all. Press Enter to save it and fly.");
    }
}

const char* Guide::Keys() const {
    if (task_ == Task::Learn)
        return "Esc: cancel";
    const Step& step = steps_[step_];
    const bool skips = (step.kind == Step::Kind::Axis || step.kind == Step::Kind::Press) &&
                       step.slot == DeviceSet::kNone && !IsOffer(step);
    if (hasGamepad_)
        return skips ? "Enter, click or Start: skip. Backspace, right click or Back: go back. Esc: cancel."
                     : "Enter, click or Start: go on. Backspace, right click or Back: go back. Esc: cancel.";
    return skips ? "Enter or click: skip. Backspace or right click: go back. Esc: cancel."
                 : "Enter or click: go on. Backspace or right click: go back. Esc: cancel.";
}

std::string Guide::Apply(Bindings& bindings, const Sticks& sticks) const {
    for (const Step& step : steps_) {
        const bool hasAnswer = step.slot != DeviceSet::kNone;
        if (hasAnswer && !sticks.Devices()[step.slot].IsPresent())
            return '"' + sticks.Devices()[step.slot].info.name + "\" has been unplugged";
        std::string problem = step.kind == Step::Kind::Sweep  ? ApplySweep(bindings, sticks)
                              : !hasAnswer                    ? ""
                              : step.kind == Step::Kind::Axis ? ApplyAxis(step, bindings, sticks)
                                                              : ApplyPress(step, bindings, sticks);
        if (!problem.empty())
            return problem;
    }
    return {};
}

std::string Guide::ApplyAxis(const Step& step, Bindings& bindings, const Sticks& sticks) const {
    const Device& device = sticks.Devices()[step.slot];
    const DevicePattern pattern = sticks.Devices().PatternFor(step.slot);
    const bool isLever = step.action == Action::Throttle;
    const bool isTrigger = device.info.IsTrigger(step.axis);
    const bool wasSwept = task_ == Task::SetUp;
    const bool isPedal = !isLever && RestsAtAnEnd(step.travel);
    if (!isTrigger && (wasSwept || (isPedal && !device.CalibrationOf(step.axis).IsOneSided()))) {
        if (std::string problem =
                PutCalibration(bindings, {pattern, step.axis, EndsOf(step.travel, isLever, wasSwept)}, sticks);
            !problem.empty())
            return problem;
    }
    return PutLearnedAxis(bindings, {pattern, {step.action, step.axis, step.invert}, {When::Always, shift_}}, when_,
                          isPedal || isTrigger || IsOffer(step), sticks);
}

std::string Guide::ApplyPress(const Step& step, Bindings& bindings, const Sticks& sticks) const {
    const DevicePattern pattern = sticks.Devices().PatternFor(step.slot);
    // A gamepad has jobs on foot already.
    const bool isForEveryMode = task_ == Task::SetUp && !sticks.Devices()[step.slot].info.IsGamepad();
    PressBinding binding{
        pattern, step.control, step.command, {isForEveryMode ? When::Always : when_.value_or(When::Always), shift_}};
    if (step.commandInFlight.empty())
        return PutPress(bindings, binding, nullptr, sticks);
    binding.condition.when = When::Foot;
    const std::string problem = PutPress(bindings, binding, nullptr, sticks);
    return problem.empty()
               ? PutPress(bindings, {pattern, step.control, step.commandInFlight, {When::Flight}}, nullptr, sticks)
               : problem;
}

std::string Guide::ApplySweep(Bindings& bindings, const Sticks& sticks) const {
    const Device& device = sticks.Devices()[calibrated_];
    if (!device.IsPresent())
        return '"' + device.info.name + "\" has been unplugged";
    const std::vector<Route>& routes = sticks.Wired(true, false).axes;
    std::string problem = "no axis was moved";
    for (int axis = 0; axis < device.info.axisCount; ++axis) {
        const Calibration& travel = watcher_.Travel({calibrated_, axis});
        if (!WentDown(travel) && !WentUp(travel))
            continue;
        const bool isLever = std::any_of(routes.begin(), routes.end(), [&](const Route& route) {
            return route.slot == calibrated_ && route.use.axis == axis && route.use.action == Action::Throttle;
        });
        // Every axis was to go to both stops, so one that went only one way rests at the other.
        const Calibration ends{WentDown(travel) ? travel.min : travel.centre, travel.centre,
                               WentUp(travel) ? travel.max : travel.centre};
        problem = PutCalibration(
            bindings, {sticks.Devices().PatternFor(calibrated_), axis, isLever ? EndsOf(travel, true, true) : ends},
            sticks);
        if (!problem.empty())
            break;
    }
    return problem;
}

}  // namespace hli
