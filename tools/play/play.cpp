#include "tools/play/play.h"

#include <backends/imgui_impl_sdl.h>

#include <algorithm>
#include <utility>

#include "tools/host/key_names.h"
#include "tools/host/sdl_joysticks.h"
#include "tools/host/sdl_mouse.h"
#include "tools/play/console_window.h"
#include "tools/play/cvar_values.h"
#include "tools/play/hud.h"
#include "tools/play/panel.h"
#include "tools/play/renderer.h"
#include "tools/play/sdl_keys.h"
#include "tools/play/window.h"

namespace hli::play {
namespace {

// What has the keyboard and the mouse.
enum class Screen { Game, Pointer, Console, Panel };

std::vector<KeyHelp> KeysFor(Mode mode, const Sticks& sticks) {
    const bool flies = mode == Mode::Flight;
    std::vector<KeyHelp> keys{{"Mouse", "look"},
                              {"W A S D", mode == Mode::Wall ? "walk, up walls too" : "move"},
                              {"Q E", flies ? "roll" : "roll, in flight"},
                              {"Space Ctrl", flies ? "up, down" : "jump, duck"},
                              {"1 2 3", "standard, flight, wall"},
                              {"C, wheel", "camera, zoom"},
                              {"R", "back to the start"},
                              {"Tab", "controls panel"},
                              {"` or F2", "console"},
                              {"Esc", "free the mouse"},
                              {"F1", "hide these keys"}};
    const DeviceSet& devices = sticks.Devices();
    const auto sendsKeys = [&](int slot) {
        return devices[slot].IsPresent() && !sticks.HasPress(slot, 0, PressBinding::kButton);
    };
    if (const auto first = std::find_if(devices.begin(), devices.end(), sendsKeys); first != devices.end()) {
        const bool isGamepad = devices[*first].info.IsGamepad();
        keys.push_back({isGamepad ? "Pad A B" : "Buttons 0 1", flies ? "up, down" : "jump, duck"});
        keys.push_back({isGamepad ? "Pad X Y" : "Buttons 2 3", "camera, mode"});
    }
    return keys;
}

// Dear ImGui queues text, but of keys and buttons it sees only the state in each frame, and would miss a quick tap.
bool NeedsOwnFrame(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP)
        return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
    const SDL_Keysym& key = event.key.keysym;
    const bool isText = (key.sym >= ' ' && key.sym <= '~') || key.sym == SDLK_LSHIFT || key.sym == SDLK_RSHIFT;
    return !isText || key.scancode == SDL_SCANCODE_GRAVE || (key.mod & KMOD_CTRL) != 0;
}

class LiveGame {
public:
    LiveGame(Window& window, Sandbox& sandbox) : window_(window), sandbox_(sandbox), host_(sandbox.TheHost()) {}

    void Run() {
        for (float seconds = 0; !window_.ShouldClose() && !sandbox_.HasQuit(); seconds = window_.EndFrame()) {
            TakeEvents();
            sandbox_.Frame(seconds);
            window_.CaptureMouse(hostMouse.isRelative);
            window_.BeginFrame();
            renderer_.Draw(host_, window_.Pixels());
            DrawOverlays();
        }
    }

private:
    void TakeEvents() {
        if (screen_ == Screen::Console && console_.IsTakingFocus())
            return;
        for (SDL_Event event; window_.NextEvent(event);) {
            OnEvent(event);
            if (screen_ != Screen::Game && NeedsOwnFrame(event))
                return;
        }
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

        // Releases always reach Dear ImGui, so that no key sticks there.
        if (screen_ != Screen::Game || event.type == SDL_KEYUP || event.type == SDL_WINDOWEVENT)
            ImGui_ImplSDL2_ProcessEvent(&event);
        if (screen_ == Screen::Game && isWindowFocused_)
            OnGameEvent(event);
        else if (event.type == SDL_MOUSEBUTTONDOWN && screen_ <= Screen::Pointer)
            Show(Screen::Game, true);
    }

    // The keys that cannot be bound.
    bool OnOwnKey(const SDL_KeyboardEvent& key) {
        const SDL_Scancode code = key.keysym.scancode;
        const auto toggle = [&](Screen screen) {
            if (key.repeat == 0)
                Show(screen_ == screen ? Screen::Game : screen, isWindowFocused_);
        };
        isConsoleKeyLatest_ = code == SDL_SCANCODE_GRAVE;
        if (code == SDL_SCANCODE_GRAVE || code == SDL_SCANCODE_F2)
            toggle(Screen::Console);
        else if (code == SDL_SCANCODE_TAB && screen_ != Screen::Console && (key.keysym.mod & KMOD_ALT) == 0)
            toggle(Screen::Panel);
        else if (code == SDL_SCANCODE_ESCAPE)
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
        if (std::exchange(screen_, screen) != screen) {
            panel_.StopLearning();
            console_.TakeFocus();
        }
        isWindowFocused_ = isWindowFocused;
        sandbox_.SetFocus(screen == Screen::Game && isWindowFocused);
        window_.CaptureMouse(hostMouse.isRelative);
    }

    void DrawOverlays() {
        const Sticks& sticks = sandbox_.TheSticks();
        DrawInstruments(host_, sticks, sandbox_.IsRecording() ? "Recording" : "");
        if (screen_ == Screen::Console) {
            console_.Draw();
        } else if (screen_ == Screen::Panel) {
            if (!panel_.Draw())
                Show(Screen::Game, isWindowFocused_);
        } else {
            DrawNotices(sandbox_.Log());
            if (showsKeys_)
                DrawKeys(KeysFor(ChoiceOf<Mode>(host_.console, Setting::Mode), sticks));
            if (!host_.HasFocus())
                DrawBanner("Click to play");
        }
    }

    Window& window_;
    Sandbox& sandbox_;
    Host& host_;
    Renderer renderer_;
    ConsoleWindow console_{sandbox_};
    Panel panel_{sandbox_};

    Screen screen_ = Screen::Game;
    bool isWindowFocused_ = true;
    bool showsKeys_ = true;
    bool isConsoleKeyLatest_ = false;  // its character is not meant as text
};

}  // namespace

void Play(const Options& options, std::ostream& messages) {
    // The client lets the sticks rest when the game lacks the focus. The panel still shows them.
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
