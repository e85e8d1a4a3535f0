// What must hold over a long life in someone else's process.
#include <SDL.h>
#include <dlfcn.h>
#include <malloc.h>
#include <utility>

#include "client/recording/recording.h"
#include "tests/support/allocation_count.h"
#include "tests/support/played.h"
#include "tests/support/wild_player.h"
#include "tools/host/sdl_mouse.h"
#include "tools/program_folders.h"

namespace hli {
namespace {

using namespace test;

bool IsValid(const Row& row) {
    // Only cl_pitchup and cl_pitchdown take the pitch past 90.
    return std::abs(row[1]) <= (row[3] == 0 ? 180 : 90) && row[2] >= 0 && row[2] < 360 && std::abs(row[3]) <= 180 &&
           IsFinite(Vec3{row[4], row[5], row[6]});
}

// Under a sanitiser this stays 0, and the sanitiser finds leaks instead.
std::size_t HeapInUse() { return mallinfo2().uordblks; }

std::string DefaultSettings() {
    std::string script;
    for (const SettingInfo& info : kSettings)
        script += std::string(info.name) + ' ' + info.defaultText + '\n';
    return script + "@hook 0\nhli_mod cursor_visible 0; hli_mod zoom_sensitivity 0\n";
}

class Soak : public testing::TestWithParam<EngineKind> {};

TEST_P(Soak, LeavesNothingNonFiniteStuckDriftingOrLeaked) {
    const char* wanted = std::getenv("HLINPUT_CLIENT_SOAK_FRAMES");
    const double frames = ParseNumber(wanted ? wanted : "100000").value();
    WildPlayer player(1, GetParam() == EngineKind::Xash);
    Played played(WildPlayer::Start() + "@frames 1 0", Under(GetParam()));
    std::size_t earlyHeap = 0;
    for (int round = 0; played["frame"] < frames; ++round) {
        played.rows.clear();
        played.messages.clear();
        for (int step = 0; step < 1000; ++step)
            played.Then(player.Next());
        for (const Row& row : played.rows)
            ASSERT_TRUE(IsValid(row)) << testing::PrintToString(row);

        played.Then(player.Rest() + DefaultSettings() + "hli_mode flight\n@frames 3 1\n");
        const Quat atRest = played.View();
        ASSERT_EQ(played.Then("@frames 20 0.01").View(), atRest) << played["frame"];
        ASSERT_EQ(Vec3(played["forwardmove"], played["sidemove"], played["upmove"]), Vec3(0)) << played["frame"];
        ASSERT_EQ(played["buttons"], 0) << played["frame"];

        // A whole turn on each axis still comes back to where it began.
        played.Then(
            "cl_yawspeed 90; cl_pitchspeed 90; hli_rollspeed 90\n"
            "+left\n@frames 16 0.25\n-left; +lookup\n@frames 16 0.25\n-lookup; +rollleft\n@frames 16 "
            "0.25\n-rollleft\n+mlook 1");
        ASSERT_LT(DegreesBetween(played.View(), atRest), 0.0001) << played["frame"];
        earlyHeap = round == 10 ? HeapInUse() : earlyHeap;
    }
    EXPECT_LE(HeapInUse(), earlyHeap + 256 * 1024);
}

INSTANTIATE_TEST_SUITE_P(BothEngines, Soak, testing::Values(EngineKind::GoldSrc, EngineKind::Xash));

// A script cannot say NaN, but an engine can.
TEST(Client, TakesNumbersThatAreNotFinite) {
    using Limits = std::numeric_limits<float>;
    for (const char* mode : {"standard", "flight", "wall"}) {
        Played played(
            "@engine xash\n+mlook; +left; +forward; +moveright; +rollleft; joystick 1; m_customaccel 2; hli_inertia 1\n"
            "@surface 1 1 1\nhli_mode " +
            std::string(mode) + '\n' + Attach(0, kExtreme3D) + "@axis 0 0 9999\n@frames 1 0.1");
        Host& host = played.TheHost();
        for (const float bad : {Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity(), -1.0F}) {
            for (const SettingInfo& info : kSettings) {
                float& value = host.console.cvars.Find(info.name)->value;
                const float before = std::exchange(value, bad);
                host.MoveMouse(5, 7);
                host.Frame(0.01F);
                ASSERT_TRUE(IsValid(RowOf(0, host))) << info.name << ' ' << bad;
                value = before;
            }
            host.game.viewAngles[1] = host.game.maxSpeed = bad;
            host.AddEngineEvents({bad, bad, bad, bad});
            host.Frame(bad);
            ASSERT_TRUE(IsValid(RowOf(0, host))) << bad;
            ASSERT_TRUE(IsFinite(LoadAngles(host.game.viewAngles.data())));
        }
    }
}

TEST(Client, AFrameAllocatesNothingInAnyModeWithThreeDevicesEvenWhileRecording) {
    for (const EngineKind engine : {EngineKind::GoldSrc, EngineKind::Xash}) {
        HostOptions options = Under(engine);
        options.commandLine = {kRecordParm, "/dev/null"};
        Played played(
            "@course\n+mlook; +forward; +left; joystick 1; hli_inertia 0.2; hli_autolevel 9; hli_camera chase\n" +
                Attach(0, kT16000) + Attach(1, kThrottle) + Attach(2, kGamepad) +
                "hli_axis up twcs 0; hli_gyro 1; hli_flick 1; hli_rumble 1; +hli_boost\n@gyro 2 9 9 9\n@head 1 2 3 4 5 "
                "6\n@frames 1 0.1",
            options);
        Host& host = played.TheHost();
        const abi::ClientFunctions& client = host.Client();
        for (int frame = 0; frame < 300; ++frame) {
            played.Then(Line("hli_mode", frame / 100) + Line("@surface 0", frame % 3, 1) +
                        Line("@axis", frame % 3, 0, frame * 100) + "echo");
            host.MoveMouse(3, 4);
            abi::HudData data{};
            abi::UserCmd command{};
            abi::RefParams view = host.View();

            const std::size_t before = AllocationCount();
            client.IN_ClientLookEvent(1, 1);
            client.HUD_UpdateClientData(&data, 0);
            client.CL_CreateMove(0.02F, &command, 1);
            client.V_CalcRefdef(&view);
            ASSERT_EQ(AllocationCount(), before) << "frame " << frame;
        }

        // The count does see into the library.
        const Words words{"hli_devices"};
        const std::size_t before = AllocationCount();
        host.console.RunNow(words);
        EXPECT_GT(AllocationCount(), before + 20);
    }
}

TEST(Client, LoadsAndUnloadsAHundredTimesAndLeavesSdlAsItWas) {
    const SdlJoysticks sdl(SdlJoysticks::Hardware::Hidden);
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    // Without a mapping of its own, SDL 2.26 makes and keeps a new one each time that it is asked about the pad.
    AddGamepadMapping(index, "leftx:a0,a:b0,");
    const Uint32 started = SDL_WasInit(0);
    std::size_t earlyHeap = 0;
    for (int load = 0; load < 100; ++load) {
        {
            Host host({{}, EngineKind::GoldSrc, {"-hli_nosave"}, ".", [](const std::string&) {}});
            host.Frame(0.01F);
            ASSERT_NE(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)), nullptr);
        }
        ASSERT_EQ(dlopen(ShippedClientPath().c_str(), RTLD_NOW | RTLD_NOLOAD), nullptr);
        ASSERT_EQ(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)), nullptr);
        ASSERT_EQ(SDL_WasInit(0), started);
        ASSERT_FALSE(hostMouse.isRelative);

        // A watch left behind would now call into unloaded code.
        SDL_Event event{SDL_JOYAXISMOTION};
        SDL_PushEvent(&event);
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        earlyHeap = load == 10 ? HeapInUse() : earlyHeap;
    }
    EXPECT_LE(HeapInUse(), earlyHeap + 16 * 1024);
    SDL_JoystickDetachVirtual(index);
}

}  // namespace
}  // namespace hli
