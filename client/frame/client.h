// The input layer inside a game: it owns all state, gathers each frame's input and hands the command to the engine.
#pragma once

#include "client/adapter.h"
#include "client/core/cvars.h"
#include "client/frame/mouse_input.h"
#include "client/link/rule_keeper.h"
#include "client/link/server_link.h"
#include "client/sticks/head_tracker.h"
#include "client/ui/player_ui.h"
#include "client/view/view.h"

namespace hli {

class Client {
public:
    // `modsInput` is null unless a wrapped mod builds the command.
    Client(const abi::EngineFunctions& functions, const hli_mod_hooks& modHooks, const ModsInput* modsInput);

    // The two halves of a frame. A wrapped mod builds its command between them.
    FrameInput GatherInput(float seconds, bool isRunning, const hli_mod_state& mod);
    Command RunFrame(FrameInput& input, ModCommand* modCommand, abi::UserCmd& command);
    void CL_CreateMove(float seconds, abi::UserCmd& command, bool isRunning, const hli_mod_state& mod,
                       ModCommand* recorded = nullptr);

    // Whether this frame is wholly a wrapped mod's, so that InputPath::StepAside can take the place of both halves.
    // The server's rules and new devices are still looked for now and then.
    bool StandsAside(float seconds, const FloatAngles& engineAngles) {
        constexpr float kLongestAside = 0.25F;
        if (!isAside_)
            return false;
        cvars.Refresh();
        isAside_ = secondsAside_ < kLongestAside && engineAngles == path.State().engineAngles && rules.IsIdle() &&
                   link.IsQuiet() && sticks.IsQuiet() && !recording.Running();
        secondsAside_ += isAside_ && seconds > 0 ? seconds : 0;
        return isAside_;
    }
    // A button's job can change with the mode, so a device that is plugged in is looked at in any whole frame.
    bool NeedsPoll() const { return !sticks.IsQuiet() || (!isAside_ && path.sticks.Devices().PresentCount() > 0); }

    // For the next frame.
    Orders& Order() {
        isAside_ = false;
        return path.orders;
    }
    // For the mod's added buttons, or anything else that the next frame must look at.
    void Wake() { isAside_ = false; }
    // Returns false, and does nothing, unless the player's own frame is needed for that.
    bool CentrePitchOnSurface();

    void FollowDevices(float seconds) {
        sticks.Poll();
        ui.FollowDevices(seconds);
        tasks.Follow(seconds);
    }
    void SetFocus(bool hasFocus);
    // Returns the button that has changed, which in flight can be another.
    const ButtonCommand& ChangeButton(const ButtonCommand& sent, bool isDown, KeyNumber key);
    void ReportSurface(const Vec3& normal);
    // For each picture.
    void NoteHealth(int health) {
        if (const int before = std::exchange(health_, health);
            health < before && before > 0 && path.settings.IsOn(Setting::Rumble))
            Order().Add().damage += static_cast<double>(before) - health;
    }
    void LookAt(const Vec3& point);
    Vec3 Eye() const;

    // The engine and the mod keep these pointers, and read +mlook, +jlook and +graph through them.
    StockButton* FindButton(std::string_view name);
    void PublishButtons();

    // In the order in which they need each other.
    const Engine engine;
    const hli_mod_hooks hooks;
    const sdl::Api sdl;
    InputPath path;
    Cvars cvars;
    MouseInput mouse;
    StickInput sticks;
    HeadTracker tracker;
    View view;
    Bodies bodies;
    Recording recording;
    ServerLink link;
    RuleKeeper rules;
    ControlEditor editor;
    Tasks tasks;
    PlayerUi ui;
    unsigned viewsFixed = 0;
    unsigned hudsDrawn = 0;

private:
    Command RecordedStep(const FrameInput& input);
    bool BodyFlies() const;
    void WriteCommand(const Command& result, const FrameInput& input, abi::UserCmd& command) const;

    bool isAside_ = false;
    bool isAimFrozen_ = false;
    float secondsAside_ = 0;
    int health_ = 0;
    Vec3 reportedSurface_{0};
    bool hasReportedSurface_ = false;
    std::array<StockButton, 3> publishedButtons_{};
};

// Null before hli_init and after hli_shutdown. The engine's callbacks carry no context, so there can be only one.
// It is not a static object, whose destructor could run after the engine has gone.
extern Client* client;

// Runs an entry point's work, if there is a client. No exception may reach the engine.
template <typename Work>
void WithClient(const Work& work) noexcept {
    if (!client)
        return;
    try {
        work(*client);
    } catch (const std::exception& failure) {
        client->engine.PrintError(failure.what());
    }
}

}  // namespace hli
