// A player's first evening, with nothing typed. The test's own commands only look. It plays the first mod of
// HLINPUT_REAL_MODS, which must leave F8, Z and Q unbound, or else hlsdk-portable.
#include <gmock/gmock.h>

#include "tests/engine/real_mods.h"

namespace hli::test {
namespace {

namespace fs = std::filesystem;

class FirstFlight : public XashTest {
protected:
    // The first page has the mode, the camera and the craft before these.
    static constexpr int kRowOfKeys = 3;
    static constexpr int kRowOfAxes = 4;

    void SetUp() override {
        XashTest::SetUp();
        if (!IsSkipped() && !RealModFolders().empty())
            Game().UseMod(RealModFolders().front());
    }

    void Start(bool hasGamepad = false) {
        XashLaunch launch;
        launch.width = 640;
        launch.height = 480;
        launch.hasVirtualStick = hasGamepad;
        // On a busy machine a short push would otherwise last long enough to repeat.
        launch.config = hasGamepad ? "host_framerate 0.01" : "";
        Game().Start(launch);
    }

    static Vec3 UpOf(const ViewPos& view) { return FromAngles(view.angles) * kUp; }
    static Vec3 AheadOf(const ViewPos& view) { return FromAngles(view.angles) * kForward; }

    // Each look at the view comes after a call to pull.
    void Loop(const std::function<void()>& pull) {
        for (const Vec3& ahead : {kUp, -kForward, -kUp, kForward}) {
            Game().WaitForView([&](const ViewPos& view) {
                const bool isThere = DegreesBetween(AheadOf(view), ahead) < 30;
                if (!isThere)
                    pull();
                return isThere;
            });
        }
    }

    // The view keeps the pitch with which the loop ended.
    void WaitForCeiling() {
        Game().WaitForView([](const ViewPos& view) { return view.origin.z > 200 && UpOf(view).z < -0.7; });
    }

    // To the right, in degrees.
    double RollBy(const std::function<void(bool isHeld)>& hold) {
        const ViewPos before = Game().WaitUntilStill();
        hold(true);
        Game().WaitFrames(10);
        hold(false);
        return ToAngles(glm::conjugate(FromAngles(before.angles)) * FromAngles(Game().WaitUntilStill().angles)).roll;
    }
    double RollByKey(const std::string& key) {
        return RollBy([&](bool isHeld) { isHeld ? Game().KeyDown(key) : Game().KeyUp(key); });
    }

    void Tap(const Words& keys) {
        for (const std::string& key : keys)
            Game().Tap(key);
    }

    void PlayByKeysAndMouse() {
        Start();
        KeepPicture(Game(), "first-flight-hints");
        Loop([&] { Game().MoveMouse(0, -200); });
        EXPECT_LT(RollByKey("z"), -10);

        Tap({"F8"});
        KeepPicture(Game(), "first-flight-menu");
        Tap(Words(kRowOfKeys, "Down") + Words{"Return", "Return", "q"});
        KeepPicture(Game(), "first-flight-keys");
        Tap({"F8"});
        EXPECT_LT(RollByKey("q"), -10);

        Tap({"F8", "Right", "F8", "space"});
        Game().KeyDown("w");
        WaitForCeiling();
        Game().KeyUp("w");
        KeepPicture(Game(), "first-flight-ceiling");
        Game().Quit();

        Start();
        Game().KeyDown("w");
        WaitForCeiling();
        Game().KeyUp("w");
        Tap({"F8", "Left", "F8"});
        EXPECT_LT(RollByKey("q"), -10);
        Game().Quit();
    }

    void ExpectTheModsOwnGame() {
        Start();
        EXPECT_EQ(RollByKey("q"), 0);
        Game().MoveMouse(0, -200);
        EXPECT_LT(Game().WaitUntilStill().angles.pitch, -1);
        EXPECT_THAT(Game().Command("bindlist"), Not(testing::ContainsRegex("hli_|roll")));
    }

