// The movement hook in a real Xash3D, by each route of RoutedTest.
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include "tests/engine/prediction.h"
#include "tests/support/xash_game.h"
#include "tools/files.h"
#include "tools/gamedata/map_compiler.h"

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

class HookedGame : public RoutedTest {
protected:
    void Start(const std::string& config, bool dedicatedServer = false, const char* map = gamedata::room::kName) {
        XashLaunch launch;
        launch.map = map;
        launch.config = config;
        launch.dedicatedServer = dedicatedServer;
        Game().Start(launch);
    }

    void StartHooked(const std::string& config, bool dedicatedServer = false, const char* map = gamedata::room::kName) {
        AddHlinput();
        Start(config, dedicatedServer, map);
    }

    // On a bare floor, at the origin, with one entity. Those that move or push go toward +x.
    void StartBeside(const char* classname, const gamedata::Box& box, const std::string& config) {
        using namespace gamedata;
        const Brush floor{ConvexOf({Vec3{-kWorldEdge}, {kWorldEdge, kWorldEdge, 0}})};
        const BrushEntitySource entity{classname, Vec3{0}, {{ConvexOf(box), Material::Red}}};
        WriteFile(Game().ModFolder() / "maps/entity.bsp", CompileMap({{floor}, {entity}, {0, 0, 37}}));
        StartHooked(config, false, "entity");
    }

    std::vector<ViewPos> Advance(int seconds) { return Game().ViewsWhile("+forward", seconds * 20); }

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
    if (GetParam() == "windows")
        GTEST_SKIP() << "the probe is for Linux";
    AddHlinput();
    AddPredictionProbe(Game());
    Start("hli_mode wall", true);
    Game().Command("fakelag 100");
    Game().WaitFrames(60);

    const std::size_t from = Game().Log().size();
    EXPECT_THAT(SurfacesOf(Advance(8)), StartsWith(kLap));

    EXPECT_LT(WorstPredictionError(Game().Log().substr(from)), 0.1);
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
    Game().WaitForView([](const ViewPos& view) { return SurfaceOf(view) == "floor"; });
    EXPECT_NEAR(Game().WaitUntilStill().origin.x, kRoom.maxs.x - 16, 0.2);
}

TEST_P(HookedGame, AGameSavedOnAWallLoadsUprightBelowIt) {
    StartHooked("hli_mode wall");
    ASSERT_EQ(SurfaceOf(StopOnTheWallAhead()), "ahead");
    Game().Command("save wall");
    Advance(2);

    Game().LoadLevel("load wall");
    const ViewPos loaded = Game().WaitUntilStill();
    EXPECT_LT(glm::distance(loaded.origin, Vec3(kRoom.maxs.x - 16, 0, 64)), 0.2);
    EXPECT_EQ(loaded.angles.roll, 0);
    Game().Command("force_centerview");
    EXPECT_THAT(SurfacesOf(Advance(2)), testing::HasSubstr("ahead ceiling"));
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

TEST_P(HookedGame, SkyIsRefused) {
    StartHooked("hli_mode wall", false, gamedata::course::kName);
    Game().Command("hli_lookat -896 1000 64");
    const std::vector<ViewPos> path = Advance(7);
    ASSERT_FALSE(path.empty());
    const Vec3 top{-896, gamedata::course::kInside.maxs.y - 26, gamedata::course::kInside.maxs.z - 36};
    EXPECT_LT(glm::distance(path.back().origin, top), 8);
}

TEST_P(HookedGame, ADoorOpensAtATouchAndKeepsItsWalker) {
    StartBeside("func_door", {{128, -128, 0}, {328, 128, 2048}}, "hli_mode wall");
    const std::vector<ViewPos> path = Advance(3);
    EXPECT_TRUE(std::any_of(path.begin(), path.end(), [](const ViewPos& view) {
        return view.origin.x > 200 && view.origin.z > 300 && view.angles.pitch < -89;
    }));
}

TEST_P(HookedGame, ALadderStaysTheMods) {
    StartBeside("func_ladder", {{128, -128, 0}, {136, 128, 2048}}, "hli_mode wall");
    const std::vector<ViewPos> path = Advance(2);
    ASSERT_FALSE(path.empty());
    EXPECT_GT(path.back().origin.z, 200);
    EXPECT_EQ(path.back().angles.pitch, 0);
}

TEST_P(HookedGame, ATriggerPushesAFlier) {
    StartBeside("trigger_push", {{-64, -128, 0}, {200, 128, 256}}, "hli_mode flight");
    EXPECT_GT(Game().WaitUntilStill().origin.x, 200);
}

TEST_P(HookedGame, ANewLevelStartsUprightAndAllowsTheHookAgain) {
    StartHooked("hli_mode wall");
    ASSERT_EQ(SurfaceOf(StopOnTheWallAhead()), "ahead");
    Game().LoadLevel(std::string("map ") + gamedata::room::kName);
    EXPECT_EQ(SurfaceOf(Game().WaitUntilStill()), "floor");
    EXPECT_THAT(SurfacesOf(Advance(4)), StartsWith("floor ahead ceiling"));
}

HLI_TEST_ROUTES(HookedGame, "binary", "source", "windows");

}  // namespace
}  // namespace hli::test
