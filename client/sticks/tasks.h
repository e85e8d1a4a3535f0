// Runs the Guide in the game: its keys, its messages, and saving what it has found.
#pragma once

#include "client/sticks/control_editor.h"
#include "common/sticks/guide.h"

namespace hli {

// Each function that returns text returns what is wrong, if anything.
class Tasks {
public:
    Tasks(const Engine& engine, InputPath& path, StickInput& sticks, ControlEditor& editor)
        : engine_(engine), path_(path), sticks_(sticks), editor_(editor) {}

    void LearnAxis(const AxisLesson& lesson);
    std::string LearnPress(const std::string& command, const Condition& condition);
    std::string Calibrate(const DevicePattern& device);
    std::string SetUp();

    void Next();
    void Back();
    void Cancel() { End("cancelled, and nothing was changed"); }
    // Whether the key was an answer.
    bool TakesKey(int key);

    void Follow(double seconds) {
        if (IsRunning() || guide_.IsInDoubt())
            FollowNow(seconds);
    }
    bool IsRunning() const { return guide_.Running() != Guide::Task::None; }
    const Guide& Asked() const { return guide_; }
    // How the last one ended.
    std::string_view Outcome() const { return outcome_.View(); }

private:
    void Begin();
    void FollowNow(double seconds);
    void PrintPrompt();
    void Save();
    void End(std::string_view outcome);

    const Engine& engine_;
    InputPath& path_;
    StickInput& sticks_;
    ControlEditor& editor_;
    Guide guide_;
    std::array<char, 200> printed_{};
    ShortText outcome_;
    bool isSaveQueued_ = false;
};

}  // namespace hli
