// Drives a real Xash3D FWGS from a test. Linux only.
//
// HLINPUT_XASH_DIR names a ready-built x86-64 engine: xash3d and its libraries, with hlsdk-portable's
// valve/cl_dlls/client_amd64.so and valve/dlls/hl_amd64.so, and valve/delta.lst. That folder is only read.
#pragma once

#include <gtest/gtest.h>

#include <memory>

#include "common/math/rotation.h"
#include "tests/support/private_display.h"
#include "tests/support/scratch_folder.h"
#include "tools/gamedata/maps.h"

namespace hli::test {

struct XashLaunch {
    std::string map = gamedata::room::kName;
    std::string config;  // console text, run after config.cfg and before the map loads
    Words arguments;
    Words environment;  // NAME=value, for the server too
    int width = 320;
    int height = 240;

    // Starts a deathmatch server with cheats allowed, to which the client connects over loopback.
    bool dedicatedServer = false;
    std::string serverConfig;
};

// What `viewpos` prints, to six digits: the eye, and not the player's origin.
struct ViewPos {
    Vec3 origin{0};
    Angles angles;
};

// A scratch copy of the engine, with the generated game data. Every call waits for its effect, and throws with the
// end of the log if the engine dies or does not answer. Commands arrive by a bind on the Insert key, so leave that
// key alone and the console closed. W, A, S and D move, and the mouse looks.
class XashGame {
public:
    explicit XashGame(const std::filesystem::path& engineFolder);

    // Before Start, change what you like in here, or run `hlinput install` on it.
    std::filesystem::path ModFolder() const { return EngineFolder() / "valve"; }
    void ReplaceClient(const std::filesystem::path& library) const;
    void ReplaceServer(const std::filesystem::path& library) const;

    // Returns when the player is in the map and at rest. After Quit, starts again on the same folder.
    void Start(const XashLaunch& launch = {});

    // As a player does, so that the engine saves its settings. Throws unless it exits with status 0.
    void Quit();

    // Keys have xdotool's names: "w", "space", "Up".
    void KeyDown(const std::string& key) const;
    void KeyUp(const std::string& key) const;
    void MoveMouse(int right, int down) const;

    // These run after all earlier input has been drawn, and return what was printed meanwhile.
    std::string Command(const std::string& text);
    std::string ServerCommand(const std::string& text);
    void WaitFrames(int frames);

    // For `map`, `changelevel`, `load` and `restart`: returns when the player is in the map again. With a dedicated
    // server the command goes there.
    void LoadLevel(const std::string& command);

    ViewPos View();
    ViewPos WaitForView(const std::function<bool(const ViewPos&)>& wanted);
    ViewPos WaitUntilStill();

    void Screenshot(const std::filesystem::path& png);

    // The console of the latest start, without colours, times or blank lines.
    std::string Log() const;
    std::string ServerLog() const;
    void WaitForLog(const std::string& text, std::size_t from = 0);

private:
    std::filesystem::path EngineFolder() const { return scratch_ / "xash"; }
    std::unique_ptr<BackgroundProcess> StartEngine(const XashLaunch& launch, const Words& arguments, const char* log);
    void StartServer(const XashLaunch& launch);
    void StartClient(const XashLaunch& launch);
    void Send(const std::string& text);
    std::string NextMarker();

    ScratchFolder scratch_;
    std::unique_ptr<PrivateDisplay> display_;
    std::unique_ptr<BackgroundProcess> server_;
    std::unique_ptr<BackgroundProcess> client_;
    int markers_ = 0;
};

// Skips the test if there is no engine.
class XashTest : public testing::Test {
protected:
    void SetUp() override;
    XashGame& Game() { return *game_; }

private:
    std::unique_ptr<XashGame> game_;
};

}  // namespace hli::test
