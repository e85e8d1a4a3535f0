// The sandbox's game, with no window: a host with a map, a player's config, and a console that survives mistakes.
#pragma once

#include "tools/host/exec.h"
#include "tools/host/host.h"
#include "tools/play/play.h"
#include "tools/play/stick_mirror.h"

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
    const Sticks& TheSticks() const { return mirror_.Get(); }
    const std::filesystem::path& ModFolder() const { return modFolder_; }
    bool IsRecording() const { return isRecording_; }
    bool HasQuit() const { return hasQuit_; }

private:
    void OnPrinted(const std::string& line);
    void ShowFailureOf(const std::function<void()>& work);
    void Guarded(const std::function<void()>& work);
    void RunConfig(std::istream& file, const std::string& name);
    void FitControlsToMode();

    void AddCommands();
    void Cycle(const Words& words);
    void RefuseWhileRecording(const std::string& command) const;

    ConsoleLog log_;
    std::filesystem::path modFolder_;
    Exec exec_;
    StickMirror mirror_;
    bool isRecording_ = false;
    std::optional<Host> host_;

    int failures_ = 0;
    std::string recordingFailure_;
    bool hasQuit_ = false;
    std::optional<Mode> fittedMode_;
    bool readsStockGamepad_ = false;
};

}  // namespace hli::play
