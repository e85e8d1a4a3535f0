// hlinput play under Xvfb, with real key and mouse events.
#include <gmock/gmock.h>

#include <csignal>
#include <set>
#include <sstream>

#include "common/math/rotation.h"
#include "tests/support/private_display.h"
#include "tests/support/shell.h"
#include "tests/support/x_window.h"
#include "tools/files.h"

namespace hli::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

constexpr int kWidth = 800;
constexpr int kHeight = 480;

struct Pose {
    Vec3 origin{0};
    Angles angles;
};

class Play : public testing::Test {
protected:
    // Ten counts are a degree. Mesa and Xlib never free some of their own memory.
    void Launch(const Words& arguments) {
        WriteFile(folder_ / "sandbox.cfg", "bind p viewpos; sensitivity 1; m_yaw 0.1; m_pitch 0.1; echo started\n");
        const Words environment{"env",
                                "--chdir=" + folder_.Path().string(),
                                "ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0",
                                std::string("LD_PRELOAD=") + HLINPUT_VIRTUAL_STICK,
                                "HLINPUT_VIRTUAL_STICK=stick.txt",
                                "XDG_CACHE_HOME=" + folder_.Path().string()};
        program_.emplace(display_.Inside(environment + Words{HLINPUT_PROGRAM, "play"} + arguments),
                         folder_ / "play.log");
    }

    void Start(const Words& arguments = {}) {
        Launch(Words{"--mod", "."} + arguments);
        WaitFor("started");
        WaitUntil([&] { return Colours(0, 0, kWidth, kHeight) > 100; }, "a picture");
        // The first relative motion only tells SDL where the pointer is.
        Do({"mousemove_relative", "1", "0"});
        Now();
    }

    void Do(const Words& arguments) const { display_.Xdotool(arguments); }
    void Move(int right, int down) const {
        Do({"mousemove_relative", "--", std::to_string(right), std::to_string(down)});
    }
    void WaitUntil(const std::function<bool()>& done, const std::string& what) { Program().WaitUntil(done, what); }
    void WaitFor(const std::string& text, std::size_t from = 0) {
        WaitUntil([&] { return Program().Output().find(text, from) != std::string::npos; }, text);
    }

    // A key's bind runs before the frame that has the input ahead of it, so only a later answer counts.
    Pose Now() {
        std::size_t from = 0;
        for (int time = 0; time < 3; ++time) {
            from = Program().Output().size();
            Do({"key", "p"});
            WaitFor("viewpos ", from);
            WaitFor("\n", Program().Output().find("viewpos ", from));
        }
        const std::string output = Program().Output();
        std::istringstream line(output.substr(output.find("viewpos ", from) + 8));
        Pose pose;
        line >> pose.origin.x >> pose.origin.y >> pose.origin.z >> pose.angles.pitch >> pose.angles.yaw >>
            pose.angles.roll;
        return pose;
    }

    void HoldUntil(const std::string& key, const std::function<bool(const Pose&)>& done) {
        Do({"keydown", key});
        WaitUntil([&] { return done(Now()); }, "the effect of " + key);
        Do({"keyup", key});
    }

    std::size_t Colours(int left, int top, int right, int bottom) const {
        const std::vector<std::uint32_t> pixels = ScreenPixels(display_.Name());
        std::set<std::uint32_t> colours;
        for (int y = top; y < bottom; ++y)
            colours.insert(pixels.begin() + y * kWidth + left, pixels.begin() + y * kWidth + right);
        return colours.size();
    }

    BackgroundProcess& Program() { return program_.value(); }

    ScratchFolder folder_;
    PrivateDisplay display_{folder_.Path(), kWidth, kHeight, Network::Usual};
    std::optional<BackgroundProcess> program_;
};

