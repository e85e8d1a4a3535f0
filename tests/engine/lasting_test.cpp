// What must outlast a restart, a change of level or an uninstall, in a real Xash3D: settings, keys, rules and demos.
#include <regex>

#include "tests/engine/hooked_game.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

class LastingGame : public HookedTest {
protected:
    void CopyStored(const std::string& stored, const std::string& name) {
        WriteFile(Game().ModFolder() / name, ReadFile(HLINPUT_SOURCE_DIR "/tests/data/version-2/" + stored, 1 << 20));
    }

    // Without the engine's words round it.
    std::string Cvar(const std::string& name) {
        const std::string printed = Game().Command(name);
        std::smatch value;
        return std::regex_search(printed, value, std::regex("is \"([^\"]*)\"")) ? value.str(1) : printed;
    }

    void ClimbTheWallAhead() {
        Game().Command("hli_mode wall; +forward");
        Game().WaitForView([](const ViewPos& view) { return view.origin.z > 100; });
        Game().Command("-forward");
    }

    void RollOver() {
        Game().Command("hli_mode flight");
        Game().ViewsWhile("+moveup", 5);
        Game().Command("+rollright");
        Game().WaitForView([](const ViewPos& view) { return std::abs(view.angles.roll) > 120; });
        Game().Command("-rollright");
    }

    // Records the player at rest, and returns their view in the playback.
    ViewPos ViewInDemo(const std::string& meanwhile) {
        Game().Command("record still");
        Game().WaitFrames(200);
        Game().Command("stop; " + meanwhile);
        const auto waits = [](int frames) {
            std::string text;
            while (frames-- > 0)
                text += "wait\n";
            return text;
        };
        // Xash3D crashes if playdemo has to end a local game itself.
        const std::string printed =
            Game().Command("disconnect\n" + waits(5) + "playdemo still\n" + waits(80) + "viewpos");
        std::smatch found;
        if (!std::regex_search(printed, found,
                               std::regex(R"(org \( (\S+) (\S+) (\S+) \)\s+ang \( (\S+) (\S+) (\S+) \))")))
            throw std::runtime_error(printed);
        const auto number = [&](std::size_t index) { return std::stod(found.str(index)); };
        return {{number(1), number(2), number(3)}, {number(4), number(5), number(6)}};
    }

    static void ExpectSameView(const ViewPos& view, const ViewPos& wanted) {
        EXPECT_LT(glm::distance(view.origin, wanted.origin), 0.3);
        EXPECT_LT(DegreesBetween(FromAngles(view.angles), FromAngles(wanted.angles)), 0.1);
    }
};

TEST_P(LastingGame, AProfileIsSetOnceAndThePlayersConfigWinsAfterwards) {
    StartHooked("");
    Game().Command("sensitivity 5; hli_rollspeed 200; hli_profile save p; hli_rollspeed 50; hli_profile load p");
    Game().Quit();
    Start("sensitivity 7");
    EXPECT_EQ(std::stod(Cvar("sensitivity")), 7);
    EXPECT_EQ(std::stod(Cvar("hli_rollspeed")), 200);
    Game().Command("hli_recover");
    EXPECT_EQ(std::stod(Cvar("hli_rollspeed")), 50);
}

TEST_P(LastingGame, FilesThatTheReleaseLeftNoLongerOverruleThePlayerOrKillKeys) {
    CopyStored("config.cfg", "config.cfg");
    CopyStored("hlinput-with-feel.cfg", "hlinput.cfg");
    StartHooked("sensitivity 7; hli_rollspeed 120");
    EXPECT_EQ(std::stod(Cvar("sensitivity")), 7);
    EXPECT_EQ(std::stod(Cvar("hli_rollspeed")), 200);
    Game().KeyDown("Control_L");
    EXPECT_NEAR(Game().WaitForView([](const ViewPos& view) { return view.origin.z < 31; }).origin.z, 30, 1);
    Game().KeyUp("Control_L");
    Game().Quit();

    EXPECT_FALSE(exists(Game().ModFolder() / "hlinput-feel.cfg"));
    Start("");
    EXPECT_EQ(std::stod(Cvar("hli_rollspeed")), 200);
    EXPECT_THAT(Game().Command("bind space"), HasSubstr("+jump"));
}

