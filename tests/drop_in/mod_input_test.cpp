// What the stock input did for the rest of a mod still works.
#include "tests/drop_in/stand_in.h"
#include "tools/host/sdl_mouse.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

constexpr int kHook = 1 << 12;

using ModInput = EitherDropIn;
INSTANTIATE_TEST_SUITE_P(, ModInput, testing::Values(Route::Source, Route::Binary, Route::Kept),
                         testing::PrintToStringParamName());

constexpr const char* kThousandCounts = "sensitivity 1\n@frames 1000 0.01 1 0";

TEST(StockStandIn, RoundsYawAndClampsPitch) {
    const ModFolder folder("stock");
    Played played(kThousandCounts, folder.Options());
    EXPECT_LT(played["yaw"], 338 - 1);
    EXPECT_EQ(played.Then("@frames 1 0.01 0 9000")["pitch"], 89);
}

TEST(ReplacedInput, YawIsNotRounded) {
    const ModFolder folder("source");
    for (const EngineKind engine : {EngineKind::GoldSrc, EngineKind::Xash})
        EXPECT_NEAR(Played(kThousandCounts, folder.Options(engine))["yaw"], 338, kNear);
}

TEST(ReplacedInput, AMenuSetsTheMouseFree) {
    const ModFolder folder("source");
    Played played("@frames 1 0.01", folder.Options());
    EXPECT_TRUE(hostMouse.isRelative);
    played.Then("mod_menu 1\n@frames 1 0.01");
    EXPECT_FALSE(hostMouse.isRelative);
    played.Then("mod_menu 0\n@frames 1 0.01");
    EXPECT_TRUE(hostMouse.isRelative);
}

TEST_P(ModInput, SlowMovesHaveNoBiasInFlight) {
    Played& played = Start(std::string("hli_mode flight;") + kThousandCounts);
    EXPECT_NEAR(played["yaw"], 338, kNear);
    EXPECT_NEAR(played.Then("@frames 2000 0.01 -1 0")["yaw"], 22, kNear);
}

TEST_P(ModInput, SlowMovesHaveNoBiasOnAWall) {
    Played& played = Start("hli_mode wall; hli_surface 0 1 0\n@frames 40 0.01");
    const Quat before = played.View();
    EXPECT_LT(DegreesBetween(played.Then(kThousandCounts).View(), before * FromAngles({0, -22, 0})), kNear);
    EXPECT_LT(DegreesBetween(played.Then("@frames 1000 0.01 -1 0").View(), before), kNear);
}

TEST_P(ModInput, XashsMouseCountsOnce) {
    EXPECT_NEAR(Start(std::string("hli_mode flight;") + kThousandCounts, EngineKind::Xash)["yaw"], 338, kNear);
}

TEST_P(ModInput, HeldKeysAgreeAtAnyFrameRate) {
    Played& played = Start("hli_mode flight");
    const Quat exact = TurnedBy(kNoRotation, Angles{-225, 210, 120} * 10);
    for (const char* frames : {"200 0.05", "500 0.02", "1000 0.01", "10000 0.001"}) {
        played.Then(std::string("@angles 0 0 0\n+left; +lookup; +rollright\n@frames ") + frames);
        EXPECT_LT(DegreesBetween(played.View(), exact), 0.01) << frames;
        played.Then("-left; -lookup; -rollright\n@frames 1 0.01");
    }
}

TEST_P(ModInput, PitchIsNotClampedInFlight) {
    Played& played = Start("+mlook; hli_mode flight; sensitivity 1; m_pitch 0.1\n@frames 18 0.01 0 -100");
    EXPECT_LT(DegreesBetween(played.View(), FromAngles({0, 180, 180})), kNear);
}

TEST_P(ModInput, NorIsOneFramesTurn) {
    Played& played =
        Start("+mlook; hli_mode flight; sensitivity 1; m_pitch 0.1; cl_pitchup 10\n@frames 1 0.01 0 -1200");
    EXPECT_LT(DegreesBetween(played.View(), TurnedBy(kNoRotation, {-120, 0, 0})), kNear);
    played.Then("@angles 0 0 0\n+lookup\n@frames 1 0.7");
    EXPECT_LT(DegreesBetween(played.View(), TurnedBy(kNoRotation, {-157.5, 0, 0})), kNear);
    EXPECT_EQ(CvarOf(played, "cl_pitchup"), 10);
}

