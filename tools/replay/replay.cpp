#include "tools/replay/replay.h"

#include <algorithm>
#include <utility>

#include "client/core/launch.h"
#include "common/recording/script_text.h"
#include "common/text/version_line.h"
#include "tools/text_lines.h"

namespace hli {
namespace {

std::optional<int> VersionOf(const std::string& line, const TextLines& lines) {
    const auto text = VersionInLine(line, "replay");
    const auto version = text ? ParseInteger(*text) : std::nullopt;
    if (text && version.value_or(kReplayVersion + 1) > kReplayVersion)
        lines.Fail("the script is of version " + *text + ", and this hlinput reads up to version " +
                   std::to_string(kReplayVersion));
    return version;
}

}  // namespace

// The most frequent first.
const Replay::Directive Replay::kDirectives[] = {
    {"@expect", "COLUMN VALUE TOLERANCE", &Replay::Expect},
    {"@frames", "N DT [DX DY]", &Replay::Frames},
    {"@axis", "DEV N VALUE", &Replay::Axis},
    {"@look", "YAW PITCH", &Replay::Look},
    {"@move", "FORWARD SIDE", &Replay::Move},
    {"@angles", "PITCH YAW ROLL", &Replay::SetAngles},
    {"@nudge", "PITCH YAW ROLL", &Replay::Nudge},
    {"@surface", "NX NY NZ", &Replay::Surface},
    {"@key", "NAME 0|1", &Replay::Key},
    {"@button", "DEV N 0|1", &Replay::PressButton},
    {"@hat", "DEV N MASK", &Replay::Hat},
    {"@gyro", "DEV X Y Z [drift X Y Z]", &Replay::TurnGamepad},
    {"@head", "PITCH YAW ROLL [FORWARD LEFT UP]", &Replay::MoveHead},
    {"@health", "N", &Replay::Health},
    {"@attach",
     "DEV gamepad \"Name\" | DEV joystick|flightstick|throttle \"Name\" AXES BUTTONS HATS, then [VID:PID] [at "
     "VALUE...]",
     &Replay::Attach},
    {"@detach", "DEV", &Replay::Detach},
    {"@maxspeed", "N", &Replay::MaxSpeed},
    {"@alive", "0|1", &Replay::Alive},
    {"@physinfo", "KEY VALUE", &Replay::SetPhysInfo},
    {"@hook", "MODES", &Replay::Hook},
    {"@map", "FILE", &Replay::Map},
    {"@course", "", &Replay::Course},
    {"@airfield", "", &Replay::Airfield},
    {"@planet", "", &Replay::Planet},
    {"@showcase", "", &Replay::Showcase},
    {"@velocity", "X Y Z", &Replay::Velocity},
    {"@origin", "X Y Z", &Replay::Origin},
    {"@engine", kEngineNames, &Replay::ChooseEngine},
    {"@recording", "", &Replay::MarkRecording},
};

Replay::Replay(HostOptions options, FrameListener onFrame)
    : options_(std::move(options)),
      onFrame_(std::move(onFrame)),
      exec_([this](std::istream& file, const std::string& name) { RunLines(file, name); }) {
    options_.commandLine.emplace_back(kNoSaveParm);
    options_.commandLine.emplace_back(kNoTrackerParm);
    // A script says what it attaches.
    options_.announcesDevices = false;
}

Host& Replay::TheHost() {
    if (!host_)
        exec_.AddTo(host_.emplace(options_).console);
    return *host_;
}

void Replay::Run(std::istream& script, const std::string& name, const std::filesystem::path& folder) {
    folder_ = folder;
    exec_.folders = {folder};
    RunLines(script, name);
}

void Replay::Finish() {
    Console& console = TheHost().console;
    console.Run();
    if (console.HasCommands())
        console.Print("warning: the script ended while commands were still waiting for a frame");
    if (const std::string unknown = console.TakeUnknownNames(); !unknown.empty())
        console.Print("warning: skipped names that this host does not know: " + unknown);
    host_->Finish();
}

void Replay::RunLines(std::istream& script, const std::string& name) {
    TextLines lines(script, name);
    Place place{std::make_shared<const std::string>(name)};
    const bool isScript = !exec_.IsRunning() || std::filesystem::u8path(name).extension() == ".replay";
    std::string line;
    Words words;
    while (lines.Next(line)) {
        place.line = lines.LineNumber();
        // A crash can cut a recording's last line, and the next recording then starts in the middle of that line.
        if (const std::size_t start = isRecording_ ? line.rfind("// hlinput replay ") : line.npos; start != line.npos)
            line.erase(0, start);
        if (const auto version = frames_ == 0 || isRecording_ ? VersionOf(line, lines) : std::nullopt)
            UseVersion(*version);
        for (std::string_view rest = line; !rest.empty();) {
            const std::string_view command = TakeCommand(rest);
            if (command.empty())
                continue;
            if (host_ && !exec_.IsRunning())
                host_->console.ForgiveCommands();
            // A recording has the player's bindings, with whatever commands their game had.
            if (isScript && !forgivesMissingNames_ && !isRecording_ && command.front() != '@')
                TheHost().console.scriptNames.Note(command);
            if (migration_) {
                place_ = place;
                for (const std::string& todays : migration_->Rewrite(command))
                    RunCommand(todays, place, words);
            } else {
                RunCommand(command, place, words);
            }
            if (std::exchange(startsRecording_, false))
                lines.DropCutOffEnd();
        }
    }
    if (hasUnseenPresses_)
        Settle();
}

// A recording from the sandbox has its version line twice, round its map.
void Replay::UseVersion(int version) {
    if (std::exchange(version_, version) == version)
        return;
    migration_.reset();
    if (version < kReplayVersion)
        migration_.emplace(version, sticks_, [this](const std::string& text) {
            TheHost().console.SetPlace(place_);
            host_->console.Warn(text);
        });
    options_.hasXashKeys = !migration_ || migration_->HasXashKeys();
}

void Replay::RunCommand(std::string_view command, const Place& place, Words& words) {
    // Presses in a row come between two polls, as a knob's do in a game.
    if (hasUnseenPresses_ && !StartsWithIgnoringCase(command, "@button") && !StartsWithIgnoringCase(command, "@hat"))
        Settle();
    if (command.front() == '@') {
        SplitWords(command, words);
        RunDirective(words, place);
    } else {
        sticks_.Pump();
        TheHost().console.Add(command, place);
        host_->console.Run();
    }
}

const Replay::Directive* Replay::FindDirective(std::string_view name) {
    for (const Directive& directive : kDirectives) {
        if (SameIgnoringCase(directive.name, name))
            return &directive;
    }
    static constexpr Directive kFlag{"", "0|1", &Replay::SetFlag};
    return FindFlag(name) ? &kFlag : nullptr;
}

const FrameFlag* Replay::FindFlag(std::string_view name) {
    for (const FrameFlag& flag : kFrameFlags) {
        if (SameIgnoringCase(flag.directive, name))
            return &flag;
    }
    return nullptr;
}

void Replay::RunDirective(const Words& words, const Place& place) {
    const Directive* directive = FindDirective(words[0]);
    if (!directive)
        throw Failure(place.Prefix() + words[0] + " is not a directive");
    if (isInFrame_)
        throw Failure(place.Prefix() + words[0] + " cannot run in a file that is exec'd during a frame");

    // What waited for the last frame goes before this line.
    if (host_ && host_->console.HasCommands())
        host_->console.Run();
    if (host_)
        host_->console.SetPlace(place);
    DirectiveArguments arguments(words, directive->usage, place);
    (this->*directive->run)(arguments);
    arguments.End();
}

// The client looks at its devices, so that the next line finds their commands run.
void Replay::Settle() {
    hasUnseenPresses_ = false;
    sticks_.Pump();
    TheHost().PollClient();
}

}  // namespace hli
