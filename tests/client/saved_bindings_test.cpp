// hlinput.cfg, and what a server can make of our commands.
#include <SDL.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/core/engine.h"
#include "common/sticks/bindings_file.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/played.h"
#include "tests/support/scratch_folder.h"
#include "tools/files.h"

namespace hli {
namespace {

using testing::HasSubstr;

class SavedBindings : public testing::Test {
protected:
    // Starts a game on the mod folder, types into its console, and returns what it printed.
    std::string Type(const std::string& text, const std::function<void(Host&)>& then = nullptr) const {
        std::string messages;
        const SdlJoysticks sdl(SdlJoysticks::Hardware::Hidden);
        Host host({{}, EngineKind::GoldSrc, {}, folder.Path().string(), [&](const std::string& line) {
                       messages += line + '\n';
                   }});
        host.console.Add(text);
        host.console.Run();
        if (then)
            then(host);
        return messages;
    }
    std::string Saved() const { return ReadFile(file, 1 << 20); }

    test::ScratchFolder folder;
    std::filesystem::path file = folder / "hlinput.cfg";
};

TEST_F(SavedBindings, LastFromOneGameToTheNext) {
    Type("hli_devices");
    EXPECT_FALSE(exists(file));
    Type("hli_axis roll stick 3 invert; hli_button stick 1 \"+attack; +jump\"");
    EXPECT_EQ(Saved(),
              "// hlinput bindings 3\nhli_axis roll \"stick\" 3 invert\nhli_button \"stick\" 1 \"+attack; +jump\"\n");
    EXPECT_THAT(Type("hli_devices"), HasSubstr("hli_axis roll \"stick\" 3 invert"));
}

TEST_F(SavedBindings, ADamagedLineIsReportedAndOutlivesASave) {
    WriteFile(file, "hli_axis roll a 0\nhli_axis pich a 1\nhli_axis yaw a 2\n");
    EXPECT_THAT(Type("hli_unbind roll"), HasSubstr("hlinput.cfg:2: skipped: ACTION cannot be \"pich\""));
    EXPECT_EQ(Saved(), "// hlinput bindings 3\nhli_axis pich a 1\nhli_axis yaw \"a\" 2\n");
}

TEST_F(SavedBindings, AnEditMadeWhileTheGameRunsIsKept) {
    Type("", [&](Host& host) {
        WriteFile(file, "hli_axis up other 1\n");
        host.console.RunNow({"hli_axis", "roll", "a", "0"});
    });
    EXPECT_EQ(Saved(), "// hlinput bindings 3\nhli_axis up \"other\" 1\nhli_axis roll \"a\" 0\n");
}

TEST_F(SavedBindings, ANewerVersionIsLeftAlone) {
    const std::string newer = "// hlinput bindings 4\nhli_axis roll a 0\n";
    WriteFile(file, newer);
    const std::string messages = Type("hli_axis yaw b 1; hli_devices");
    EXPECT_THAT(messages, testing::AllOf(HasSubstr("is of version 4"), HasSubstr("hli_axis yaw"),
                                         Not(HasSubstr("hli_axis roll"))));
    EXPECT_EQ(Saved(), newer);
}

TEST_F(SavedBindings, AWriteThatStopsHalfWayLosesNothing) {
    Type("hli_axis roll a 0");
    const std::string before = Saved();
    {
        const test::FileSizeLimit fullDisk(10);
        EXPECT_THAT(Type("hli_axis yaw a 1"), HasSubstr("cannot be saved"));
    }
    EXPECT_EQ(Saved(), before);

    // What a crash would have left behind.
    WriteFile(folder / "hlinput.cfg.new", "// hlinput bi");
    Type("hli_axis yaw a 1");
    EXPECT_EQ(Saved(), before + "hli_axis yaw \"a\" 1\n");
}

TEST_F(SavedBindings, ALinkAndItsPermissionsStay) {
    namespace fs = std::filesystem;
    constexpr auto kPrivate = fs::perms::owner_read | fs::perms::owner_write;
    WriteFile(folder / "shared.cfg", "hli_axis up a 1\n");
    fs::permissions(folder / "shared.cfg", kPrivate);
    fs::create_symlink("shared.cfg", file);
    Type("hli_axis roll a 0");
    EXPECT_TRUE(is_symlink(file));
    EXPECT_EQ(status(file).permissions(), kPrivate);
    EXPECT_EQ(Saved(), "// hlinput bindings 3\nhli_axis up \"a\" 1\nhli_axis roll \"a\" 0\n");
}

TEST_F(SavedBindings, GamesThatSaveAtOnceLoseNothing) {
    constexpr int kGames = 3, kEach = 20;
    Type("hli_axis roll older 0");
    std::vector<pid_t> games;
    for (int game = 0; game < kGames; ++game) {
        games.push_back(fork());
        if (games.back() != 0)
            continue;
        std::string commands;
        for (int button = 0; button < kEach; ++button)
            commands += "hli_button game" + std::to_string(game) + ' ' + std::to_string(button) + " +use\n";
        _exit(Type(commands).find("cannot") == std::string::npos ? 0 : 1);
    }
    for (const pid_t game : games) {
        int status = -1;
        waitpid(game, &status, 0);
        EXPECT_EQ(status, 0);
    }
    const Bindings saved = BindingsFile::Parse(Saved()).bindings;
    EXPECT_EQ(saved.axes.size(), 1);
    EXPECT_EQ(saved.presses.size(), kGames * kEach);
}

TEST_F(SavedBindings, AProfilesFeelStaysOutOfThem) {
    Type("hli_axis roll a 0; sensitivity 5; hli_profile save p; sensitivity 2; hli_profile load p");
    EXPECT_EQ(Saved(), "// hlinput bindings 3\nhli_axis roll \"a\" 0\n");
}

TEST_F(SavedBindings, RecoveringUndoesEachProfileWithItsFeel) {
    create_directory(folder / "hlinput-profiles");
    WriteFile(folder / "hlinput-profiles/ann.cfg", "sensitivity 9\nhli_mouse stick\n");
    WriteFile(folder / "hlinput-profiles/bob.cfg", "hli_inertia 0.5\nhli_axis yaw b 1\n");
    Type("sensitivity 1.25; hli_profile load ann; hli_profile load bob; hli_profile load bob");
    Type("", [&](Host& host) {
        const auto after = [&](const Words& command) {
            host.console.RunNow(command);
            std::vector<float> values;
            for (const char* name : {"sensitivity", "hli_mouse", "hli_inertia"})
                values.push_back(host.console.cvars.Find(name)->value);
            return values;
        };
        EXPECT_THAT(after({"hli_devices"}), testing::ElementsAre(9, 1, 0.5));
        EXPECT_THAT(after({"hli_recover"}), testing::ElementsAre(9, 1, 0));
        EXPECT_EQ(Saved(), "// hlinput bindings 3\n");
        EXPECT_THAT(after({"hli_recover"}), testing::ElementsAre(1.25, 0, 0));
    });
}

TEST_F(SavedBindings, RecoveringABindingLeavesTheFeel) {
    EXPECT_THAT(Type("hli_axis roll a 0; hli_unbind all; sensitivity 7; hli_recover; sensitivity"),
                HasSubstr("\"sensitivity\" is \"7\""));
}

TEST_F(SavedBindings, KeysThatTheOldKeyboardConfigKilledWorkFromTheNextStart) {
    const std::string broken = ReadFile(HLINPUT_SOURCE_DIR "/tests/data/version-2/config.cfg", 1 << 20);
    ASSERT_THAT(broken, HasSubstr("+rise"));
    WriteFile(folder / "config.cfg", broken);
    EXPECT_THAT(Type(""), HasSubstr("They work again"));
    EXPECT_THAT(
        ReadFile(folder / "config.cfg", 1 << 20),
        testing::AllOf(HasSubstr("bind \"SPACE\" \"+jump\""), HasSubstr("+rollleft"), Not(HasSubstr("on_foot"))));
    EXPECT_THAT(Type(""), Not(HasSubstr("config.cfg")));
}

TEST_F(SavedBindings, AHostileDeviceNameStaysText) {
    const std::string messages = Type("", [](Host& host) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.naxes = 1;
        description.name = "Evil\"; echo ran\n%s%n //$x #2";
        SDL_Joystick* stick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        host.console.RunNow({"hli_learn", "side"});
        SDL_JoystickSetVirtualAxis(stick, 0, 32767);
        SDL_JoystickUpdate();
        EXPECT_EQ(host.Frame(0.01F).sideMove, 400);
        SDL_JoystickClose(stick);
    });
    EXPECT_THAT(messages, Not(HasSubstr("\nran")));
    EXPECT_EQ(Saved(), "// hlinput bindings 3\nhli_axis side \"Evil echo ran %s%n / x 2\" 0\n");
}

TEST_F(SavedBindings, AReplayNeitherReadsNorWritesThem) {
    WriteFile(file, "hli_axis side s 0\n");
    HostOptions options;
    options.modFolder = folder.Path().string();
    EXPECT_EQ(
        test::Played("@attach 0 joystick S 1 0 0\n@axis 0 0 32767\nhli_axis up x 0\n@frames 1 0", options)["sidemove"],
        0);
    EXPECT_EQ(Saved(), "hli_axis side s 0\n");
}

// What reaches the console of an engine with these cvars, and with which rights.
std::string RunUntrustedUnder(const std::map<std::string, std::string>& cvars, const char* line) {
    static std::string ran;
    static CvarTable table;
    ran.clear();
    table = {};
    for (const auto& [name, value] : cvars)
        table.Register(name, value, 0);
    abi::EngineFunctions functions{};
    functions.findCvar = [](const char* name) { return table.Find(name); };
    functions.clientCommand = [](const char* text) { return ran = std::string("full ") + text, 1; };
    functions.filteredClientCommand = [](const char* text) { return ran = std::string("filtered ") + text, 1; };
    struct Silent {
        static void Print(const char*, ...) {}
    };
    functions.print = Silent::Print;
    Engine(functions).RunUntrusted(line);
    return ran;
}

TEST(BoundCommands, RunWithNoMoreThanAServersRights) {
    EXPECT_EQ(RunUntrustedUnder({{"sv_version", "1.1.2.2/Stdio,48,8684"}}, "quit\n"), "filtered quit\n");
    EXPECT_EQ(RunUntrustedUnder({{"host_ver", "1"}, {"cl_filterstuffcmd", "1"}}, "quit\n"), "filtered quit\n");
    for (const auto& [name, value] : {std::pair{"sv_version", "1.1.2.2,48,6153"}, std::pair{"host_ver", "1"}}) {
        EXPECT_EQ(RunUntrustedUnder({{name, value}}, "+attack 300\n"), "full +attack 300\n");
        for (const char* line : {"quit\n", "bind w quit\n", "+someAlias 300\n", "attack\n", "hli_mode_x 1\n"})
            EXPECT_EQ(RunUntrustedUnder({{name, value}}, line), "") << line;
    }
}

}  // namespace
}  // namespace hli