TEST_P(ModInput, TheModsButtonAndOursReachTheCommand) {
    Played& played = Start("+hook; +jump\n@frames 1 0.01");
    EXPECT_EQ(played["buttons"], kHook | Bits(Button::Jump));
    EXPECT_EQ(played.Then("-hook; -jump\n@frames 1 0.01")["buttons"], 0);
}

TEST_P(ModInput, TheModsCommandsAndHudRun) {
    Played& played = Start("mod_say hello");
    EXPECT_THAT(played.messages, HasSubstr("hello"));
    played.TheHost().Client().HUD_Redraw(42, 0);
    EXPECT_EQ(CvarOf(played, "mod_drawn_at"), 42);
}

TEST_P(ModInput, ZoomScalesTheMouse) {
    Played& played = Start("mod_fov 30\n@frames 1 0.01 -100 0");
    EXPECT_NEAR(played["yaw"], 6.6 * 1.2 / 3, kNear);
    EXPECT_NEAR(played.Then("mod_fov 0\n@angles 0 0 0\n@frames 1 0.01 -100 0")["yaw"], 6.6, kNear);
}

TEST_P(ModInput, AMenuTakesTheMouseAndItsKeys) {
    Played& played = Start("bind MOUSE1 +attack; bind 1 +jump\n@frames 1 0.01");

    played.Then("mod_menu 1\n@key MOUSE1 1\n@key 1 1\n@frames 2 0.01 -100 0\n@key MOUSE1 0\n@key 1 0");
    EXPECT_EQ(played["yaw"], 0);
    EXPECT_EQ(played["buttons"], 0);

    played.Then("mod_menu 0\n@frames 1 0.01\n@key MOUSE1 1\n@key 1 1\n@frames 1 0.01 -100 0");
    EXPECT_NEAR(played["yaw"], 6.6, kNear);
    EXPECT_EQ(played["buttons"], Bits(Button::Attack, Button::Jump));
}

TEST_P(ModInput, IntermissionHoldsTheViewAndAsksForScores) {
    Played& played = Start("");
    played.TheHost().Client().HUD_Redraw(1, 1);
    played.Then("@frames 2 0.01 -100 0");
    EXPECT_EQ(played["yaw"], 0);
    EXPECT_EQ(played["buttons"], Bits(Button::Score));
}

TEST_P(ModInput, TheDeadLookAroundButKeepTheirAim) {
    Played& played = Start("hli_mode flight\n@frames 1 0.01 -100 0\n@alive 0\n@frames 2 0.01 -100 0");
    EXPECT_NEAR(played["yaw"], 6.6, kNear);
    EXPECT_NEAR(played.TheHost().game.viewAngles[1], 19.8, kNear);
    EXPECT_EQ(played["buttons"], Bits(Button::Score));
}

TEST_P(ModInput, TheScoreboardAndTheSpectatorHearButtons) {
    Played& played = Start("+forward 1; -forward 1; +jump; +showscores");
    EXPECT_EQ(CvarOf(played, "mod_spectator_up"), Bits(Button::Forward));
    EXPECT_EQ(CvarOf(played, "mod_spectator_down"), Bits(Button::Jump));
    EXPECT_EQ(CvarOf(played, "mod_scores"), 1);
    EXPECT_EQ(CvarOf(played.Then("-showscores"), "mod_scores"), 0);
}

TEST_P(ModInput, AClickThatChoosesAWeaponDoesNotFire) {
    Played& played = Start("slot1; +attack 1\n@frames 1 0.01");
    EXPECT_EQ(played.TheHost().LastCommand().weaponSelect, 7);
    EXPECT_EQ(played["buttons"], 0);
    EXPECT_EQ(played.Then("@frames 1 0.01")["buttons"], 0);
    EXPECT_EQ(played.TheHost().LastCommand().weaponSelect, 0);
    EXPECT_EQ(played.Then("-attack 1; +attack 1\n@frames 1 0.01")["buttons"], Bits(Button::Attack));
}

TEST_P(ModInput, SquelchModeHoldsFire) {
    EXPECT_EQ(Start("mod_squelch 1; +attack; +jump\n@frames 1 0.01")["buttons"], Bits(Button::Jump));
}

