// Drives a real Xash3D FWGS from a test. Linux only.
//
// HLINPUT_XASH_DIR names a ready-built engine, with hlsdk-portable's client and server and delta.lst in its valve
// folder. It is only read. An engine for Linux has this program's architecture. One for 32-bit Windows runs under Wine,
// and then HLINPUT_WINDOWS_DROP_INS names a build's drop-ins/windows-i386.
#pragma once

#include <gtest/gtest.h>

#include <memory>

#include "common/math/rotation.h"
#include "tests/support/private_display.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/xash_process.h"
#include "tools/gamedata/maps.h"

namespace hli::test {

// Ends the test from inside any function.
[[noreturn]] void SkipTest(const std::string& reason);

struct XashLaunch {
    std::string map = gamedata::room::kName;
    std::string config;  // console text, run after config.cfg and before the map loads
    Words arguments;
    Words environment;  // NAME=value, for the server too
    int width = 320;
    int height = 240;

    // Drawing in software is most of an engine's cost. Without it the world is still drawn for a screenshot.
    bool drawsWorld = false;
    // Otherwise Start returns as soon as the player is in the map.
    bool startsAtRest = true;
    // Lets SetStick plug a device in. Under Wine, SetStick skips the test.
    bool hasVirtualStick = false;

    // Starts a deathmatch server with cheats allowed, to which the client connects over loopback.
    bool dedicatedServer = false;
    std::string serverConfig;
};

// What `viewpos` prints, to six digits: the eye, and not the player's origin.
struct ViewPos {
    Vec3 origin{0};
    Angles angles;
};

// One player's game: a scratch copy of the engine, on a display of its own. Every call waits for its effect, and throws
// with the end of the log if the engine dies or does not answer. Commands arrive by a bind on the Insert key, so leave
// that key alone and the console closed. W, A, S and D move, and the mouse looks.
class XashClient {
public:
    explicit XashClient(const std::filesystem::path& engineFolder);
    ~XashClient();

    std::filesystem::path EngineFolder() const { return scratch_ / "xash"; }
    // Before the start, change what you like in here.
    std::filesystem::path ModFolder() const { return EngineFolder() / mod_; }
    std::filesystem::path ClientLibrary() const;
    std::filesystem::path ServerLibrary() const;
    // A library for Linux skips the test under Wine.
    void ReplaceClient(const std::filesystem::path& library) const;
    void ReplaceServer(const std::filesystem::path& library) const;
    // Run the hlinput program on the mod's folder.
    void Install(const Words& options = {}) const;
    void Uninstall() const;

    // Keys have xdotool's names: "w", "space", "Up".
    void KeyDown(const std::string& key) const;
    void KeyUp(const std::string& key) const;
    void Tap(const std::string& key);
    void MoveMouse(int right, int down) const;
    void Click(int x, int y);
    // Takes a line for tests/support/virtual_stick.cpp. Before the start, it says how the device is found.
    void SetStick(const std::string& state);

    // These run after all earlier input has been drawn. Command returns what was printed meanwhile.
    std::string Command(const std::string& text);
    void WaitFrames(int frames);

    ViewPos View();
    ViewPos WaitForView(const std::function<bool(const ViewPos&)>& wanted);
    ViewPos WaitUntilStill();
    // The view in every third frame, while a command such as "+forward" is held. There are at most 60 frames a second.
    std::vector<ViewPos> ViewsWhile(const std::string& held, int count);

    void Screenshot(const std::filesystem::path& png);

    // The console of the latest start, without colours, times or blank lines.
    std::string Log() const;
    void WaitForLog(const std::string& text, std::size_t from = 0);

private:
    friend class XashGame;

    std::unique_ptr<XashProcess> StartEngine(const XashLaunch& launch, const Words& arguments, const char* log);
    void StartClient(const XashLaunch& launch, const Words& joining);
    Words InWine() const;
    void EndWine() const;
    void Replace(const std::filesystem::path& file, const std::filesystem::path& library) const;
    void Send(const std::string& text);
    std::string NextMarker();

    ScratchFolder scratch_;
    bool isWindows_;
    std::string mod_ = "valve";
    bool drawsWorld_ = false;
    std::unique_ptr<PrivateDisplay> display_;
    std::unique_ptr<XashProcess> client_;
    int markers_ = 0;
};

// The first player, with the generated game data, and the server.
class XashGame : public XashClient {
public:
    explicit XashGame(const std::filesystem::path& engineFolder);

    // Plays a copy of this mod, which takes from the generated data whatever it lacks.
    void UseMod(const std::filesystem::path& folder);

    // Starts a Windows program with no arguments, on a display of its own, as a double click does.
    std::unique_ptr<BackgroundProcess> DoubleClick(const std::filesystem::path& program);
    void Xdotool(const Words& arguments) const;

    // Returns when the player is in the map and at rest. After Quit, starts again on the same folder.
    void Start(const XashLaunch& launch = {});

    // Another player, with a copy of the mod's folder as it is now, who is not yet in the game.
    XashClient& AddPlayer();
    // Connects that player to the dedicated server, and returns when they are at rest.
    void Join(XashClient& player, const XashLaunch& launch = {});

    // As a player does, so that the engine saves its settings. Throws unless it exits with status 0.
    void Quit();

    // For `map`, `changelevel`, `load` and `restart`: returns when the player is in the map again. With a dedicated
    // server the command goes there.
    void LoadLevel(const std::string& command);

    std::string ServerCommand(const std::string& text);
    std::string ServerLog() const;

private:
    void OpenDisplay(int width, int height);
    void TellServer(const std::string& text);

    std::unique_ptr<XashProcess> server_;
    std::vector<std::unique_ptr<XashClient>> others_;
    int nextPort_ = 0;
};

// Skips the test if there is no engine.
class XashTest : public testing::Test {
protected:
    void SetUp() override;
    XashGame& Game() { return *game_; }

private:
    std::unique_ptr<XashGame> game_;
};

// The game with all of hlinput in its client and its server, by one of these routes:
//   "binary"   hlinput install, and nothing else
//   "source"   HLINPUT_XASH_HOOKED_CLIENT and HLINPUT_XASH_HOOKED_SERVER, built with hlinput
class RoutedTest : public XashTest, public testing::WithParamInterface<std::string> {
protected:
    enum class Sides { Client, Server, Both };

    void SetUp() override;
    // Call it once, before the start.
    void AddHlinput(Sides sides = Sides::Both);
};

}  // namespace hli::test

// Runs a suite that is derived from RoutedTest by each of the named routes.
#define HLI_TEST_ROUTES(Suite, ...) \
    INSTANTIATE_TEST_SUITE_P(InXash, Suite, testing::Values(__VA_ARGS__), [](const auto& route) { return route.param; })
