// The part of the host that loads, starts and shuts down a client library, and answers its calls.
#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "client/abi/client_functions.h"
#include "client/controls.h"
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
    bool hasXashKeys = true;  // as Xash3D, its names for keys and its default binds
    bool playsRecording = false;
    bool announcesDevices = true;
    // In a game the binary drop-in goes on without a mod that it cannot load. That would be no test of the mod.
    bool needsOriginal = false;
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

class ClientHost {
public:
    ClientHost(const ClientHost&) = delete;
    ClientHost& operator=(const ClientHost&) = delete;
    virtual ~ClientHost();

    // Shuts the client down. Throws if that fails, as the end of a recording can, or if it never read the mouse.
    void Finish();

    Console console;
    GameState game;
    PhysInfo physInfo;

    // Runs the client's HUD_Redraw.
    const Screen& DrawHud(int width, int height);

    bool IsXash() const { return options_.engine == EngineKind::Xash; }
    // Whether hlinput's input code has taken the place of the client's own.
    bool ReplacesInput() const;
    const abi::ClientFunctions& Client() const { return client_; }

    // Null until a map is loaded.
    virtual const Server* Map() const = 0;
    virtual PlayerMove& Movement() = 0;

protected:
    explicit ClientHost(HostOptions options);

    // The client calls back during both, so the whole host must stand.
    void LoadClient();
    void ShutDownClient();
    // Throws for what went wrong inside a call from the client, which no exception may cross.
    void CheckClient();

    virtual void PressKey(int key, bool isDown) = 0;

    HostOptions options_;
    abi::ClientFunctions client_;
    const hli_controls* controls_ = nullptr;  // null for a client without hlinput
    std::map<std::string, abi::MessageFunction> messageHooks_;

private:
    friend struct EngineCalls;

    static int Hear(void* self, const hli_event* event) noexcept;
    bool OnClientEvent(const hli_event& event);
    void OnClientText(std::string_view text);
    void OpenLibrary(const std::string& path);

    SharedLibrary library_;
    void* rootPanel_ = nullptr;
    bool isClientRunning_ = false;
    std::string unfinishedLine_;
    std::string clientFailure_;
    Screen screen_;
};

}  // namespace hli