TEST_F(Play, AFlightIsRecordedAndReplaysAndAnAlteredValueIsFound) {
    Start({"--record", "flight.replay"});
    const Pose start = Now();
    Move(0, -1200);
    EXPECT_LT(DegreesBetween(FromAngles(Now().angles), TurnedBy(FromAngles(start.angles), {-120, 0, 0})), 0.001);
    HoldUntil("w", [&](const Pose& pose) { return pose.origin.z > start.origin.z + 30; });
    HoldUntil("e", [](const Pose& pose) { return std::abs(pose.angles.roll) < 160; });
    Do({"key", "c", "c", "3", "1"});
    WaitUntil([&] { return Now().angles.roll == 0; }, "a level view");
    AskWindowsToClose(display_.Name());
    Program().WaitForSuccess();

    EXPECT_THAT(Shell(folder_, "hlinput replay flight.replay | head -c 1000000"),
                AllOf(StartsWith("0 "), HasSubstr(",camz,")));
    std::string script = ReadFile(folder_ / "flight.replay", 1 << 26);
    const std::string recorded = "@expect forwardmove ";
    const std::size_t at = script.find(recorded, script.find("+forward"));
    ASSERT_NE(at, std::string::npos);
    script.insert(at + recorded.size(), "1");
    WriteFile(folder_ / "altered.replay", script);
    WriteFile(folder_ / "before.replay", script.substr(0, at));
    const std::string frame =
        Shell(folder_, "hlinput replay before.replay | tail -1 | cut -d, -f1 | tr -d '\\n'").substr(2);
    EXPECT_THAT(Shell(folder_, "hlinput replay altered.replay > /dev/null"),
                AllOf(StartsWith("1 altered.replay:"), HasSubstr("frame " + frame + ": forwardmove is")));

    Launch({"--replay", "before.replay"});
    Program().WaitForSuccess();
    EXPECT_THAT(Program().Output(), HasSubstr("replayed all " + frame + " frames"));
}

TEST_F(Play, EscapeFreesTheMouseAndAClickTakesItAgain) {
    Start();
    const double yaw = Now().angles.yaw;
    const std::size_t from = Program().Output().size();
    Do({"key", "Escape", "mousemove", "300", "200", "mousemove", "400", "300", "key", "F2", "type", "echo freed"});
    Do({"key", "Return", "key", "F2", "key", "Escape"});
    WaitFor("\nfreed", from);
    Do({"click", "1"});
    EXPECT_EQ(Now().angles.yaw, yaw);
    Move(-100, 0);
    EXPECT_NEAR(WrapSigned(Now().angles.yaw - yaw), 10, 0.001);
}

TEST_F(Play, AStickThatIsPluggedInFliesAndTheConsoleSavesItsBinding) {
    Start();
    WriteFile(folder_ / "stick.txt", "stick 0 0 0 0\n");
    WaitFor("found");
    WriteFile(folder_ / "stick.txt", "stick 6000 0 0 0\n");
    WaitUntil([&] { return Now().angles.roll > 5; }, "a roll to the right");

    Do({"key", "grave", "type", "hli_axis yaw 046d:c215 0 curve 2; quit"});
    Do({"key", "Return"});
    Program().WaitForSuccess();
    EXPECT_THAT(ReadFile(folder_ / "hlinput.cfg", 1 << 20), HasSubstr("hli_axis yaw \"046d:c215\" 0 curve 2"));
}

TEST_F(Play, FillsAResizedWindowAndEndsOnAnInterrupt) {
    Start();
    const auto resize = [&](int width, int height) {
        Do({"search", "--name", "^hlinput$", "windowmove", "0", "0", "windowsize", std::to_string(width),
            std::to_string(height)});
    };
    resize(500, 330);
    WaitUntil([&] { return Colours(500, 330, kWidth, kHeight) == 1; }, "a small window");
    resize(kWidth, kHeight);
    WaitUntil([&] { return Colours(500, 330, kWidth, kHeight) > 50; }, "a picture in the corner");
    kill(Program().Id(), SIGINT);
    Program().WaitForSuccess();
    EXPECT_THAT(Program().Output(), HasSubstr("drew "));
}

TEST_F(Play, SaysWhatIsMissing) {
    const auto pointsToReplay = [](const char* missing) {
        return AllOf(StartsWith("2 "), HasSubstr(missing), HasSubstr("hlinput replay"));
    };
    const std::string play = " ASAN_OPTIONS=detect_leaks=0 hlinput play --mod . ";
    const std::string onDisplay = "SDL_VIDEODRIVER=x11 DISPLAY=" + display_.Name();
    EXPECT_THAT(
        Shell(folder_, "env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR SDL_VIDEODRIVER=x11,offscreen" + play),
        pointsToReplay("a display"));
    EXPECT_THAT(Shell(folder_, onDisplay + " SDL_OPENGL_LIBRARY=missing.so" + play), pointsToReplay("OpenGL"));
    EXPECT_THAT(Shell(folder_, "echo text > bad.bsp && " + onDisplay + play + "bad.bsp"), StartsWith("2 bad.bsp: "));
    EXPECT_THAT(Shell(folder_, onDisplay + play + "--record bad.bsp"),
                AllOf(StartsWith("2 "), HasSubstr("exists already")));
}

}  // namespace
}  // namespace hli::test
