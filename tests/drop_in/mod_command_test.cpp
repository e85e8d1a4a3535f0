// A mod that keeps its input code builds the command, and hlinput turns the frame.
#include <cstring>
#include <random>

#include "client/core/launch.h"
#include "tests/drop_in/stand_in.h"

namespace hli::test {
namespace {

using ModsCommand = EitherDropIn;
INSTANTIATE_TEST_SUITE_P(, ModsCommand, testing::Values(Route::Binary, Route::Kept), testing::PrintToStringParamName());

constexpr const char* kInverted = "+mlook; hli_mode flight\n@angles 0 0 180\n@frames 1 0.01\n";
constexpr const char* kStick = "@attach 0 joystick \"Stick\" 4 8 0\n";

std::vector<std::string> RandomFrames(unsigned seed) {
    constexpr std::array kLines{"+left",
                                "-left",
                                "+right",
                                "-right",
                                "+lookup",
                                "-lookup",
                                "+forward",
                                "-forward",
                                "+moveright",
                                "-moveright",
                                "+attack",
                                "-attack",
                                "+hook",
                                "-hook",
                                "impulse 201",
                                "impulse 100",
                                "slot1",
                                "mod_kart 1",
                                "mod_kart 0",
                                "mod_commander 1",
                                "mod_commander 0",
                                "mod_frozen 1",
                                "mod_frozen 0",
                                "mod_menu 1",
                                "mod_menu 0",
                                "mod_fov 20",
                                "mod_fov 0",
                                "mod_look_speed 255",
                                "force_centerview",
                                "@alive 0",
                                "@alive 1",
                                "@paused 1",
                                "@paused 0",
                                "@angles 120 -400 30",
                                "@nudge 3 77.7 0",
                                "@active 0",
                                "@active 1",
                                "joystick 1; mod_stick_forward 50"};
    std::mt19937 random(seed);
    const auto number = [&](int most) { return static_cast<int>(random() % static_cast<unsigned>(most)); };
    std::vector<std::string> frames;
    for (int frame = 0; frame < 1500; ++frame) {
        const std::string line = number(4) == 0 ? kLines.at(random() % kLines.size()) : "";
        frames.push_back(line + "\n@frames 1 0.01 " + std::to_string(number(41) - 20) + ' ' +
                         std::to_string(number(41) - 20));
    }
    return frames;
}

// Each frame's command and the engine's angles, as their bits.
std::vector<std::vector<std::uint32_t>> BitsOf(Played& played, const std::vector<std::string>& frames) {
    std::vector<std::vector<std::uint32_t>> all;
    for (const std::string& frame : frames) {
        const Host& host = played.Then(frame).TheHost();
        const abi::UserCmd& command = host.LastCommand();
        std::vector<std::uint32_t> bits{command.buttons, command.impulse, command.weaponSelect, command.lightLevel,
                                        static_cast<std::uint32_t>(command.impactIndex)};
        for (const float number : {command.viewAngles[0], command.viewAngles[1], command.viewAngles[2],
                                   command.forwardMove, command.sideMove, command.upMove, host.game.viewAngles[0],
                                   host.game.viewAngles[1], host.game.viewAngles[2]})
            std::memcpy(&bits.emplace_back(), &number, sizeof number);
        all.push_back(bits);
    }
    return all;
}

auto StockBitsOf(const std::string& build, EngineKind engine, const std::vector<std::string>& frames) {
    const ModFolder folder(build);
    Played played("", folder.Options(engine));
    return BitsOf(played, frames);
}

TEST_P(ModsCommand, StandardModeIsTheModsOwnToTheBit) {
    const auto frames = RandomFrames(1);
    const auto stock = StockBitsOf("stock", EngineKind::GoldSrc, frames);
    EXPECT_EQ(BitsOf(Start(""), frames), stock);
}

TEST_P(ModsCommand, SoIsWallModeOnTheFloor) {
    const auto frames = RandomFrames(2);
    const auto stock = StockBitsOf("stock", EngineKind::GoldSrc, frames);
    EXPECT_EQ(BitsOf(Start("hli_mode wall"), frames), stock);
}

TEST_P(ModsCommand, XashIsNotToldOfLookEventsThatTheModLacks) {
    const auto frames = RandomFrames(3);
    const auto stock = StockBitsOf("stock", EngineKind::Xash, frames);
    Played& played = Start("", EngineKind::Xash);
    EXPECT_FALSE(played.TheHost().Client().IN_ClientLookEvent);
    EXPECT_EQ(BitsOf(played, frames), stock);
}

TEST(ModsLookEvents, AreItsOwnInStandardModeAndAnInputInFlight) {
    const auto frames = RandomFrames(4);
    const auto stock = StockBitsOf("xash", EngineKind::Xash, frames);
    const ModFolder folder("xash");
    folder.Run("install");
    Played played("", folder.Options(EngineKind::Xash));
    EXPECT_EQ(BitsOf(played, frames), stock);
    played.Then(
        "@alive 1; @paused 0; @active 1; -left; -right; -lookup; mod_kart 0; mod_frozen 0; mod_menu 0; mod_fov 0");
    played.Then("@frames 1 0.01");
    EXPECT_NEAR(played.Then(kInverted + std::string("@frames 1 0.01 100 0"))["yaw"], 6.6, kNear);
}

TEST(ModsLookEvents, AFlierWhoDiesKeepsLookingTheSameWay) {
    const ModFolder folder("xash");
    folder.Run("install");
    Played played("hli_mode flight\n@angles 0 100 0\n@frames 4 0.01\n@alive 0\n@frames 1 0.01",
                  folder.Options(EngineKind::Xash));
    Standing corpse;
    corpse.health = 0;
    EXPECT_NEAR(corpse.View(played.TheHost()).viewAngles[1], 100, kNear);
    EXPECT_NEAR(corpse.View(played.Then("@frames 1 0.01 -100 0").TheHost()).viewAngles[1], 106.6, kNear);
    EXPECT_NEAR(played["yaw"], 100, kNear);
}

TEST_P(ModsCommand, ItsZoomSpeedsAndMenusActWhenInverted) {
    Played& played = Start(kInverted);
    EXPECT_NEAR(played.Then("mod_fov 30\n@frames 1 0.01 100 0")["yaw"], 6.6 * 1.2 / 3, kNear);
    EXPECT_NEAR(played.Then("mod_menu 1\n@frames 5 0.01 100 0")["yaw"], 6.6 * 1.2 / 3, kNear);
    EXPECT_EQ(played.Then("mod_speed_factor 0.25; +forward\n@frames 2 0.01")["forwardmove"], 100);
    EXPECT_NEAR(played.Then("mod_look_speed 255; +lookup\n@frames 10 0.01")["pitch"], 25.5, kNear);
}

TEST_P(ModsCommand, AnAimThatItFreezesStaysFrozen) {
    Played& played = Start(kInverted + std::string("@frames 3 0.01 10 5"));
    const Quat frozen = played.View();
    EXPECT_LT(DegreesBetween(played.Then("mod_frozen 1; +left\n@frames 50 0.01 10 5").View(), frozen), kNear);
    played.Then("-left; mod_frozen 0\n@frames 10 0.01 10 0");
    EXPECT_LT(DegreesBetween(played.View(), frozen * FromAngles({0, -6.6, 0})), kNear);
}

TEST_P(ModsCommand, AKartSteersAboutItsOwnUp) {
    Played& played = Start("mod_kart 1\n@frames 2 0.01\nhli_mode flight; +rollright\n@frames 150 0.01\n-rollright");
    EXPECT_LT(DegreesBetween(played.View(), FromAngles({0, 90, 180})), kNear);
    // Steps of a whole number of the kart's own roundings.
    played.Then("+moveright\n@frames 16 0.03125");
    EXPECT_LT(DegreesBetween(played.View(), FromAngles({0, 112.5, 180})), kNear);
}

TEST_P(ModsCommand, BoundAxesAndButtonsAreAddedInStandardMode) {
    Played& played = Start(kStick + std::string("hli_axis yaw Stick 0 deadzone 0; hli_axis side Stick 1 deadzone 0\n") +
                           "hli_button Stick 2 +jump; +forward\n@frames 2 0.01\n@axis 0 0 -32768\n@axis 0 1 32767\n"
                           "@button 0 2 1\n@frames 1 0.1 -100 0");
    EXPECT_NEAR(played["yaw"], 21 + 6.6, kNear);
    EXPECT_NEAR(played.TheHost().game.viewAngles[1], 21 + 6.6, kNear);
    EXPECT_EQ(played["forwardmove"], 400);
    EXPECT_EQ(played["sidemove"], 400);
    EXPECT_EQ(static_cast<ButtonMask>(played["buttons"]) & Bits(Button::Jump), Bits(Button::Jump));
}

TEST_P(ModsCommand, AStickCountsOnce) {
    Played& played = Start(kStick + std::string("joystick 1; mod_stick_forward 50; bind JOY1 \"echo pressed\"\n") +
                           "@axis 0 1 -32768\n@frames 2 0.01");
    EXPECT_EQ(played["forwardmove"], 50);
    EXPECT_EQ(played.Then("hli_axis forward Stick 1\n@frames 1 0.01")["forwardmove"], 400);
    EXPECT_EQ(CvarOf(played, "joystick"), 1);

    played.messages.clear();
    played.Then("@button 0 0 1\n@button 0 0 0\nmod_stick_button 1\n@frames 1 0.01\nmod_stick_button 0\n@frames 1 0.01");
    EXPECT_EQ(played.messages, "pressed\n");
    played.Then("@detach 0\nmod_stick_button 1\n@frames 1 0.01");
    EXPECT_EQ(played.messages, "pressed\npressed\n");
}

TEST_P(ModsCommand, XashsGamepadTurnsAboutTheWall) {
    Played& played =
        Start("@attach 0 gamepad \"Pad\"\nhli_mode wall; hli_surface 0 1 0\n@frames 40 0.01", EngineKind::Xash);
    const Quat before = played.View();
    played.Then("@axis 0 2 32767\n@frames 10 0.01");
    EXPECT_LT(DegreesBetween(played.View(), before * FromAngles({0, -10, 0})), kNear);
}

TEST_P(ModsCommand, CentringOnAWallIsAboutTheWall) {
    Played& played = Start("hli_mode wall; hli_surface 0 1 0\n@frames 40 0.01");
    const Quat level = played.View();
    EXPECT_GT(DegreesBetween(played.Then("@frames 1 0.01 0 100").View(), level), 6);
    EXPECT_LT(DegreesBetween(played.Then("force_centerview\n@frames 1 0.01").View(), level), kNear);
}

TEST_P(ModsCommand, FreeLookTurnsOnlyTheHead) {
    Played& played = Start("@frames 3 0.01\n+hli_freelook\n@frames 1 0.01 -100 0");
    EXPECT_EQ(played["yaw"], 0);
    EXPECT_NEAR(Standing().View(played.TheHost()).viewAngles[1], 6.6, kNear);
}

TEST_P(ModsCommand, ItsJumpKeyRisesAndTheMenuHasItsMouse) {
    Played& played = Start("+mlook; bind SPACE +jump; hli_mode flight\n@key SPACE 1\n@frames 2 0.01");
    EXPECT_EQ(played["upmove"], 320);
    EXPECT_EQ(played["buttons"], 0);
    // One row down from the first, and a click on it.
    played.Then("@key SPACE 0\nhli_mode standard; hli_menu\n@frames 1 0.01 0 30\n@key MOUSE1 1\n@frames 1 0.01");
    EXPECT_EQ(CvarOf(played, "hli_camera"), 1);
    EXPECT_EQ(played.View(), kNoRotation);
    EXPECT_EQ(played["upmove"], 0);
}

TEST_P(ModsCommand, ARecordingReplaysWithoutTheMod) {
    const ScratchFolder scratch;
    HostOptions options = Folder().Options();
    options.commandLine = {kRecordParm, scratch / "mods.replay"};
    std::vector<Row> rows;
    {
        Played played(kStick + std::string("hli_axis pitch Stick 0\n@axis 0 0 9000"), options);
        constexpr std::array kModes{"hli_mode standard", "hli_mode flight; +rollleft",
                                    "hli_mode wall; hli_surface 0 1 0", "hli_surface 0 0 1; +hli_freelook",
                                    "-hli_freelook; hli_throttle 0.5"};
        std::size_t count = 0;
        for (const std::string& frame : RandomFrames(5))
            played.Then((++count % 50 == 0 ? kModes.at(count / 50 % kModes.size()) : "") + ('\n' + frame));
        played.Finish();
        rows = played.rows;
    }
    EXPECT_EQ(Played(Bytes(scratch / "mods.replay")).rows, rows);
}

TEST(KeptInput, TheApiFollowsTheModsView) {
    const ModFolder folder("kept");
    Played played("sensitivity 1; m_yaw 1\n@frames 10 0.01 -9 0\napi_tell", folder.Options());
    EXPECT_EQ(played.messages, "mode 0, w 0.707, cones 0 1, held 0 0\n");
    EXPECT_NEAR(played.Then("@frames 3 0.01 -9 0\napi_aim\n@frames 1 0.01")["yaw"], 90, 0.01);
}

TEST(KeptInput, AnAddedButtonReachesTheCommand) {
    const ModFolder folder("kept");
    Played played("api_add_wave\n@frames 3 0.01\n+wave\n@frames 3 0.01", folder.Options());
    EXPECT_EQ(played["buttons"], Bits(Button::Alt1));
    EXPECT_EQ(played.Then("-wave\n@frames 1 0.01")["buttons"], 0);
}

}  // namespace
}  // namespace hli::test
