#include "tools/play/sandbox.h"

#include <SDL.h>

#include <utility>

#include "client/recording/recording.h"
#include "tools/bsp/map_limits.h"
#include "tools/decimal.h"
#include "tools/errors.h"
#include "tools/files.h"
#include "tools/gamedata/maps.h"
#include "tools/play/cvar_values.h"
#include "tools/play/recording_file.h"
#include "tools/program_folders.h"
#include "tools/text_lines.h"

namespace hli::play {
namespace {

namespace fs = std::filesystem;

constexpr char kUserConfig[] = "sandbox.cfg";

// FitControlsToMode defines +rise and +sink, and sets the joystick cvar.
constexpr std::string_view kDefaultConfig = R"(
    +mlook; hli_mode flight; hli_camera chase
    bind w +forward; bind s +back; bind a +moveleft; bind d +moveright; bind q +rollleft; bind e +rollright
    bind uparrow +lookup; bind downarrow +lookdown; bind leftarrow +left; bind rightarrow +right
    bind space +rise; bind ctrl +sink; bind shift +speed
    alias -rise "-jump; -moveup"; alias -sink "-duck; -movedown"
    bind 1 "hli_mode standard"; bind 2 "hli_mode flight"; bind 3 "hli_mode wall"
    bind c "cycle hli_camera"; bind r respawn
    bind mwheelup "hli_cam_zoom -16"; bind mwheeldown "hli_cam_zoom 16"

    bind joy1 +rise; bind joy2 +sink; bind joy3 "cycle hli_camera"; bind joy4 "cycle hli_mode"
    +jlook; joyadvanced 1; joyadvaxisx 3; joyadvaxisy 1; joyadvaxisz 4; joyadvaxisr 2; joysidesensitivity 1
    joyadvancedupdate
)";

fs::path ChooseModFolder(const std::string& named) {
    std::error_code ignored;
    if (!named.empty() && !fs::is_directory(named, ignored))
        throw Failure(named + ": is not a folder");
    if (!named.empty())
        return fs::canonical(named);

    const std::unique_ptr<char, void (*)(void*)> own(SDL_GetPrefPath("", "hlinput"), SDL_free);
    if (!own)
        throw Failure(std::string("there is no folder for hlinput.cfg (") + SDL_GetError() +
                      "); name one with --mod MODDIR");
    return fs::u8path(own.get()).parent_path();
}

// The ready-made configs are beside the program in a build tree, and under share/ in an installation.
std::vector<fs::path> ConfigFolders(const fs::path& modFolder) {
    const fs::path program = ProgramPath().parent_path();
    return {modFolder, {}, program / "configs", (program / "../share/hlinput/configs").lexically_normal()};
}

std::string PoseText(const Host& host) {
    const Vec3& origin = host.Map()->Player().body.origin;
    const abi::Float3& angles = host.game.viewAngles;
    std::string text = "viewpos";
    for (const double value : {origin.x, origin.y, origin.z, double{angles[0]}, double{angles[1]}, double{angles[2]}})
        text += ' ' + Decimal(value, 4);
    return text;
}

}  // namespace

Sandbox::Sandbox(const Options& options, std::ostream& messages)
    : log_(messages),
      modFolder_(ChooseModFolder(options.modFolder)),
      exec_([this](std::istream& file, const std::string& name) { RunConfig(file, name); }) {
    const std::string mapName = options.map.empty() ? "the course" : options.map;
    const std::string map = options.map.empty() ? gamedata::CourseMap() : ReadFile(options.map, bsp::kMaxFileBytes);

    HostOptions hostOptions{
        {}, EngineKind::GoldSrc, {}, modFolder_.string(), [this](const std::string& line) { OnPrinted(line); }};
    if (!options.record.empty()) {
        // A bad map must not leave a file that is in the way of the next try.
        const Server tried(map, mapName);
        CreateRecordingFile(options.record, options.map);
        hostOptions.commandLine = {kRecordParm, options.record};
    }
    host_.emplace(std::move(hostOptions)).LoadMap(map, mapName);

    exec_.folders = ConfigFolders(modFolder_);
    AddCommands();
    Run(std::string(kDefaultConfig));
    if (std::error_code ignored; fs::exists(modFolder_ / kUserConfig, ignored))
        Run(std::string("exec ") + kUserConfig);
}

void Sandbox::OnPrinted(const std::string& line) {
    log_.Add(line);
    if (StartsWith(line, kRecordingStartedPrefix) || StartsWith(line, kRecordingEndedPrefix))
        isRecording_ = StartsWith(line, kRecordingStartedPrefix);
}

