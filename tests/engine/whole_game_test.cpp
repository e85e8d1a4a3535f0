// What a single-player game is made of, on walls and in flight.
#include "tests/engine/hooked_game.h"

namespace hli::test {
namespace {

class WholeGame : public HookedTest {
protected:
    // A flier lands by sinking onto the floor.
    void StartOn(const std::vector<Entity>& entities, const std::string& mode) {
        WriteMap("ride", entities, 16);
        StartHooked("hli_mode " + mode);
        Game().LoadLevel("map ride");
        if (mode == "flight")
            Game().ViewsWhile("+movedown", 4);
    }

    void ExpectToBeCarried(const std::vector<Entity>& entities, bool (*hasArrived)(const ViewPos&)) {
        StartOn(entities, "wall");
        EXPECT_TRUE(hasArrived(Game().WaitForView(hasArrived)));
        Game().Command("hli_mode flight");
        Game().LoadLevel("map ride");
        Game().ViewsWhile("+movedown", 4);
        EXPECT_TRUE(hasArrived(Game().WaitForView(hasArrived)));
    }

    static std::vector<Entity> TrainTo(const Vec3& end) {
        return {Box("func_train", kPlatform, {{"target", "a"}, {"speed", "80"}}),
                Point("path_corner", {0, 0, 8}, {{"targetname", "a"}, {"target", "b"}, {"wait", "2"}}),
                Point("path_corner", end + Vec3{0, 0, 8}, {{"targetname", "b"}})};
    }

