// hli_learn, hli_calibrate and hli_setup: asks the player to move things, and makes bindings of the answers.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "common/sticks/sticks.h"
#include "common/sticks/watcher.h"

namespace hli {

struct AxisLesson {
    Action action = Action::Pitch;
    std::optional<When> when{};
    bool shift = false;
    bool isOtherWay = false;  // the player shows the opposite movement, as with the second of two pedals
};

// Starting allocates, and following the player does not. Nothing changes until Apply.
class Guide {
public:
    enum class Task { None, Learn, Calibrate, SetUp };
    enum class Progress { Asking, Finished, TimedOut, Cancelled };
    static constexpr int kLearningSeconds = 10;

    void LearnAxis(const AxisLesson& lesson, const DeviceSet& devices);
    void LearnPress(const std::string& command, const Condition& condition, const DeviceSet& devices);
    void Calibrate(int slot, const DeviceSet& devices);
    void SetUp(const DeviceSet& devices);
    void Stop() { task_ = Task::None; }

    // An axis that was learned from its first report may yet turn out to be a pedal that rests there. Reconsider then
    // returns true, with the task running and finished again.
    bool IsInDoubt() const { return secondsOfDoubt_ > 0; }
    bool Reconsider(const DeviceSet& devices, double seconds);

    Task Running() const { return task_; }
    Progress State() const { return progress_; }
    bool WaitsForAxis() const { return task_ == Task::Learn && steps_.front().kind == Step::Kind::Axis; }
    // Such as "Step 2 of 12. Pitch: pull back, for nose up", and the keys that answer it.
    const char* Prompt() const { return prompt_.data(); }
    const char* Keys() const;

    void Follow(const DeviceSet& devices, double seconds);
    // Skips the step, or ends one that has its answer.
    void Next(const DeviceSet& devices);
    // At the first step, it cancels.
    void Back();

    // Once it has finished. Returns what is wrong, if anything.
    std::string Apply(Bindings& bindings, const Sticks& sticks) const;

private:
    struct Step {
        enum class Kind { Rest, Sweep, Axis, Press, Confirm };

        Kind kind;
        const char* label = "";
        Action action = Action::Pitch;
        std::string command{};
        std::string commandInFlight{};  // if it differs
        bool isOtherWay = false;

        // The answer.
        int slot = DeviceSet::kNone;
        int axis = -1;
        Control control{};
        bool invert = false;
        Calibration travel{};
        bool isOneSided = false;
    };

    void Start(Task task, std::vector<Step> steps, const DeviceSet& devices);
    void GoTo(std::size_t step);
    bool IsOffer(const Step& step) const { return task_ == Task::SetUp && step.isOtherWay; }
    bool IsAsked(std::size_t step) const;
    void NoteTravel(Step& step, const DeviceSet& devices) const;
    bool TakeGamepadsAnswer(const Watcher::Press& press, const DeviceSet& devices);
    void FindAxis(Step& step, const DeviceSet& devices);
    void FollowAxis(Step& step, const DeviceSet& devices, double seconds);
    void FindPress(Step& step, const std::optional<Watcher::Press>& press, const DeviceSet& devices);
    bool IsTaken(Watcher::Axis axis) const;
    bool SpringsBack(Watcher::Axis axis, const DeviceSet& devices);
    void WritePrompt();
    std::string ApplyAxis(const Step& step, Bindings& bindings, const Sticks& sticks) const;
    std::string ApplyPress(const Step& step, Bindings& bindings, const Sticks& sticks) const;
    std::string ApplySweep(Bindings& bindings, const Sticks& sticks) const;

    Task task_ = Task::None;
    Progress progress_ = Progress::Asking;
    std::vector<Step> steps_;
    std::size_t step_ = 0;
    std::optional<When> when_;
    bool shift_ = false;
    bool hasGamepad_ = false;
    int calibrated_ = DeviceSet::kNone;
    double waited_ = 0;
    double secondsOfDoubt_ = 0;
    // The axis that was learned last, and its rest.
    std::optional<std::pair<Watcher::Axis, int>> lastLearned_;
    Watcher watcher_;
    std::array<char, 200> prompt_{};
};

}  // namespace hli
