// Writes what goes into InputPath::Step, and what comes out, as a replay script.
//
// It keeps a model of what a replay has at each point, and writes only where the game differs from that. It never
// sees a key or a console line, and it leaves out bound commands, so chat and passwords have no way in.
#pragma once

#include "common/recording/device_recorder.h"
#include "common/recording/script_text.h"
#include "common/recording/state_fields.h"

namespace hli {

class Recorder {
public:
    Recorder(const InputPath& path, bool isXash);

    void OnButton(const ButtonCommand& command, bool isDown, KeyNumber key);
    void OnBindings(const Bindings& bindings);

    // These two do not allocate. After them the script holds one whole frame, for the caller to take and clear.
    void BeforeStep(const InputPath& path, const FrameInput& input);
    void AfterStep(const InputPath& path, const FrameInput& input, const Command& command);

    ScriptText& Script() { return script_; }

private:
    void WriteSettings(const Settings& settings);
    void WriteEngine(const FrameInput& input);
    void WriteFields(std::string_view command, const Fields& now, const Fields& before);
    void WriteLookAndFrame(const InputPath& path, const FrameInput& input);

    ScriptText script_;
    DeviceRecorder devices_;
    std::array<float, kSettingCount> settings_{};
    PathState state_;
    Orders orders_;
    ModFacts mod_;
    FrameInput input_;
    ServerFacts server_;
    std::string unwrittenBindings_;  // only the last change before a frame counts
};

}  // namespace hli
