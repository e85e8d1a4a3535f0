// The stock client and server on the generated data: the ground on which the other engine tests stand.
#include <gmock/gmock.h>

#include "tests/support/xash_game.h"
#include "tools/bsp/map_world.h"
#include "tools/bsp/read_map.h"
#include "tools/files.h"
#include "tools/gamedata/map_compiler.h"

namespace hli::test {
namespace {

using namespace gamedata;
using testing::HasSubstr;
using testing::StartsWith;

using StockGame = XashTest;

// The stock view is 28 units above the origin, and 1/32 off along each axis. Origins travel in eighths of a unit.
constexpr Vec3 kEye{1.0 / 32, 1.0 / 32, 28 + 1.0 / 32};
constexpr double kPositionTolerance = 0.13;

Vec3 WalkUntilBlocked(XashGame& game, const std::string& key) {
    const Vec3 start = game.View().origin;
    game.KeyDown(key);
    game.WaitForView([&](const ViewPos& view) { return glm::distance(view.origin, start) > 8; });
    game.WaitUntilStill();
    game.KeyUp(key);
    return game.WaitUntilStill().origin - kEye;
}

TEST_F(StockGame, TurnsRightBy400Counts) {
    Game().Start();
    ASSERT_EQ(Game().View().angles.yaw, 0);
    Game().MoveMouse(400, 0);
    // 400 counts * sensitivity 3 * m_yaw 0.022, which the stock client rounds to a 16-bit angle.
    EXPECT_NEAR(Game().WaitUntilStill().angles.yaw, 360 - 26.4, 360.0 / 65536);
}

TEST_F(StockGame, StopsAtTheRoomsWall) {
    Game().Start();
    const Vec3 stop = WalkUntilBlocked(Game(), "w");
    EXPECT_LT(glm::distance(stop, Vec3{room::kInside.maxs.x - 16, 0, 36}), kPositionTolerance);
}

TEST_F(StockGame, CollidesWithTheCourseAsMapWorldDoes) {
    const bsp::MapWorld world(bsp::ReadMap(CourseMap()).map.value());
    XashLaunch launch;
    launch.map = course::kName;
    launch.config = "sv_cheats 1; sv_enttools_enable 1";
    Game().Start(launch);

    // To the block, through the tunnel to the func_wall, to the tower, and below the low ceiling to the crawlway.
    for (const Vec3& start : {Vec3{-600, 384, 37}, Vec3{-300, -352, 37}, Vec3{800, -704, 37}, Vec3{-450, -900, 37}}) {
        Game().Command("ent_fire 1 set origin \"" + std::to_string(start.x) + " " + std::to_string(start.y) + " 37\"");
        Game().WaitForView([&](const ViewPos& view) { return glm::distance(view.origin - kEye, start) < 2; });
        const Vec3 standing = world.Move(start, start - 8.0 * kUp, Hull::Standing).end;
        const Vec3 expected = world.Move(standing, standing + 4096.0 * kForward, Hull::Standing).end;
        const Vec3 stop = WalkUntilBlocked(Game(), "w");
        EXPECT_LT(glm::distance(stop, expected), kPositionTolerance) << stop.x << ' ' << stop.y << ' ' << stop.z;
    }
}

TEST_F(StockGame, SavesLoadsAndChangesLevel) {
    Game().Start();
    const Vec3 saved = WalkUntilBlocked(Game(), "s");
    Game().Command("save test");
    Game().LoadLevel(std::string("changelevel ") + course::kName);
    EXPECT_NEAR(Game().WaitUntilStill().origin.x, course::kStart.x, kPositionTolerance);
    Game().LoadLevel("load test");
    EXPECT_LT(glm::distance(Game().WaitUntilStill().origin - kEye, saved), kPositionTolerance);
    Game().LoadLevel(std::string("map ") + room::kName);
    EXPECT_NEAR(Game().WaitUntilStill().origin.x, room::kStart.x, kPositionTolerance);
}

TEST_F(StockGame, KeepsItsSettingsOverARestart) {
    Game().Start();
    Game().Command("sensitivity 7.25");
    Game().Quit();
    Game().Start();
    EXPECT_THAT(Game().Command("sensitivity"), HasSubstr("7.25"));
}

TEST_F(StockGame, PlaysOnADedicatedServer) {
    XashLaunch launch;
    launch.dedicatedServer = true;
    Game().Start(launch);
    EXPECT_THAT(Game().ServerCommand("status"), HasSubstr("127.0.0.1"));
    EXPECT_NEAR(WalkUntilBlocked(Game(), "s").x, room::kInside.mins.x + 16, kPositionTolerance);
    Game().LoadLevel(std::string("changelevel ") + course::kName);
    EXPECT_THAT(
        Game().WaitUntilStill().origin.x,
        testing::AnyOf(testing::DoubleNear(course::kStart.x, kPositionTolerance),
                       testing::DoubleNear(gamedata::StartsBeside(course::kStart).front().x, kPositionTolerance)));
    Game().Quit();
}

TEST_F(StockGame, TwoPlayersEachHaveTheirOwnInput) {
    XashLaunch launch;
    launch.dedicatedServer = true;
    XashClient& other = Game().AddPlayer();
    Game().Start(launch);
    WalkUntilBlocked(Game(), "d");
    Game().Join(other);
    const ViewPos first = Game().View();
    const double yaw = other.View().angles.yaw;
    other.MoveMouse(400, 0);
    EXPECT_NEAR(WrapSigned(other.WaitUntilStill().angles.yaw - yaw), -26.4, 0.02);
    EXPECT_EQ(Game().View().angles.yaw, first.angles.yaw);
}

TEST_F(StockGame, TakesAScreenshot) {
    const ScratchFolder folder;
    Game().Start();
    Game().Screenshot(folder / "room.png");
    EXPECT_THAT(ReadFile(folder / "room.png", 1 << 20), StartsWith("\x89PNG"));
}

}  // namespace
}  // namespace hli::test