void Sandbox::ShowFailureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        log_.Add(failure.what(), true);
        ++failures_;
        if (StartsWith(failure.what(), kRecordingFailedPrefix)) {
            recordingFailure_ = failure.what();
            isRecording_ = false;
        }
    }
}

void Sandbox::Guarded(const std::function<void()>& work) {
    Console& console = host_->console;
    console.SetPlace({});
    console.ForgiveCommands();
    failures_ = 0;
    ShowFailureOf(work);
    if (const std::string unknown = console.TakeUnknownNames(); !unknown.empty())
        log_.Add("unknown command: " + unknown, true);
}

void Sandbox::Run(const std::string& commands) {
    Guarded([&] {
        host_->console.Add(commands);
        host_->console.Run();
    });
}

// A bind runs at once, so that its failure cannot take another key's release with it.
void Sandbox::KeyEvent(int key, bool isDown) {
    Guarded([&] {
        host_->KeyEvent(key, isDown);
        host_->console.Run();
    });
}

void Sandbox::SetFocus(bool hasFocus) {
    Guarded([&] { host_->SetFocus(hasFocus); });
}

void Sandbox::Frame(float seconds) {
    Guarded([&] { host_->PollClient(); });
    Guarded([&] { mirror_.Update(host_->console, log_); });
    FitControlsToMode();
    Guarded([&] { host_->Frame(seconds); });
    log_.PassTime(seconds);
}

void Sandbox::Finish() {
    host_->Finish();
    if (!recordingFailure_.empty())
        throw Failure(recordingFailure_);
}

// As in a game it goes on after a bad line, but not through a file that is all bad, or that runs itself.
void Sandbox::RunConfig(std::istream& file, const std::string& name) {
    constexpr int kMostFailures = 20;
    TextLines lines(file, name);
    Place place{std::make_shared<const std::string>(name)};
    for (std::string line; failures_ < kMostFailures && lines.Next(line);) {
        place.line = lines.LineNumber();
        ShowFailureOf([&] {
            host_->console.Add(line, place);
            host_->console.Run();
        });
    }
}

void Sandbox::FitControlsToMode() {
    // Ducking would slow a flight, and an upward move a walk.
    const auto mode = ChoiceOf<Mode>(host_->console, Setting::Mode);
    if (std::exchange(fittedMode_, mode) != mode)
        Run(mode == Mode::Flight ? "alias +rise +moveup; alias +sink +movedown"
                                 : "alias +rise +jump; alias +sink +duck");

    // The joy* cvars are set up for a gamepad. Through them a throttle or pedals would spin the view.
    const int slot = TheSticks().StockSlot(mode, true);
    const bool isGamepad = slot != DeviceSet::kNone && TheSticks().Devices()[slot].info.IsGamepad();
    if (std::exchange(readsStockGamepad_, isGamepad) != isGamepad)
        host_->console.cvars.Set(InfoOf(Setting::Joystick).name, isGamepad ? "1" : "0");
}

void Sandbox::AddCommands() {
    Console& console = host_->console;
    exec_.AddTo(console);
    console.AddCommand("cycle", [this](const Words& words) { Cycle(words); });
    console.AddCommand("quit", [this](const Words&) { hasQuit_ = true; });
    console.AddCommand("viewpos", [this](const Words&) { log_.Add(PoseText(*host_)); });
    console.AddCommand("noclip", [this](const Words&) {
        RefuseWhileRecording("noclip");
        host_->game.noclip = !host_->game.noclip;
        log_.Add(host_->game.noclip ? "noclip is on" : "noclip is off");
    });
    console.AddCommand("respawn", [this](const Words&) {
        RefuseWhileRecording("respawn");
        host_->Respawn();
    });
}

void Sandbox::Cycle(const Words& words) {
    const SettingInfo* info = words.size() == 2 ? FindSetting(words[1]) : nullptr;
    if (!info || !info->IsChoice())
        host_->console.Fail("cycle takes one cvar that has choices, such as hli_camera");
    const int next = (ChoiceOf(host_->console, info->id) + 1) % (static_cast<int>(info->max) + 1);
    host_->console.cvars.Set(info->name, ChoiceName(info->unit, next));
}

void Sandbox::RefuseWhileRecording(const std::string& command) const {
    if (IsRecording())
        host_->console.Fail(command + " is off while recording, because the replay would take another path");
}

}  // namespace hli::play