    // Of the first mod in the list. A window that has only just opened may miss a click.
    void ClickInInstaller(const fs::path& program, int x, const std::function<bool()>& isDone) {
        const auto installer = Game().DoubleClick(program);
        installer->WaitUntil(
            [&] {
                if (isDone())
                    return true;
                try {
                    Game().Xdotool({"search", "--sync", "--onlyvisible", "--name", "hlinput installer", "mousemove",
                                    "--window", "%1", std::to_string(x), "90", "sleep", "1", "click", "1", "sleep",
                                    "3"});
                } catch (const std::runtime_error& failure) {
                    // The search fails when one of Wine's short-lived windows goes meanwhile.
                    if (std::string_view(failure.what()).find("BadWindow") == std::string_view::npos)
                        throw;
                }
                return false;
            },
            "the click's effect");
    }
};

TEST_F(FirstFlight, FromTheWindowsArchive) {
    constexpr int kInstallButton = 575;
    constexpr int kUninstallButton = 685;
    const char* archive = std::getenv("HLINPUT_WINDOWS_ARCHIVE");
    if (!archive || !exists(Game().EngineFolder() / "xash3d.exe") || RealModFolders().empty())
        GTEST_SKIP() << "it needs HLINPUT_WINDOWS_ARCHIVE, HLINPUT_REAL_MODS and the engine for Windows";
    const fs::path game = Game().EngineFolder();
    BackgroundProcess(
        {"sh", "-c", R"(cd "$0" && cmake -E tar xf "$1" && mv hlinput-* hlinput)", game, fs::absolute(archive)},
        game / "unpack.log")
        .WaitForSuccess();
    const auto libraries = LibrariesIn(Game().ModFolder());
    const auto isInstalled = [&] { return exists(Game().ModFolder() / "hlinput-installed.txt"); };

    ClickInInstaller(game / "hlinput/hlinput.exe", kInstallButton, isInstalled);
    PlayByKeysAndMouse();
    ClickInInstaller(game / "hlinput/hlinput.exe", kUninstallButton, [&] { return !isInstalled(); });
    EXPECT_EQ(LibrariesIn(Game().ModFolder()), libraries);
    ExpectTheModsOwnGame();
}

TEST_F(FirstFlight, ByKeysAndMouse) {
    Game().Install();
    Start();
    Tap({"F8", "Right", "F8"});
    Game().Quit();
    PlayByKeysAndMouse();
    Game().Uninstall();
    ExpectTheModsOwnGame();
}

class FirstFlightByGamepad : public FirstFlight {
protected:
    // SDL's buttons, as bits.
    static constexpr int kA = 1 << 0, kBothSticks = 3 << 7, kDown = 1 << 12, kLess = 1 << 13, kMore = 1 << 14;
    static constexpr int kFull = 32767;

    void Hold(int leftX, int leftY, int rightX, int rightY, int buttons = 0) {
        std::string state = "gamepad";
        for (const int number : {leftX, leftY, rightX, rightY, buttons})
            state += ' ' + std::to_string(number);
        Game().SetStick(state);
    }
    void Push(int buttons, int times = 1) {
        for (int time = 0; time < times; ++time) {
            Hold(0, 0, 0, 0, buttons);
            Hold(0, 0, 0, 0);
        }
    }
    void ChangeMode(int way) {
        for (const int buttons : {kBothSticks, way, kBothSticks})
            Push(buttons);
    }
    void WalkOntoCeiling() {
        Hold(0, -kFull, 0, 0);
        WaitForCeiling();
        Hold(0, 0, 0, 0);
    }
    double RollByRightStick() {
        return RollBy([&](bool isHeld) { Hold(0, 0, isHeld ? kFull : 0, 0); });
    }
};

TEST_F(FirstFlightByGamepad, Alone) {
    // Pitch and yaw come first, each with its built-in axis.
    constexpr int kRowOfRoll = 4;
    Game().Install();
    Hold(0, 0, 0, 0);
    Start(true);
    ChangeMode(kMore);
    Hold(0, 0, 0, -kFull / 2);
    Loop([] {});
    Hold(0, 0, 0, 0);
    EXPECT_NEAR(RollByRightStick(), 0, 0.1);

    Push(kBothSticks);
    Push(kDown, kRowOfAxes);
    Push(kA);
    Push(kDown, kRowOfRoll);
    Push(kA);
    RollByRightStick();
    KeepPicture(Game(), "first-flight-axes");
    Push(kBothSticks);
    EXPECT_GT(RollByRightStick(), 10);

    ChangeMode(kMore);
    WalkOntoCeiling();
    Game().Quit();

    Start(true);
    WalkOntoCeiling();
    ChangeMode(kLess);
    EXPECT_GT(RollByRightStick(), 10);
}

}  // namespace
}  // namespace hli::test
