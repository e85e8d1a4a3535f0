#include "tools/play/sandbox.h"

#include <SDL.h>

#include <algorithm>
#include <utility>

#include "client/recording/recording.h"
#include "tools/decimal.h"
#include "tools/errors.h"
#include "tools/gamedata/planet.h"
#include "tools/play/cvar_values.h"
#include "tools/play/recording_file.h"
#include "tools/program_folders.h"
#include "tools/text_lines.h"

namespace hli::play {
namespace {

namespace fs = std::filesystem;

constexpr char kUserConfig[] = "sandbox.cfg";

// FitControlsToMode sets the joystick cvar. The sandbox has its own list of keys, in the place of the hints.
constexpr std::string_view kDefaultConfig = R"(
    +mlook; hli_mode flight; hli_camera chase; hli_craft_speed 400; hli_hints 0
    bind w +forward; bind s +back; bind a +moveleft; bind d +moveright; bind q +rollleft; bind e +rollright
    bind uparrow +lookup; bind downarrow +lookdown; bind leftarrow +left; bind rightarrow +right
    bind space +jump; bind ctrl +duck; bind shift +speed; bind tab hli_menu
    bind x +hli_throttleup; bind z +hli_throttledown; bind mouse1 +attack; bind mouse2 +hli_freelook
    bind 1 "hli_mode standard"; bind 2 "hli_mode flight"; bind 3 "hli_mode wall"
    bind c "cycle hli_camera"; bind v "cycle hli_craft"; bind g "cycle hli_gravity"; bind m map; bind r respawn
    bind mwheelup "hli_cam_zoom -16"; bind mwheeldown "hli_cam_zoom 16"

    bind joy1 +jump; bind joy2 +duck; bind joy3 "cycle hli_camera"; bind joy4 "cycle hli_mode"
    bind aux5 "cycle hli_craft"; bind aux7 hli_menu; bind aux8 +hli_boost
    +jlook; joyadvanced 1; joyadvaxisx 3; joyadvaxisy 1; joyadvaxisz 4; joyadvaxisr 2; joysidesensitivity 1
    joyadvancedupdate
)";

fs::path ChooseModFolder(const std::string& named) {
    std::error_code ignored;
    if (!named.empty() && !fs::is_directory(fs::u8path(named), ignored))
        throw Failure(named + ": is not a folder");
    if (!named.empty())
        return fs::canonical(fs::u8path(named));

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

// The stock path reads the first device that has no axis bound in the mode.
bool IsStockDeviceGamepad(const ClientControls& controls, bool isFlight) {
    const std::vector<hli_binding> bindings = controls.Bindings();
    const std::vector<hli_device> devices = controls.Devices();
    for (const hli_device& device : devices) {
        const auto takesIt = [&](const hli_binding& binding) {
            return IsAxisInUse(binding, isFlight) && binding.device_index == &device - devices.data();
        };
        if (std::none_of(bindings.begin(), bindings.end(), takesIt))
            return device.kind == HLI_DEVICE_GAMEPAD;
    }
    return false;
}

// Such as "plane c2s400b2": the craft, and any rules that are not the defaults.
std::string TrialName(const Host& host) {
    const Rules& rules = host.RulesInForce();
    return std::string(Trimmed(RuleText(InfoOf(Rule::Craft), rules.ValueOf(Rule::Craft)).CString() +
                               (' ' + std::string(ToPhysInfo(rules).rules.View()))));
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
      exec_([this](std::istream& file, const std::string& name) { RunConfig(file, name); }),
      map_(options.map) {
    HostOptions hostOptions{{}, EngineKind::GoldSrc, {}, modFolder_.u8string(), log_.Printer()};
    if (!options.record.empty()) {
        // A bad map must not leave a file that is in the way of the next try.
        ReadMapOrThrow(map_.Bytes(), map_.Name());
        CreateRecordingFile(fs::u8path(options.record), map_);
        hostOptions.commandLine = {kRecordParm, options.record};
    }
    map_.LoadIn(host_.emplace(std::move(hostOptions)));
    if (!map_.IsGenerated())
        ownMap_ = map_;
    Guarded([&] { trial_.LoadTimes(); });

    exec_.folders = ConfigFolders(modFolder_);
    AddCommands();
    Run(std::string(kDefaultConfig));
    if (map_.HasPlanet())
        FitGravityToMap();
    if (std::error_code ignored; fs::exists(modFolder_ / kUserConfig, ignored))
        Run(std::string("exec ") + kUserConfig);
}

void Sandbox::OnClientEvent(const hli_event& event) {
    if (event.type == HLI_EVENT_RECORDING_FAILED)
        recordingFailure_ = event.text;
}

void Sandbox::ShowFailureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        log_.Add(failure.what(), true);
        ++failures_;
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
    FitControlsToMode();
    const Vec3 from = host_->Map()->Player().body.origin;
    Guarded([&] { host_->Frame(seconds); });
    Guarded([&] { TimeMove(from, seconds); });
    log_.PassTime(seconds);
}

void Sandbox::TimeMove(const Vec3& from, float seconds) {
    if (map_.HasGates() && !host_->game.noclip)
        trial_.Follow(from, host_->Map()->Player().body.origin, seconds, TrialName(*host_));
    else
        trial_.Abandon();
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
    const Mode mode = ModeIn(*host_);
    // The joy* cvars are set up for a gamepad. Through them a throttle or pedals would spin the view.
    const bool isGamepad = IsStockDeviceGamepad(controls_, mode == Mode::Flight);
    if (std::exchange(readsStockGamepad_, isGamepad) != isGamepad)
        host_->console.cvars.Set(InfoOf(Setting::Joystick).name, isGamepad ? "1" : "0");
}

void Sandbox::AddCommands() {
    Console& console = host_->console;
    exec_.AddTo(console);
    console.AddCommand("cycle", [this](const Words& words) { Cycle(words); });
    console.AddCommand("map", [this](const Words& words) { OpenMap(words); });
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
        trial_.Abandon();
    });
}

