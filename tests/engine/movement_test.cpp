// The movement hook in a real Xash3D, by each route of RoutedTest.
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include "tests/engine/hooked_game.h"
#include "tests/engine/prediction.h"
#include "tests/support/played.h"
#include "tools/gamedata/planet.h"

namespace hli::test {
namespace {

using testing::StartsWith;

constexpr gamedata::Box kRoom = gamedata::room::kInside;
constexpr const char* kLap = "floor ahead ceiling behind floor";

// Names the surface that the eye stands over, once the view has turned to it. Empty anywhere else.
std::string SurfaceOf(const ViewPos& view) {
    const Vec3 up = FromAngles(view.angles) * kUp;
    const auto standsOn = [&](const Vec3& normal, const Vec3& corner, double eyeHeight) {
        return DegreesBetween(up, normal) < 1 && std::abs(glm::dot(view.origin - corner, normal) - eyeHeight) < 8;
    };
    if (standsOn(kUp, kRoom.mins, 64))
        return "floor";
    if (standsOn(-kUp, kRoom.maxs, 64))
        return "ceiling";
    if (standsOn(-kForward, kRoom.maxs, 26))
        return "ahead";
    return standsOn(kForward, kRoom.mins, 26) ? "behind" : "";
}

std::string SurfacesOf(const std::vector<ViewPos>& path) {
    std::string names;
    std::string last;
    for (const ViewPos& view : path) {
        const std::string name = SurfaceOf(view);
        if (!name.empty() && name != last) {
            names += name + ' ';
            last = name;
        }
    }
    return names;
}

class HookedGame : public HookedTest {
protected:
    ViewPos StopOnTheWallAhead() {
        Game().Command("cl_forwardspeed 400; +forward");
        Game().WaitForView([](const ViewPos& view) { return view.origin.x > 0; });
        Game().Command("cl_forwardspeed 60");
        Game().WaitForView([](const ViewPos& view) { return view.origin.z > 100; });
        Game().Command("-forward; cl_forwardspeed 400");
        return Game().WaitUntilStill();
    }

