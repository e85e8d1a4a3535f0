#include "client/ui/player_ui.h"

#include <utility>

#include "common/hud/instruments.h"
#include "common/movement/intent.h"
#include "common/settings/feel_table.h"

namespace hli {
namespace {

constexpr char kNoDevice[] = "no stick or gamepad is plugged in";

double Divided(double amount, double factor) { return factor == 0 ? 0 : amount / factor; }

}  // namespace

PlayerUi::PlayerUi(const Engine& engine, InputPath& path, Cvars& cvars, StickInput& sticks, ControlEditor& editor,
                   Tasks& tasks)
    : keys(engine, path),
      engine_(engine),
      path_(path),
      cvars_(cvars),
      sticks_(sticks),
      editor_(editor),
      tasks_(tasks),
      craft_(engine, path.settings) {}

// A key's release goes wherever its press went, so nothing sticks when the menu opens or closes in between.
bool PlayerUi::TakesKey(int key, bool isDown, std::string_view binding) {
    if (key < 0 || key >= kKeyCount)
        return false;
    if (keys.Note(key, isDown, binding))
        return true;
    if (!isDown)
        return keys.OnRelease(key);
    const bool repeatsInMenu = (key >= kKeyUp && key < kKeyUp + 4) && IsMenuOpen() && keys.IsTaken(key);
    if (keys.IsRepeat() && !repeatsInMenu)
        return keys.IsTaken(key);

    cvars_.Refresh();
    const bool isTaken = TakesPress(key) || sticks_.TakesKey(key, binding);
    const KeyLayer::Press press = isTaken ? KeyLayer::Press::Ours : keys.OnPress(key);
    if (isTaken)
        keys.Take(key);
    if (press == KeyLayer::Press::Menu)
        menu_.Toggle();
    FollowMenu();
    return press != KeyLayer::Press::Engines;
}

bool PlayerUi::TakesPress(int key) {
    if (tasks_.IsRunning())
        return tasks_.TakesKey(key);
    return IsMenuOpen() && menu_.TakesKey(key, keys.IsDown(kKeyShift));
}

void PlayerUi::SetFocus(bool hasFocus) {
    if (hasFocus)
        return craft_.GainFocus();
    keys.LoseFocus();
    craft_.LoseFocus();
}

void PlayerUi::FollowDevicesNow(float seconds) {
    menu_.Follow(path_.sticks.Devices(), seconds, sticks_.HasFocus() && !tasks_.IsRunning());
    FollowMenu();
}

void PlayerUi::FollowMenu() {
    if (std::exchange(wasMenuOpen_, IsMenuOpen()) != IsMenuOpen())
        sticks_.RestForMenu(IsMenuOpen());
}

void PlayerUi::ToggleMenu() {
    menu_.Toggle();
    FollowMenu();
    if (IsMenuOpen() && !sticks_.HasFocus())
        engine_.Print("close the console to see the menu");
}

std::string PlayerUi::SetUp() {
    sticks_.Poll();
    if (path_.sticks.Devices().HasControls())
        return SetUpSticks();
    menu_.SetUpKeys();
    FollowMenu();
    engine_.Print("no stick or gamepad is plugged in, so this sets up the keys; follow the prompts on the screen");
    return {};
}

// It ends in flight, so the menu does not come back.
std::string PlayerUi::SetUpSticks() {
    if (IsMenuOpen())
        ToggleMenu();
    return tasks_.SetUp();
}

// A mod has made degrees of the counts, or a move if the mouse does not look, so that is undone.
void PlayerUi::TakeMouse(FrameInput& input, ModCommand* mod) {
    constexpr double kDotsForCount = 0.4;
    const Settings& settings = path_.settings;
    const double sensitivity = mod ? settings[Setting::Sensitivity] : 1;
    const Angles turn = mod ? std::exchange(mod->otherTurn, {}) : Angles{input.events.pitch, input.events.yaw, 0};
    glm::dvec2 counts{
        std::exchange(input.mouseX, 0) - Divided(turn.yaw, settings[Setting::MouseYaw] * sensitivity),
        std::exchange(input.mouseY, 0) + Divided(turn.pitch, settings[Setting::MousePitch] * sensitivity)};
    input.events.yaw = input.events.pitch = 0;
    if (mod && turn.pitch == 0 && !path_.orders.buttons.AnyOf(Bits(Button::Forward, Button::Back, Button::MouseLook)))
        counts.y -= Divided(std::exchange(mod->moves.forward, 0), settings[Setting::MouseForward] * sensitivity);
    if (!tasks_.IsRunning() && input.hasFocus)
        menu_.MovePointer(counts * kDotsForCount);
}

void PlayerUi::Draw(const ServerFacts& server, bool isPlayersView, Canvas (*canvas)(const Engine& engine)) {
    const char* level = engine_->getLevelName();
    if (level && *level != '\0' && sticks_.HasFocus()) {
        keys.FindFreeKeys();
        FollowHints(server, isPlayersView);
    }
    if (server.hookedModes != 0)
        craft_.Follow();
    if (std::exchange(hadTask_, tasks_.IsRunning()) && !hadTask_)
        menu_.Tell(tasks_.Outcome());

    if (tasks_.IsRunning())
        DrawPrompt(canvas(engine_), tasks_.Asked().Prompt(), tasks_.Asked().Keys());
    else if (IsMenuOpen())
        menu_.Draw(canvas(engine_));
    else if (hints_.AreShown() && isPlayersView)
        hints_.Draw(canvas(engine_), *this);
}

// Their time runs only while they can be seen.
void PlayerUi::FollowHints(const ServerFacts& server, bool isPlayersView) {
    constexpr float kLongestPicture = 0.25F;
    const float now = engine_->getClientTime();
    const float seconds = std::min(SaneSeconds(now - std::exchange(lastDrawn_, now)), kLongestPicture);
    if (!path_.settings.IsOn(Setting::Hints))
        return hints_.Hide();
    if (!isPlayersView || IsMenuOpen() || tasks_.IsRunning())
        return;
    const auto given = path_.settings.Choice<Mode>(Setting::Mode);
    const Hints::Situation situation{
        static_cast<Mode>(Chosen(Setting::Mode)), given, server.rules.Forced().has_value(),
        given == Mode::Standard || TakesIntent(server.hookedModes, given) || engine_->isNoClipping() != 0,
        given == Mode::Wall ? path_.settings.Choice<Cling>(Setting::WallCling) : Cling::Always};
    if (hints_.Follow(situation, path_.settings.IsOn(Setting::HintsSeen), seconds))
        engine_->setCvarValue(InfoOf(Setting::HintsSeen).name, 1);
}

int PlayerUi::Chosen(Setting setting) const {
    return setting == Setting::Mode ? cvars_.Chosen<Setting::Mode>() : cvars_.Chosen<Setting::Camera>();
}

void PlayerUi::Set(Setting setting, float value) {
    // So that the player feels what they have chosen.
    constexpr double kSampleDamage = 25;
    if (setting == Setting::Rumble)
        path_.orders.Add().damage = kSampleDamage;
    if (IsFeel(setting))
        editor_.SetFeel(InfoOf(setting).name, value, true);
    else
        engine_->setCvarValue(InfoOf(setting).name, value);
    cvars_.Refresh();
}

const char* PlayerUi::CalibrateGyro() {
    if (sticks_.RecalibrateGyros())
        return "Put the gamepad down, and leave it still for two seconds.";
    return path_.settings.IsOn(Setting::Gyro)
               ? "No gyro is found. The gamepad has none, or the game's SDL cannot read it."
               : "The gyro is off.";
}

std::string PlayerUi::LearnAxis(const AxisLesson& lesson) {
    if (path_.sticks.Devices().PresentCount() == 0)
        return kNoDevice;
    tasks_.LearnAxis(lesson);
    return {};
}

std::string PlayerUi::LearnPress(const std::string& command, const Condition& condition) {
    return path_.sticks.Devices().PresentCount() == 0 ? kNoDevice : tasks_.LearnPress(command, condition);
}

}  // namespace hli
