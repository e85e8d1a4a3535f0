// hlinput play --replay: a script, at the speed at which it was played.
#include "tools/play/hud.h"
#include "tools/play/play.h"
#include "tools/play/renderer.h"
#include "tools/play/ui_input.h"
#include "tools/play/window.h"
#include "tools/replay/replay_command.h"

namespace hli::play {
namespace {

// Unwinds a replay whose window was closed.
struct Closed {};

class Viewer {
public:
    Viewer(Window& window, ConsoleLog& log) : window_(window), log_(log) {}

    // A script can have many more frames than the display, so most are not drawn.
    void OnFrame(Host& host, float seconds) {
        constexpr std::chrono::milliseconds kLongestUndrawn{50};
        ++frames_;
        played_ += SaneSeconds(seconds);
        while (shown_ < played_ || isPaused_ || Clock::now() - drawnAt_ > kLongestUndrawn) {
            TakeEvents();
            const float passed = Draw(host);
            log_.PassTime(passed);
            shown_ += isPaused_ ? 0 : passed;
            drawnAt_ = Clock::now();
        }
    }

    std::uint64_t Frames() const { return frames_; }

private:
    using Clock = std::chrono::steady_clock;

    void TakeEvents() {
        for (SDL_Event event; window_.NextEvent(event);) {
            const bool isPress = event.type == SDL_KEYDOWN && event.key.repeat == 0;
            if (isPress && event.key.keysym.scancode == SDL_SCANCODE_SPACE)
                isPaused_ = !isPaused_;
            if (isPress && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE)
                throw Closed{};
        }
        if (window_.ShouldClose())
            throw Closed{};
    }

    float Draw(Host& host) {
        renderer_.Draw(host, window_.Size());
        UiInput([&] {
            const Hud hud(host, ImGui::GetIO().DisplaySize);
            hud.DrawState(controls_, "Replay, frame " + std::to_string(frames_) +
                                         (host.Map() ? "" : "; no map, so it only turns"));
            hud.DrawKeys({{"Space", isPaused_ ? "go on" : "pause"}, {"Esc", "close"}});
            hud.DrawNotices(log_);
        }).LayOutFrame();
        return window_.EndFrame();
    }

    Window& window_;
    ConsoleLog& log_;
    Renderer renderer_;
    ClientControls controls_;

    std::uint64_t frames_ = 0;
    double played_ = 0;
    double shown_ = 0;
    bool isPaused_ = false;
    Clock::time_point drawnAt_;
};

}  // namespace

void WatchReplay(const std::string& script, std::ostream& messages) {
    Window window("hlinput - " + script);
    ConsoleLog log(messages);
    Viewer viewer(window, log);
    Replay replay({{}, EngineKind::GoldSrc, {}, ".", log.Printer()},
                  [&](const Host&, const Row&, float seconds) { viewer.OnFrame(replay.TheHost(), seconds); });
    try {
        RunScriptFile(replay, script);
        messages << "replayed all " << viewer.Frames() << " frames\n";
    } catch (const Closed&) {
        messages << "closed at frame " << viewer.Frames() << ", before the script's end\n";
    }
    messages << window.Summary() << '\n';
}

}  // namespace hli::play
