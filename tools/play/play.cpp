#include "tools/play/play.h"

#include <utility>

#include "common/abi/key_names.h"
#include "tools/host/sdl_joysticks.h"
#include "tools/host/sdl_mouse.h"
#include "tools/play/console_window.h"
#include "tools/play/key_help.h"
#include "tools/play/renderer.h"
#include "tools/play/sdl_keys.h"
#include "tools/play/ui_input.h"
#include "tools/play/window.h"

namespace hli::play {
namespace {

// What has the keyboard and the mouse.
enum class Screen { Game, Pointer, Console };

class LiveGame {
public:
    LiveGame(Window& window, Sandbox& sandbox) : window_(window), sandbox_(sandbox), host_(sandbox.TheHost()) {}

    void Run() {
        for (float seconds = 0; !window_.ShouldClose() && !sandbox_.HasQuit(); seconds = window_.EndFrame()) {
            for (SDL_Event event; window_.NextEvent(event);)
                OnEvent(event);
            sandbox_.Frame(seconds);
            CloseConsoleForClient();
            window_.CaptureMouse(hostMouse.isRelative);
            renderer_.Draw(host_, window_.Size());
            ui_.LayOutFrame();
        }
    }

private:
    // Its menu or one of its prompts is on the screen.
    bool IsClientAsking() const {
        const hli_status status = sandbox_.Controls().Status();
        return status.task != HLI_TASK_NONE || status.is_menu_open != 0;
    }

    // The console would hide that, and take the keys that answer it.
    void CloseConsoleForClient() {
        const bool wasAsking = std::exchange(wasClientAsking_, IsClientAsking());
        if (wasClientAsking_ && !wasAsking && screen_ == Screen::Console)
            Show(Screen::Game, isWindowFocused_);
    }

    void OnEvent(const SDL_Event& event) {
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            Show(screen_, false);
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
            Show(screen_, true);
        if (event.type == SDL_KEYDOWN && OnOwnKey(event.key))
            return;
        if (event.type == SDL_TEXTINPUT && isConsoleKeyLatest_)
            return;

        if (screen_ == Screen::Console) {
            ui_.Send(event);
            return;
        }
        if (event.type == SDL_KEYUP || event.type == SDL_MOUSEBUTTONUP || event.type == SDL_WINDOWEVENT)
            ui_.Note(event);
        if (screen_ == Screen::Game && isWindowFocused_)
            OnGameEvent(event);
        else if (event.type == SDL_MOUSEBUTTONDOWN)
            Show(Screen::Game, true);
    }

    // The keys that cannot be bound.
    bool OnOwnKey(const SDL_KeyboardEvent& key) {
        const SDL_Scancode code = key.keysym.scancode;
        const auto toggle = [&](Screen screen) {
            if (key.repeat != 0)
                return;
            Show(screen_ == screen ? Screen::Game : screen, isWindowFocused_);
            ui_.Settle();
        };
        isConsoleKeyLatest_ = code == SDL_SCANCODE_GRAVE;
        if (code == SDL_SCANCODE_GRAVE || code == SDL_SCANCODE_F2)
            toggle(Screen::Console);
        else if (code == SDL_SCANCODE_TAB && (key.keysym.mod & KMOD_ALT) != 0)
            return true;
        else if (code == SDL_SCANCODE_ESCAPE && !(screen_ == Screen::Game && IsClientAsking()))
            toggle(screen_ == Screen::Game ? Screen::Pointer : screen_);
        else if (code == SDL_SCANCODE_F1)
            showsKeys_ = showsKeys_ != (key.repeat == 0);
        else
            return false;
        return true;
    }

    void OnGameEvent(const SDL_Event& event) {
        const auto send = [this](std::optional<int> key, bool isDown) {
            if (key)
                sandbox_.KeyEvent(*key, isDown);
        };
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            send(EngineKey(event.key.keysym.scancode), event.type == SDL_KEYDOWN);
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            send(EngineMouseKey(event.button.button), event.type == SDL_MOUSEBUTTONDOWN);
        } else if (event.type == SDL_MOUSEMOTION) {
            host_.MoveMouse(event.motion.xrel, event.motion.yrel);
        } else if (event.type == SDL_MOUSEWHEEL && event.wheel.y != 0) {
            for (const bool isDown : {true, false})
                send(KeyNumberOf(event.wheel.y > 0 ? "mwheelup" : "mwheeldown"), isDown);
        }
    }

    void Show(Screen screen, bool isWindowFocused) {
        screen_ = screen;
        isWindowFocused_ = isWindowFocused;
        sandbox_.SetFocus(screen == Screen::Game && isWindowFocused);
        window_.CaptureMouse(hostMouse.isRelative);
    }

    void LayOut() {
        const glm::vec2 size = window_.Size();
        const Hud hud(host_, {size.x, size.y});
        hud.DrawState(sandbox_.Controls(), sandbox_.IsRecording() ? "Recording" : "");
        if (sandbox_.Map().HasGates())
            hud.DrawTimeTrial(sandbox_.Trial(), renderer_.ToClip());
        if (screen_ == Screen::Console) {
            console_.Draw();
        } else {
            if (!wasClientAsking_)
                hud.DrawNotices(sandbox_.Log());
            if (showsKeys_ && !wasClientAsking_)
                hud.DrawKeys(KeysFor(sandbox_));
            if (!host_.HasFocus())
                hud.DrawBanner("Click to play");
        }
    }

    Window& window_;
    Sandbox& sandbox_;
    Host& host_;
    Renderer renderer_;
    ConsoleWindow console_{sandbox_};
    UiInput ui_{[this] { LayOut(); }};

    Screen screen_ = Screen::Game;
    bool isWindowFocused_ = true;
    bool showsKeys_ = true;
    bool wasClientAsking_ = false;
    bool isConsoleKeyLatest_ = false;  // its character is not meant as text
};

}  // namespace

void Play(const Options& options, std::ostream& messages) {
    // The client lets the sticks rest when the game lacks the focus, and must see what they do meanwhile.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Window window(options.map.empty() ? "hlinput" : "hlinput - " + options.map);
    const SdlJoysticks joysticks(SdlJoysticks::Hardware::Seen);
    Sandbox sandbox(options, messages);
    messages << "bindings are kept in " << (sandbox.ModFolder() / "hlinput.cfg").u8string() << '\n';

    LiveGame(window, sandbox).Run();
    messages << window.Summary() << '\n';
    sandbox.Finish();
}

}  // namespace hli::play
