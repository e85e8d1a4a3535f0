// Plays a script: its console lines go to a Host, and its @ lines stand for the player, the devices and the engine.
#pragma once

#include <istream>

#include "common/recording/script_text.h"
#include "tools/host/exec.h"
#include "tools/host/host.h"
#include "tools/replay/directive_arguments.h"
#include "tools/replay/migration.h"
#include "tools/replay/row.h"
#include "tools/replay/virtual_sticks.h"

namespace hli {

// Bad input throws a Failure, and a failed @expect a Mismatch.
class Replay {
public:
    using FrameListener = std::function<void(const Host& host, const Row& row, float seconds)>;

    static constexpr int kMaxFramesInLine = 100'000'000;

    // The saved bindings are neither read nor written, whatever the options say.
    Replay(HostOptions options, FrameListener onFrame);

    // Paths in the script start at the folder.
    void Run(std::istream& script, const std::string& name, const std::filesystem::path& folder);
    // Reports what was skipped or left waiting, and shuts the client down.
    void Finish();

    // For a script that tries commands on a client which may lack them.
    void ForgiveMissingNames() { forgivesMissingNames_ = true; }

    // The client is loaded when it is first needed, so that a script can choose the engine.
    Host& TheHost();
    std::uint64_t FramesRun() const { return frames_; }

private:
    struct Directive {
        std::string_view name;
        std::string_view usage;
        void (Replay::*run)(DirectiveArguments&);
    };
    static const Directive kDirectives[];
    static const Directive* FindDirective(std::string_view name);
    static const FrameFlag* FindFlag(std::string_view name);

    void RunLines(std::istream& script, const std::string& name);
    void UseVersion(int version);
    // `words` is room that is used again.
    void RunCommand(std::string_view command, const Place& place, Words& words);
    void RunDirective(const Words& words, const Place& place);
    void Settle();

    // directives.cpp
    void Frames(DirectiveArguments& arguments);
    void Expect(DirectiveArguments& arguments);
    void SetAngles(DirectiveArguments& arguments);
    void MaxSpeed(DirectiveArguments& arguments);
    void SetFlag(DirectiveArguments& arguments);
    void Alive(DirectiveArguments& arguments);
    void Health(DirectiveArguments& arguments);
    void Nudge(DirectiveArguments& arguments);
    void SetPhysInfo(DirectiveArguments& arguments);
    void Key(DirectiveArguments& arguments);
    void Surface(DirectiveArguments& arguments);
    void Hook(DirectiveArguments& arguments);
    void Map(DirectiveArguments& arguments);
    void Course(DirectiveArguments& arguments);
    void Airfield(DirectiveArguments& arguments);
    void Planet(DirectiveArguments& arguments);
    void Showcase(DirectiveArguments& arguments);
    void Velocity(DirectiveArguments& arguments);
    void Origin(DirectiveArguments& arguments);
    void ChooseEngine(DirectiveArguments& arguments);
    void Look(DirectiveArguments& arguments);
    void Move(DirectiveArguments& arguments);
    void MarkRecording(DirectiveArguments& arguments);
    Host& XashHost(const DirectiveArguments& arguments);

    // device_directives.cpp
    void Attach(DirectiveArguments& arguments);
    void Detach(DirectiveArguments& arguments);
    void Axis(DirectiveArguments& arguments);
    void PressButton(DirectiveArguments& arguments);
    void Hat(DirectiveArguments& arguments);
    void TurnGamepad(DirectiveArguments& arguments);
    void MoveHead(DirectiveArguments& arguments);
    void ExpectRumble(DirectiveArguments& arguments);
    std::pair<int, const DeviceInfo&> AttachedDevice(DirectiveArguments& arguments) const;
    void ReadGamepadsAsXash(float seconds);
    void SendTriggerKeyAsXash(int axis, int value);

    HostOptions options_;
    EngineKind defaultEngine_ = options_.engine;
    FrameListener onFrame_;
    Exec exec_;
    VirtualSticks sticks_;
    std::optional<Host> host_;

    int version_ = kReplayVersion;
    std::optional<Migration> migration_;
    Place place_;  // of the command that is being migrated

    std::filesystem::path folder_;
    bool forgivesMissingNames_ = false;
    bool isInFrame_ = false;
    bool hasUnseenPresses_ = false;
    bool startsRecording_ = false;
    bool isRecording_ = false;
    std::uint64_t frames_ = 0;
    Row row_{};
};

}  // namespace hli