    void ExpectToStopAtTheWall() {
        const std::vector<ViewPos> path = Advance(4);
        EXPECT_EQ(SurfacesOf(path), "floor ");
        EXPECT_NEAR(Game().WaitUntilStill().origin.x, kRoom.maxs.x - 16, 0.2);
    }
};

TEST_P(HookedGame, ForwardAloneLapsTheRoom) {
    StartHooked("hli_mode wall");
    const std::vector<ViewPos> path = Advance(8);
    EXPECT_THAT(SurfacesOf(path), StartsWith(kLap));

    // The eye is 26 units from a wall at rest, and passes no nearer than the hull's centre, less the bob.
    for (const ViewPos& view : path)
        ASSERT_LT(std::abs(view.origin.x), kRoom.maxs.x - 15);
}

TEST_P(HookedGame, LapsTheRoomWithoutPrediction) {
    StartHooked("hli_mode wall\ncl_nopred 1");
    EXPECT_THAT(SurfacesOf(Advance(8)), StartsWith(kLap));
}

TEST_P(HookedGame, AFlightSlidesAlongAWall) {
    StartHooked("hli_mode flight");
    Game().Command("hli_lookat -156 -200 100");
    const double eyeAtWall = kRoom.mins.y + 16;
    std::vector<ViewPos> path = Advance(4);
    path.erase(std::remove_if(path.begin(), path.end(),
                              [&](const ViewPos& view) { return std::abs(view.origin.y - eyeAtWall) > 2; }),
               path.end());
    ASSERT_GT(path.size(), 5U);
    EXPECT_GT(path.back().origin.x - path.front().origin.x, 200);
    EXPECT_GT(path.back().origin.z - path.front().origin.z, 60);

    const ViewPos hovering = Game().WaitUntilStill();
    EXPECT_GT(hovering.origin.z, 180);
    EXPECT_NEAR(hovering.origin.y, eyeAtWall, 2);
}

TEST_P(HookedGame, PredictionHoldsThroughALapWithLag) {
    AddHlinput();
    AddClientProbe(Game(), HLINPUT_PREDICTION_PROBE);
    Start("hli_mode wall", true);
    AddLag(Game());

    const std::size_t from = Game().Log().size();
    EXPECT_THAT(SurfacesOf(Advance(8)), StartsWith(kLap));

    EXPECT_LT(WorstPredictionError(Game().Log().substr(from)), 0.05);
}

TEST_P(HookedGame, TwoPlayersLapThePlanetWithLag) {
    namespace planet = gamedata::planet;
    AddHlinput();
    AddClientProbe(Game(), HLINPUT_PREDICTION_PROBE);
    XashClient& other = Game().AddPlayer();
    XashLaunch launch;
    launch.map = planet::kName;
    launch.config = "hli_mode wall";
    launch.dedicatedServer = true;
    launch.serverConfig = std::string("hli_gravity \"") + planet::kGravity + '"';
    Game().Start(launch);
    Game().Join(other, launch);
    AddLag(Game());
    AddLag(other);

    const std::array from{Game().Log().size(), other.Log().size()};
    const auto reach = [](XashClient& player, double side) {
        const ViewPos view = player.WaitForView(
            [&](const ViewPos& now) { return (now.origin.z - planet::kCentre.z) * side > planet::kRadius / 2; });
        EXPECT_LT(DegreesBetween(FromAngles(view.angles) * kUp, view.origin - planet::kCentre), 20);
    };
    // Their paths cross, and no client can predict another player, so one goes well ahead.
    Game().Command("+forward");
    reach(Game(), -1);
    other.Command("+forward");
    reach(Game(), 1);
    reach(other, -1);
    reach(other, 1);
    EXPECT_LT(WorstPredictionError(Game().Log().substr(from[0])), 0.05);
    EXPECT_LT(WorstPredictionError(other.Log().substr(from[1])), 0.05);
}

TEST_P(HookedGame, AStrafeJumpOnTheCeilingGainsSpeedAndIsPredicted) {
    AddHlinput();
    AddClientProbe(Game(), HLINPUT_PREDICTION_PROBE);
    WriteMap("roof", {}, 0, {{gamedata::ConvexOf({{-4096, -4096, 200}, Vec3{4096}})}});
    Start("hli_mode wall", true, "roof");
    Game().ServerCommand("hli_climb 0; hli_gravity \"0 0 1\"");
    Game().WaitForView([](const ViewPos& view) { return std::abs(view.origin.z - (200 - 64)) < 1; });
    AddLag(Game());
    Game().Command("cl_yawspeed 100; +forward");
    Game().WaitFrames(60);

    const std::size_t from = Game().Log().size();
    Game().Command("+jump; -forward; +moveleft; +left");
    Game().WaitFrames(90);
    Game().Command("-jump; -moveleft; -left");
    EXPECT_LT(WorstPredictionError(Game().Log().substr(from)), 0.05);
    EXPECT_GT(TopPredictedSpeed(Game().Log().substr(from)), 330);
    EXPECT_NEAR(Game().WaitUntilStill().origin.z, 200 - 64, 0.5);
}

TEST_P(HookedGame, AStockClientPlaysOnAHookedServer) {
    AddHlinput(Sides::Server);
    Start("", true);
    ExpectToStopAtTheWall();
}

TEST_P(HookedGame, OurClientPlaysOnAStockServer) {
    AddHlinput(Sides::Client);
    Start("hli_mode wall", true);
    ExpectToStopAtTheWall();
}

TEST_P(HookedGame, AServerThatWithdrawsWallModeDropsTheWalkerUpright) {
    StartHooked("hli_mode wall", true);
    ASSERT_EQ(SurfaceOf(StopOnTheWallAhead()), "ahead");
    Game().ServerCommand("hli_allow 2");
    Game().WaitForView([](const ViewPos& view) { return view.angles.roll == 0 && std::abs(view.origin.z - 64) < 1; });
    EXPECT_NEAR(Game().WaitUntilStill().origin.x, kRoom.maxs.x - 16, 0.2);
}

TEST_P(HookedGame, AGameSavedOnTheCeilingLoadsThereInItsMode) {
    StartHooked("hli_mode wall");
    Game().Command("+forward");
    Game().WaitForView([](const ViewPos& view) { return view.origin.z > 100; });
    Game().Command("cl_forwardspeed 100");
    Game().WaitForView([](const ViewPos& view) { return SurfaceOf(view) == "ceiling"; });
    Game().Command("-forward; cl_forwardspeed 400");
    const ViewPos saved = Game().WaitUntilStill();
    Game().Command("save wall");
    Game().Command("hli_mode standard");
    Advance(1);

    Game().LoadLevel("load wall");
    const ViewPos loaded = Game().WaitUntilStill();
    EXPECT_LT(glm::distance(loaded.origin, saved.origin), 0.2);
    EXPECT_LT(DegreesBetween(FromAngles(loaded.angles), FromAngles(saved.angles)), 0.1);
    EXPECT_THAT(SurfacesOf(Advance(4)), StartsWith("ceiling behind"));
}

TEST_P(HookedGame, ASaveCrossesAnInstallAndAnUninstall) {
    if (GetParam() == "source")
        GTEST_SKIP() << "nothing is installed by this route";
    // The train goes on only if its think function is found again by name.
    WriteMap("ride",
             {Box("func_train", {{-128, -128, 0}, {128, 128, 16}}, {{"target", "a"}, {"speed", "40"}}),
              Point("path_corner", {0, 0, 8}, {{"targetname", "a"}, {"target", "b"}, {"wait", "1"}}),
              Point("path_corner", {60, 0, 8}, {{"targetname", "b"}, {"target", "a"}, {"wait", "1"}})},
             16);
    const auto rideAndSave = [&](const char* load) {
        Start("");
        Game().LoadLevel(load);
        Game().WaitForView([](const ViewPos& view) { return view.origin.x > 50; });
        Game().WaitForView([](const ViewPos& view) { return view.origin.x < 20; });
        Game().Command("save ride");
        Game().Quit();
    };
    rideAndSave("map ride");
    AddHlinput();
    rideAndSave("load ride");
    Game().Uninstall();
    rideAndSave("load ride");
}

TEST_P(HookedGame, MeetsTheReleasedClientAndTheReleasedServerAsStockOnes) {
    const char* client = std::getenv("HLINPUT_XASH_RELEASED_CLIENT");
    const char* server = std::getenv("HLINPUT_XASH_RELEASED_SERVER");
    if (!client || !server || GetParam() != "source")
        GTEST_SKIP() << "it needs HLINPUT_XASH_RELEASED_CLIENT and HLINPUT_XASH_RELEASED_SERVER, and the source route";
    for (const bool isOldClient : {true, false}) {
        AddHlinput();
        if (isOldClient)
            Game().ReplaceClient(client);
        else
            Game().ReplaceServer(server);
        Start("hli_mode wall", true);
        ExpectToStopAtTheWall();
        EXPECT_THAT(Game().Log(), testing::HasSubstr(isOldClient ? "does not allow wall mode" : "an older hlinput"));
        Game().Quit();
    }
}

TEST_P(HookedGame, AGameSavedInFlightLoadsInTheAir) {
    StartHooked("hli_mode flight");
    Game().Command("+moveup");
    Game().WaitForView([](const ViewPos& view) { return view.origin.z > kRoom.maxs.z - 9; });
    Game().Command("-moveup");
    Game().Command("save flight");
    Game().LoadLevel("load flight");
    EXPECT_GT(Game().WaitUntilStill().origin.z, kRoom.maxs.z / 2);
}

TEST_P(HookedGame, ARecordingOfAClimbAndAFlightReplays) {
    StartHooked("hli_mode wall");
    Game().Command("hli_record both");
    StopOnTheWallAhead();
    Game().Command("hli_mode flight; hli_trim roll 0.2; +hli_throttleup; +hli_freelook");
    Game().MoveMouse(60, -20);
    Game().WaitFrames(20);
    Game().Command("-hli_throttleup; -hli_freelook; hli_trim reset");
    EXPECT_THAT(Game().Command("hli_stop"), testing::HasSubstr("recorded"));

    const std::string script = ReadFile(Game().ModFolder() / "both.replay", 1 << 26);
    EXPECT_THAT(script, testing::AllOf(testing::HasSubstr("@expect"), testing::HasSubstr("@surface -1")));
    EXPECT_GT(Played(script).rows.size(), 20U);
    if (const char* folder = std::getenv("HLINPUT_SCREENSHOTS"))
        WriteFile(std::filesystem::path(folder) / (GetParam() + ".replay"), script);
}

TEST_P(HookedGame, SkyIsRefused) {
    StartHooked("hli_mode wall", false, gamedata::course::kName);
    Game().Command("hli_lookat -896 1000 64");
    const std::vector<ViewPos> path = Advance(7);
    ASSERT_FALSE(path.empty());
    const Vec3 top{-896, gamedata::course::kInside.maxs.y - 26, gamedata::course::kInside.maxs.z - 36};
    EXPECT_LT(glm::distance(path.back().origin, top), 8);
}

TEST_P(HookedGame, ANewLevelStartsUprightAndAllowsTheHookAgain) {
    StartHooked("hli_mode wall");
    ASSERT_EQ(SurfaceOf(StopOnTheWallAhead()), "ahead");
    Game().LoadLevel(std::string("map ") + gamedata::room::kName);
    EXPECT_EQ(SurfaceOf(Game().WaitUntilStill()), "floor");
    EXPECT_THAT(SurfacesOf(Advance(4)), StartsWith("floor ahead ceiling"));
}

HLI_TEST_ROUTES(HookedGame, "binary", "source");

}  // namespace
}  // namespace hli::test
