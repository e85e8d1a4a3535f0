// The sandbox's game, with no window: a host with a map, a player's config, and a console that survives mistakes.
#pragma once

#include "tools/host/exec.h"
#include "tools/host/host.h"
#include "tools/play/client_controls.h"
#include "tools/play/console_log.h"
#include "tools/play/play.h"
#include "tools/play/playable_map.h"
#include "tools/play/time_trial.h"

namespace hli::play {

// SDL's joysticks must be started first, so that the client leaves the event queue to the program.
class Sandbox {
public:
    // Throws a Failure for a bad map, folder or recording.
    Sandbox(const Options& options, std::ostream& messages);

    // These show bad input in the console, and go on.
    void Run(const std::string& commands);
    void KeyEvent(int key, bool isDown);
    void SetFocus(bool hasFocus);
    void Frame(float seconds);

    // Throws a Failure if a recording was not written whole.
    void Finish();

    Host& TheHost() { return *host_; }
    ConsoleLog& Log() { return log_; }
    const ClientControls& Controls() const { return controls_; }
    const PlayableMap& Map() const { return map_; }
    const TimeTrial& Trial() const { return trial_; }
    const std::filesystem::path& ModFolder() const { return modFolder_; }
    bool IsRecording() const { return controls_.Status().is_recording != 0; }
    bool HasQuit() const { return hasQuit_; }

private:
    void OnClientEvent(const hli_event& event);
    void ShowFailureOf(const std::function<void()>& work);
    void Guarded(const std::function<void()>& work);
    void RunConfig(std::istream& file, const std::string& name);
    void FitControlsToMode();
    void TimeMove(const Vec3& from, float seconds);

    void AddCommands();
    void Cycle(const Words& words);
    void CycleGravity();
    void FitGravityToMap();
    void OpenMap(const Words& words);
    void RefuseWhileRecording(const std::string& command) const;

    ConsoleLog log_;
    std::filesystem::path modFolder_;
    Exec exec_;
    PlayableMap map_;
    std::optional<PlayableMap> ownMap_;
    TimeTrial trial_{modFolder_};
    std::string recordingFailure_;
    ClientControls controls_{[this](const hli_event& event) { OnClientEvent(event); }};
    std::optional<Host> host_;

    int failures_ = 0;
    bool hasQuit_ = false;
    bool readsStockGamepad_ = false;
};

}  // namespace hli::play