void Sandbox::Cycle(const Words& words) {
    const RuleInfo* rule = words.size() == 2 ? FindRule(words[1]) : nullptr;
    if (rule && rule->id == Rule::Gravity)
        return CycleGravity();
    if (rule && rule->IsChoice()) {
        const float now =
            ParseRule(*rule, host_->console.cvars.Find(rule->name)->string).value_or(RuleValue{rule->max}).number;
        return host_->console.cvars.Set(rule->name, RuleText(*rule, {now < rule->max ? now + 1 : rule->min}).View());
    }
    const SettingInfo* info = words.size() == 2 ? FindSetting(words[1]) : nullptr;
    if (!info || !info->IsChoice())
        host_->console.Fail("cycle takes one cvar that has choices, such as hli_camera");
    const int next = (ChoiceOf(host_->console, info->id) + 1) % (static_cast<int>(info->max) + 1);
    host_->console.cvars.Set(info->name, ChoiceName(info->unit, next));
}

void Sandbox::CycleGravity() {
    CvarTable& cvars = host_->console.cvars;
    const char* name = InfoOf(Rule::Gravity).name;
    const std::string_view now = cvars.Find(name)->string;
    const char* next = now == "down"                          ? "0 0 1"
                       : now == "0 0 1"                       ? "surface"
                       : now == "surface" && map_.HasPlanet() ? gamedata::planet::kGravity
                                                              : "down";
    cvars.Set(name, next);
    log_.Add(std::string(name) + ' ' + next);
}

void Sandbox::FitGravityToMap() {
    CvarTable& cvars = host_->console.cvars;
    cvars.Set(InfoOf(Rule::Gravity).name, map_.HasPlanet() ? gamedata::planet::kGravity : "down");
    if (map_.HasPlanet())
        cvars.Set(InfoOf(Setting::Mode).name, "wall");
}

// With no name, it goes to the airfield, then the planet, and from there back to the player's own map or the course.
void Sandbox::OpenMap(const Words& words) {
    RefuseWhileRecording("map");
    const PlayableMap afterPlanet = ownMap_.value_or(PlayableMap(PlayableMap::kCourse));
    const PlayableMap next = words.size() > 1   ? PlayableMap(words[1])
                             : map_.HasPlanet() ? afterPlanet
                             : map_.HasGates()  ? PlayableMap(PlayableMap::kPlanet)
                                                : PlayableMap(PlayableMap::kAirfield);
    next.LoadIn(*host_);
    if (std::exchange(map_, next).HasPlanet() || next.HasPlanet())
        FitGravityToMap();
    if (!map_.IsGenerated())
        ownMap_ = map_;
    trial_.Abandon();
}

void Sandbox::RefuseWhileRecording(const std::string& command) const {
    if (IsRecording())
        host_->console.Fail(command + " is off while recording, because the replay would take another path");
}

}  // namespace hli::play
