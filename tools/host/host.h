// An engine with no window. It loads a client library and drives it through the engines' ABI, as they do.
// The replay and the sandbox both run on it.
#pragma once

#include <bitset>
#include <filesystem>
#include <optional>
#include <vector>

#include "client/abi/client_functions.h"
#include "client/controls.h"
#include "client/system/shared_library.h"
#include "common/input/frame.h"
#include "tools/host/console.h"
#include "tools/host/phys_info.h"
#include "tools/host/server.h"
#include "tools/host/server_cvars.h"

namespace hli {

enum class EngineKind { GoldSrc, Xash };
inline constexpr std::string_view kEngineNames = "goldsrc|xash";

struct HostOptions {
    std::filesystem::path client;  // empty for hlinput's own
    EngineKind engine = EngineKind::GoldSrc;
    Words commandLine;
    std::string modFolder = ".";
    Console::Printer print;
    int scriptVersion = kReplayVersion;  // whose defaults hold
    bool playsRecording = false;
    bool announcesDevices = true;
};

// The engine's side of a frame's input. The client reads it when it asks.
struct GameState : FrameInput {
    double time = 0;
};

// What the client has drawn with the engine's FillRGBA calls.
struct Screen {
    struct Rectangle {
        int x, y, width, height;
        std::array<int, 4> colour;
    };

    int width = 640;
    int height = 480;
    std::vector<Rectangle> drawn;
};

// The ABI has no context, so there is one Host at a time. Anything wrong throws a Failure.
class Host {
public:
    explicit Host(HostOptions options);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host();

    // Shuts the client down, and throws if that fails, as the end of a recording can.
    void Finish();

    Console console;
    GameState game;
    PhysInfo physInfo;

    void SetFocus(bool hasFocus);
    void SetAlive(bool isAlive);
    // Sets the view, as a server does when it teleports the player.
    void PlaceView(const FloatAngles& angles);
    void ReportSurface(const Vec3& normal);
    void LoadMap(std::string_view bytes, const std::string& name);
    void Teleport(const Vec3& origin);
    void Launch(const Vec3& velocity) { server_->Launch(velocity); }
    // The script is a recording, which holds what buttons did: no key or button may do it again.
    void PlayRecording();
    // Back to the map's start, and its angles.
    void Respawn();

    void KeyEvent(int key, bool isDown);
    void MoveMouse(int right, int down);
    // What Xash3D has read from gamepads, touch and gyro for the next frame.
    void AddEngineEvents(const EngineEvents& events);

    // Lets the client look at its devices, as it does before each frame, and runs what that asks for.
    void PollClient();
    const abi::UserCmd& Frame(float seconds);
    // Runs the client's HUD_Redraw.
    const Screen& DrawHud(int width, int height);

    bool HasFocus() const { return game.hasFocus; }
    bool IsXash() const { return options_.engine == EngineKind::Xash; }
    const abi::ClientFunctions& Client() const { return client_; }
    const abi::UserCmd& LastCommand() const { return command_; }

    // Null until a map is loaded. Only then does the client work out a view.
    const Server* Map() const { return server_.get(); }
    const abi::RefParams& View() const { return view_; }
    int MapsLoaded() const { return mapsLoaded_; }
    PlayerMove& Movement() { return *move_; }
    const Rules& RulesInForce() const { return rules_; }

private:
    friend struct EngineCalls;

    void AddEngineCvars();
    void StateTeleports();
    void LoadClient();
    void PressKey(int key, bool isDown);
    void SendEngineEvents();
    void MovePlayer(float seconds);
    void PrepareMovement();
    bool ClientHasHook();
    void ApplyServerCvars();
    void PublishRules();
    bool OnClientEvent(const hli_event& event);
    void ShutDownClient();
    static int Hear(void* self, const hli_event* event) noexcept;
    void CalculateView(float seconds);

    void OnClientText(std::string_view text);
    // Throws for what went wrong inside a call from the client, which no exception may cross.
    void CheckClient();

    HostOptions options_;
    SharedLibrary library_;
    abi::ClientFunctions client_;
    const hli_controls* controls_ = nullptr;  // null for a client without hlinput, or with release 1.0
    bool isClientRunning_ = false;
    std::map<std::string, abi::MessageFunction> messageHooks_;
    std::string unfinishedLine_;
    std::string clientFailure_;

    bool isAlive_ = true;
    int teleports_ = 0;
    std::bitset<kKeyCount> keysDown_;
    int mouseButtons_ = 0;
    const abi::Cvar* mouseYaw_ = nullptr;
    const abi::Cvar* mousePitch_ = nullptr;

    ServerCvars serverCvars_{console.cvars};
    unsigned cvarChanges_ = 0;
    Rules rules_;
    bool isHooked_ = false;
    Screen screen_;
    std::optional<PlayerMove> move_;
    std::unique_ptr<Server> server_;
    int mapsLoaded_ = 0;

    abi::UserCmd command_{};
    abi::RefParams view_{};
};

}  // namespace hli