TEST_P(LastingGame, ASavedGameKeepsTheCraftAndItsRules) {
    StartHooked("");
    Game().Command("hli_craft drift; hli_craft_speed 123; hli_player 1 hli_craft_boost 2");
    Game().Command("save craft");
    Game().Quit();
    Start("hli_allow_cameras 0");
    Game().LoadLevel("load craft");
    EXPECT_EQ(Cvar("hli_craft"), "drift");
    EXPECT_EQ(Cvar("hli_craft_speed"), "123");
    EXPECT_EQ(Cvar("hli_allow_cameras"), "1");
    EXPECT_THAT(Game().Command("hli_player 1"), HasSubstr("hli_craft_boost 2"));

    Game().LoadLevel("map hli_room");
    EXPECT_THAT(Game().Command("hli_player 1"),
                testing::AllOf(HasSubstr("drift, from the cvar"), testing::Not(HasSubstr("hli_craft_boost"))));
}

TEST_P(LastingGame, AGameSavedOnAWallOrRolledOverHasTheUsualEyeWithoutHlinput) {
    if (GetParam() == "source")
        GTEST_SKIP() << "nothing is installed by this route";
    StartHooked("");
    ClimbTheWallAhead();
    Game().WaitUntilStill();
    Game().Command("save wall");
    Game().Command("hli_mode standard");
    Game().LoadLevel("map hli_room");
    RollOver();
    Game().Command("save rolled");
    Game().Quit();
    Game().Uninstall();
    Start("");
    for (const char* load : {"load wall", "load rolled"}) {
        Game().LoadLevel(load);
        Game().WaitFrames(60);
        EXPECT_NEAR(Game().WaitUntilStill().origin.z, 64, 0.2) << load;
    }
}

TEST_P(LastingGame, APlayersRulesFollowThemToTheNextLevelAndNobodyElse) {
    AddHlinput();
    XashClient& other = Game().AddPlayer();
    Start("", true);
    Game().Join(other);
    Game().ServerCommand("hli_player 1 hli_force flight");
    for (int level = 0; level < 2; ++level) {
        const std::size_t from = other.Log().size();
        Game().LoadLevel("changelevel hli_room");
        other.WaitForLog("client connected at", from);
        other.WaitUntilStill();
        // They start inside each other, so only the view can show who flies.
        EXPECT_LT(Game().ViewsWhile("+rollleft", 5).back().angles.roll, -5);
        EXPECT_EQ(other.ViewsWhile("+rollleft", 5).back().angles.roll, 0);
    }
}

TEST_P(LastingGame, ADemoOfAClimbHasTheEyeWhereItWas) {
    StartHooked("");
    ClimbTheWallAhead();
    const ViewPos live = Game().WaitUntilStill();
    ExpectSameView(ViewInDemo("hli_mode standard"), live);
}

TEST_P(LastingGame, ADemoOfInvertedFlightHasTheChaseCameraWhereItWas) {
    StartHooked("hli_camera chase");
    RollOver();
    const ViewPos live = Game().WaitUntilStill();
    ExpectSameView(ViewInDemo("hli_mode standard"), live);
}

TEST_P(LastingGame, NoMovementCvarIsLargeEnoughToHangAFlight) {
    StartHooked("hli_mode flight");
    for (const std::string cvar : {"sv_maxspeed", "sv_maxvelocity", "cl_forwardspeed", "sv_stepsize"}) {
        Game().Command(cvar + ' ' + std::string(41, '9'));
        EXPECT_TRUE(IsFinite(Game().ViewsWhile("+forward", 5).back().origin)) << cvar;
    }
}

HLI_TEST_ROUTES(LastingGame, "binary", "source");

}  // namespace
}  // namespace hli::test