TEST_P(ModInput, TheInstrumentsAreDrawnOnce) {
    const std::size_t drawn = Start("hli_mode flight\n@frames 1 0.01").TheHost().DrawHud(640, 480).drawn.size();
    EXPECT_GT(drawn, 0);
    Stop();
    EXPECT_EQ(Played("hli_mode flight\n@frames 1 0.01").TheHost().DrawHud(640, 480).drawn.size(), drawn);
}

TEST_P(ModInput, TheEngineFindsMouseLook) {
    EXPECT_EQ(Start("+mlook").TheHost().Client().KB_Find("in_mlook")->state & StockButton::kHeld, 1);
}

TEST_P(ModInput, ShuttingDownRunsTheModsCleanUp) {
    Played& played = Start("@frames 1 0.01");
    played.Finish();
    EXPECT_EQ(CvarOf(played, "mod_cleaned_up"), 1);
}

TEST(SourceDropIn, MenusNameTheKeysOfCommands) {
    const ModFolder folder("source");
    const std::string longName(200, 'x');
    const Played played("mod_say \"+use, +jump, 1 + 1, ++use +\"; mod_say +" + longName, folder.Options());
    EXPECT_EQ(played.messages, "[e], +jump, 1 + 1, +[e] +\n+" + longName + '\n');
}

TEST(SourceDropIn, AModSetsTheModeAndTheSurfaceAndAimsAndReadsThemBack) {
    const ModFolder folder("source");
    Played played("+mlook; api_tell", folder.Options());
    EXPECT_EQ(std::exchange(played.messages, {}), "mode 0, w 1.000, cones 1 1, held 0 0\n");
    played.Then("api_climb; +hook\n@frames 40 0.01\napi_tell");
    EXPECT_EQ(played["pitch"], -90);
    EXPECT_EQ(played.messages, "set 1 0\nmode 2, w 0.707, cones 0 1, held 0 1\n");
    EXPECT_LT(DegreesBetween(played.Then("api_aim\n@frames 1 0.01").View() * kForward, kLeft), 0.1);
}

TEST(SourceDropIn, TheInstallerKnowsIt) {
    const ModFolder folder("source");
    EXPECT_THAT([&] { folder.Run("install"); }, testing::ThrowsMessage<std::exception>(HasSubstr("source drop-in")));
}

TEST(PortableSdk, TheDeadLookAroundWithoutTurningTheCorpse) {
    const ModFolder folder("portable");
    Played played("@frames 1 0.01 -100 0\n@alive 0\n@frames 2 0.01 -100 0", folder.Options(EngineKind::Xash));
    Standing corpse;
    corpse.health = 0;
    EXPECT_NEAR(corpse.View(played.TheHost()).viewAngles[1], 19.8, kNear);
    EXPECT_NEAR(played.TheHost().game.viewAngles[1], 6.6, kNear);
    EXPECT_NEAR(played["yaw"], 6.6, kNear);
    EXPECT_NEAR(played.Then("@alive 1\n@frames 1 0.01")["yaw"], 6.6, kNear);
}

TEST(PortableSdk, TheMouseScrollsTheMotdAndAClickClosesIt) {
    const ModFolder folder("portable");
    Played played("mod_motd\n@frames 2 0.01 0 100", folder.Options(EngineKind::Xash));
    played.TheHost().Client().HUD_Redraw(1, 0);
    EXPECT_NEAR(CvarOf(played, "mod_motd_scroll"), 13.2, kNear);
    EXPECT_EQ(played["pitch"], 0);

    played.Then("+attack\n@frames 1 0.01 0 100");
    EXPECT_EQ(played["buttons"], 0);
    EXPECT_NEAR(played["pitch"], 6.6, kNear);
}

TEST(PortableSdk, LadderModeDecidesWhatASideMoveDoes) {
    const ModFolder folder("portable");
    Played played("cl_laddermode 0\n@move 0 -1\n@frames 1 0.01", folder.Options(EngineKind::Xash));
    EXPECT_EQ(played["sidemove"], -400);
    EXPECT_EQ(played.Then("mod_ladder\n@move 0 -1\n@frames 1 0.01")["sidemove"], 0);
    EXPECT_EQ(played["yaw"], 0);
    EXPECT_NEAR(played.Then("cl_laddermode 1\n@move 0 -1\n@frames 1 0.01")["yaw"], 5, kNear);
    EXPECT_EQ(played.Then("cl_laddermode 2\n@move 0 -1\n@frames 1 0.01")["sidemove"], -400);
}

}  // namespace
}  // namespace hli::test
