// An engine with no window. It loads a client library and drives it through the engines' ABI, as they do.
// The replay and the sandbox both run on it.
#pragma once

#include <bitset>
#include <filesystem>
#include <optional>

#include "client/abi/client_functions.h"
#include "client/system/shared_library.h"
#include "common/input/frame.h"
#include "tools/host/console.h"
#include "tools/host/phys_info.h"
#include "tools/host/server.h"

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
};

// The engine's side of a frame's input. The client reads it when it asks.
struct GameState : FrameInput {
    double time = 0;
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
    // Back to the map's start, and its angles.
    void Respawn();

    void KeyEvent(int key, bool isDown);
    void MoveMouse(int right, int down);
    // What Xash3D has read from gamepads, touch and gyro for the next frame.
    void AddEngineEvents(const EngineEvents& events);

    // Lets the client look at its devices, as it does before each frame, and runs what that asks for.
    void PollClient();
    const abi::UserCmd& Frame(float seconds);

    bool HasFocus() const { return game.hasFocus; }
    bool IsXash() const { return options_.engine == EngineKind::Xash; }
    const abi::ClientFunctions& Client() const { return client_; }
    const abi::UserCmd& LastCommand() const { return command_; }

    // Null until a map is loaded. Only then does the client work out a view.
    const Server* Map() const { return server_.get(); }
    const abi::RefParams& View() const { return view_; }
    int MapsLoaded() const { return mapsLoaded_; }

private:
    friend struct EngineCalls;

    void AddEngineCvars();
    void StateTeleports();
    void LoadClient();
    void PressKey(int key, bool isDown);
    void SendEngineEvents();
    void MovePlayer(float seconds);
    void CalculateView(float seconds);

    void OnClientText(std::string_view text);
    // Throws for what went wrong inside a call from the client, which no exception may cross.
    void CheckClient();

    HostOptions options_;
    SharedLibrary library_;
    abi::ClientFunctions client_;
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

    std::unique_ptr<Server> server_;
    int mapsLoaded_ = 0;
    Vec3 reportedSurface_ = kUp;
    abi::UserCmd command_{};
    abi::RefParams view_{};
};

}  // namespace hli