    static constexpr gamedata::Box kPlatform{{-128, -128, 0}, {128, 128, 16}};
};

TEST_P(WholeGame, ALandmarkKeepsTheModeTheAttitudeAndTheSurface) {
    const Entity wall = Box("func_wall", {{128, -256, 0}, {256, 256, 2048}});
    const Entity landmark = Point("info_landmark", {0, 0, 64}, {{"targetname", "mark"}});
    WriteMap("second", {wall, landmark,
                        Box("trigger_changelevel", {{-600, -64, 0}, {-500, 64, 64}},
                            {{"map", "entities"}, {"landmark", "mark"}})});
    StartAmong(
        {wall, landmark,
         Box("trigger_changelevel", {{0, -256, 400}, {128, 256, 416}}, {{"map", "second"}, {"landmark", "mark"}})},
        "hli_mode wall");
    const std::size_t from = Game().Log().size();
    Game().Command("cl_forwardspeed 150; +forward");
    Game().WaitForLog("client connected at", from);
    Game().Command("-forward");
    const ViewPos view = Game().WaitUntilStill();
    EXPECT_GT(view.origin.z, 340);
    EXPECT_LT(DegreesBetween(FromAngles(view.angles) * kUp, -kForward), 0.1);
    EXPECT_GT(Advance(1).back().origin.z, view.origin.z + 100);
}

TEST_P(WholeGame, WalkingAtADoorOpensItAndGoesThrough) {
    StartAmong({Box("func_door", {{128, -64, 0}, {136, 64, 128}}, {{"angle", "-1"}, {"wait", "4"}})}, "hli_mode wall");
    const std::vector<ViewPos> path = Advance(3);
    EXPECT_GT(path.back().origin.x, 300);
    for (const ViewPos& view : path)
        ASSERT_EQ(view.angles.pitch, 0);
}

TEST_P(WholeGame, ALockedDoorIsClimbed) {
    StartAmong({Box("func_door", {{128, -64, 0}, {136, 64, 2048}}, {{"angle", "-1"}, {"master", "lock"}}),
                Point("multisource", Vec3{64}, {{"targetname", "lock"}}),
                Point("trigger_relay", Vec3{64}, {{"target", "lock"}})},
               "hli_mode wall");
    EXPECT_GT(Advance(3).back().origin.z, 200);
}

TEST_P(WholeGame, ALiftCarries) {
    ExpectToBeCarried(TrainTo({0, 0, 300}), [](const ViewPos& view) { return view.origin.z > 300; });
}

TEST_P(WholeGame, ATrainCarries) {
    ExpectToBeCarried(TrainTo({400, 0, 0}), [](const ViewPos& view) { return view.origin.x > 300; });
}

TEST_P(WholeGame, AConveyorCarries) {
    ExpectToBeCarried({Box("func_conveyor", {{-128, -128, 0}, {2048, 128, 16}})},
                      [](const ViewPos& view) { return view.origin.x > 300; });
}

TEST_P(WholeGame, ARotatingPlatformCarries) {
    Entity platform = Box("func_rotating", {{-256, -256, 0}, {256, 256, 16}}, {{"speed", "30"}, {"spawnflags", "1"}});
    platform.origin = {128, 0, 0};
    ExpectToBeCarried({platform}, [](const ViewPos& view) { return view.origin.x > 100; });
}

TEST_P(WholeGame, ALandedFlierDrivesATrain) {
    StartOn({Box("func_tracktrain", kPlatform, {{"target", "a"}, {"speed", "200"}, {"height", "0"}, {"wheels", "50"}}),
             Point("path_track", {0, 0, 0}, {{"targetname", "a"}, {"target", "b"}}),
             Point("path_track", {-3000, 0, 0}, {{"targetname", "b"}})},
            "flight");
    Game().ViewsWhile("+use", 2);
    Game().ViewsWhile("+forward", 2);
    EXPECT_LT(Game().WaitForView([](const ViewPos& view) { return view.origin.x < -200; }).origin.z, 100);
}

TEST_P(WholeGame, ALandedFlierPushesACrate) {
    StartAmong({Box("func_pushable", {{64, -32, 1}, {128, 32, 65}}, {{"friction", "50"}})}, "hli_mode flight");
    Game().ViewsWhile("+movedown", 4);
    const ViewPos end = Advance(4).back();
    EXPECT_GT(end.origin.x, 150);
    EXPECT_LT(end.origin.z, 70);
}

TEST_P(WholeGame, RolledSwimmingGoesWhereThePlayerSees) {
    StartAmong({Box("func_water", {{-1024, -1024, 0}, {1024, 1024, 2048}}, {{"skin", "-3"}})},
               "hli_craft_swims 1; hli_mode flight; hli_rollspeed 60");
    Game().Command("+rollleft");
    Game().WaitForView([](const ViewPos& view) { return view.angles.roll < -50; });
    Game().Command("-rollleft");
    const ViewPos start = Game().View();
    const Vec3 moved = Game().ViewsWhile("+moveright", 30).back().origin - start.origin;
    EXPECT_LT(DegreesBetween(moved, FromAngles(start.angles) * -kLeft), 5);
}

TEST_P(WholeGame, ALadderStaysTheMods) {
    StartAmong({Box("func_ladder", {{128, -128, 0}, {136, 128, 2048}})}, "hli_mode wall");
    const ViewPos end = Advance(2).back();
    EXPECT_GT(end.origin.z, 200);
    EXPECT_EQ(end.angles.pitch, 0);
}

TEST_P(WholeGame, TheLongJumpModuleWorksOnFoot) {
    StartAmong({Point("item_suit", {64, 0, 8}), Point("item_longjump", {160, 0, 8})}, "hli_mode wall");
    Game().Command("+forward");
    Game().WaitForView([](const ViewPos& view) { return view.origin.x > 256; });
    const std::vector<ViewPos> run = Game().ViewsWhile("+score", 10);
    const std::vector<ViewPos> leap = Game().ViewsWhile("+duck; wait; wait; +jump", 10);
    EXPECT_GT(leap.back().origin.x - leap.front().origin.x, 1.4 * (run.back().origin.x - run.front().origin.x));
}

TEST_P(WholeGame, AFallHurts) {
    StartAmong({Box("func_wall", {{128, -256, 0}, {256, 256, 4000}})}, "hli_mode wall");
    Game().Command("+forward");
    Game().WaitForView([](const ViewPos& view) { return view.origin.z > 1400; });
    Game().Command("-forward; +jump");
    // A dead player's eye lies on the floor.
    EXPECT_LT(Game().WaitForView([](const ViewPos& view) { return view.origin.z < 45; }).origin.z, 45);
}

TEST_P(WholeGame, ACameraTakesTheViewAndGivesItBackOnTheWall) {
    constexpr Vec3 kCamera{-400, 0, 900};
    StartAmong({Box("func_wall", {{128, -256, 0}, {256, 256, 2048}}),
                Box("trigger_once", {{0, -256, 400}, {128, 256, 416}}, {{"target", "camera"}}),
                Point("trigger_camera", kCamera,
                      {{"targetname", "camera"}, {"target", "spot"}, {"wait", "2"}, {"spawnflags", "4"}}),
                Point("info_target", {0, 0, 900}, {{"targetname", "spot"}})},
               "hli_mode wall");
    Game().Command("+forward");
    EXPECT_NEAR(
        Game().WaitForView([&](const ViewPos& view) { return glm::distance(view.origin, kCamera) < 1; }).angles.roll, 0,
        0.1);
    Game().Command("-forward");
    Game().WaitForView([](const ViewPos& view) { return view.origin.x > 0; });
    const ViewPos back = Game().WaitUntilStill();
    EXPECT_NEAR(back.origin.z, 400, 80);
    EXPECT_LT(DegreesBetween(FromAngles(back.angles) * kUp, -kForward), 0.1);
}

TEST_P(WholeGame, ATriggerPushesAFlier) {
    StartAmong({Box("trigger_push", {{-64, -128, 0}, {200, 128, 256}})}, "hli_mode flight");
    EXPECT_GT(Game().WaitUntilStill().origin.x, 200);
}

HLI_TEST_ROUTES(WholeGame, "binary", "source");

}  // namespace
}  // namespace hli::test
