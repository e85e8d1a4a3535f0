// A ship and a climber among a stock mod's trains, chargers and crates, in a real Xash3D.
#include "tests/engine/hooked_game.h"
#include "tests/engine/prediction.h"

namespace hli::test {
namespace {

class Things : public HookedTest {
protected:
    // A closed car round the start, with its floor at z = 16 and its roof at z = 176.
    static Entity Car(const char* classname, const Keys& keys) {
        Entity car = Box(classname, {{-128, -96, 0}, {128, 96, 16}}, keys);
        for (const gamedata::Box& box : {gamedata::Box{{-128, -96, 176}, {128, 96, 192}},
                                         {{-128, -96, 16}, {-120, 96, 176}},
                                         {{120, -96, 16}, {128, 96, 176}},
                                         {{-120, -96, 16}, {120, -88, 176}},
                                         {{-120, 88, 16}, {120, 96, 176}}})
            car.brushes.push_back({gamedata::ConvexOf(box)});
        return car;
    }

    // It runs along -x, which leaves it unturned at the start, and then bends to -y.
    static std::vector<Entity> Tram() {
        const auto track = [](const Vec3& place, const char* name, const char* next) {
            return Point("path_track", place, {{"targetname", name}, {"target", next}});
        };
        return {Car("func_tracktrain", {{"targetname", "tram"}, {"target", "a"}, {"speed", "200"}, {"wheels", "100"}}),
                track({0, 0, 0}, "a", "b"),
                track({-200, 0, 0}, "b", "c"),
                track({-340, -60, 0}, "c", "d"),
                track({-400, -200, 0}, "d", "e"),
                Point("path_track", {-400, -600, 0}, {{"targetname", "e"}})};
    }

    void Begin(const std::vector<Entity>& entities, const std::string& config, double height = 0) {
        StartAmong(entities, "sv_enttools_enable 1; sk_healthcharger1 50; host_framerate 0.02; " + config, height);
    }

    int Health() {
        const std::string info = Game().Command("ent_info 1; wait; wait; wait; wait; wait; wait");
        return std::stoi(info.substr(info.find("health: ") + 8));
    }

    // Where the tram's end takes a view that began in it.
    static void ExpectAtTheEnd(const ViewPos& before, const ViewPos& after) {
        const Quat turn = FromAngles({0, 90, 0});
        EXPECT_LT(glm::distance(after.origin, Vec3(-400, -600, 0) + turn * before.origin), 8);
        EXPECT_LT(DegreesBetween(FromAngles(after.angles), turn * FromAngles(before.angles)), 3);
    }
};

TEST_P(Things, ATramCarriesAShipThatHoversInIt) {
    Begin(Tram(), "hli_mode flight", 70);
    const ViewPos before = Game().View();
    ASSERT_GT(before.origin.z, 120);
    Game().Command("ent_fire tram use");
    Game().WaitForView([](const ViewPos& view) { return view.origin.y < -500; });
    ExpectAtTheEnd(before, Game().WaitUntilStill());
}

TEST_P(Things, AHoveringShipDrivesATrain) {
    Begin(Tram(), "hli_mode flight", 50);
    const ViewPos before = Game().View();
    Game().ViewsWhile("+use", 2);
    for (int gear = 0; gear < 4; ++gear)
        Game().ViewsWhile("+forward", 2);
    Game().WaitForView([](const ViewPos& view) { return view.origin.y < -500; });
    ExpectAtTheEnd(before, Game().WaitUntilStill());
}

TEST_P(Things, ALiftTakesAHoveringShipDown) {
    Entity lift = Box("func_door", {{-128, -128, 500}, {128, 128, 516}},
                      {{"targetname", "lift"}, {"angle", "-2"}, {"lip", "-300"}, {"speed", "200"}, {"wait", "-1"}});
    Begin({lift}, "hli_mode flight", 550);
    const ViewPos before = Game().View();
    Game().Command("ent_fire lift use");
    Game().WaitForView([&](const ViewPos& view) { return view.origin.z < before.origin.z - 100; });
    EXPECT_NEAR(Game().WaitUntilStill().origin.z, before.origin.z - 316, 3);
}

TEST_P(Things, AClimbersViewTurnsOnlyWithTheTramWhereverTheyHoldOn) {
    Begin(Tram(), "hli_mode wall", 16);
    // On the wall, at the roof line, and under the roof.
    for (const int views : {13, 18, 24}) {
        Game().ViewsWhile("+forward; cl_forwardspeed 200", views);
        Game().Command("-forward");
        // Along the wall, where a turn that was taken twice would show as pitch.
        Game().ViewsWhile("+left", 7);
        const ViewPos before = Game().WaitUntilStill();
        ASSERT_LT((FromAngles(before.angles) * kUp).z, 0.1) << views;
        Game().Command("ent_fire tram use");
        const std::vector<ViewPos> path = Game().ViewsWhile("+score", 100);
        double swung = 0;
        for (std::size_t i = 1; i < path.size(); ++i)
            swung += DegreesBetween(FromAngles(path[i - 1].angles), FromAngles(path[i].angles));
        EXPECT_LT(swung, 100) << views;
        ExpectAtTheEnd(before, Game().WaitUntilStill());
        Game().LoadLevel("map entities");
    }
}

TEST_P(Things, ATramThatPassesUnderABeamGoesOnWithItsRiderAtTheRoof) {
    WriteMap("beam", Tram(), 100, {{gamedata::ConvexOf({{-60, -512, 140}, {-40, 512, 400}})}});
    StartHooked("sv_enttools_enable 1; host_framerate 0.02; fps_max 500; hli_mode flight", false, "beam");
    // A ship, and then a climber on the rear wall, in its corner with the roof, under the roof and on the beam itself.
    for (const int views : {0, 48, 55, 57, 72, 96}) {
        if (views > 0) {
            Game().LoadLevel("map beam");
            Game().Command("hli_mode wall");
            Game().ViewsWhile("+forward; cl_forwardspeed 60", views);
            Game().Command("-forward");
            Game().WaitUntilStill();
        }
        Game().Command("ent_fire tram use");
        EXPECT_LT(Game().ViewsWhile("+score", 120).back().origin.y, -400) << views;
    }
}

TEST_P(Things, ACrashIsFreeUntilTheRulePricesItAndThenAWallCostsAsAFloorDoes) {
    Begin({Box("func_wall", {{1500, -256, 0}, {1600, 256, 2048}})}, "hli_mode flight; hli_craft_speed 802", 1500);
    const auto costOf = [&](const char* scale, const char* key) {
        Game().LoadLevel("map entities");
        Game().Command(std::string("hli_craft_damage ") + scale);
        Game().ViewsWhile(key, 45);
        return 100 - Health();
    };
    EXPECT_EQ(costOf("0", "+movedown; cl_upspeed 400"), 0);
    Game().Command("-movedown");
    EXPECT_NEAR(costOf("1", "+movedown"), 50, 1);
    EXPECT_NEAR(costOf("1", "+forward"), 50, 1);
    EXPECT_NEAR(costOf("0.5", "+forward"), 25, 1);
}

TEST_P(Things, AShipRisesAtALadderAndHangsInWater) {
    Begin({Box("func_ladder", {{8, -32, 0}, {16, 32, 2048}}),
           Box("func_water", {{-512, -512, 200}, {512, 512, 2048}}, {{"skin", "-3"}})},
          "hli_mode flight");
    Game().ViewsWhile("+moveup", 25);
    EXPECT_GT(Game().WaitUntilStill().origin.z, 450);
}

TEST_P(Things, AShipIsPredictedUpStairsAndThroughAVent) {
    AddHlinput();
    AddClientProbe(Game(), HLINPUT_PREDICTION_PROBE);
    const auto brush = [](const gamedata::Box& box) { return gamedata::Brush{gamedata::ConvexOf(box)}; };
    WriteMap("vent", {}, 0,
             {brush({{128, -512, 0}, {640, 512, 16}}), brush({{160, -512, 16}, {640, 512, 32}}),
              brush({{320, -512, 80}, {640, 512, 512}})});
    Start("hli_mode flight", true, "vent");
    AddLag(Game());
    const std::size_t from = Game().Log().size();
    Game().Command("+forward");
    Game().WaitForView([](const ViewPos& view) { return view.origin.x > 800; });
    EXPECT_LT(WorstPredictionError(Game().Log().substr(from)), 0.05);

    Game().Command("-forward; +moveup");
    Game().WaitForView([](const ViewPos& view) { return view.origin.z > 200; });
    Game().Command("-moveup");
    const double eye = Game().WaitUntilStill().origin.z;
    Game().ServerCommand("hli_craft_size small");
    Game().WaitFrames(30);
    EXPECT_NEAR(Game().WaitUntilStill().origin.z, eye - 16, 0.1);
}

TEST_P(Things, AClimberWhoWalksAtAChargerIsHealed) {
    Begin({Box("func_wall", {{136, -256, 0}, {256, 256, 2048}}),
           Box("func_healthcharger", {{128, -16, 32}, {136, 16, 80}}), Point("item_suit", {0, 0, 8})},
          "hli_mode wall");
    Game().Command("ent_fire 1 health 40");
    EXPECT_EQ(Advance(2).back().angles.pitch, 0);
    EXPECT_GT(Health(), 50);
}

TEST_P(Things, AClimberPressesAButtonAndPushesACrateByWalking) {
    Begin({Box("func_wall", {{128, -256, 0}, {160, 256, 2048}}, {{"targetname", "wall"}}),
           Box("func_button", {{124, -8, 48}, {128, 8, 64}},
               {{"target", "relay"}, {"spawnflags", "1"}, {"targetname", "wall"}}),
           Point("trigger_relay", Vec3{64}, {{"targetname", "relay"}, {"killtarget", "wall"}, {"delay", "0.5"}}),
           Box("func_pushable", {{256, -32, 1}, {320, 32, 65}}, {{"friction", "50"}})},
          "hli_mode wall");
    const std::vector<ViewPos> path = Advance(4);
    EXPECT_GT(path.back().origin.x, 350);
    for (const ViewPos& view : path)
        ASSERT_LT(view.origin.z, 70);
}

HLI_TEST_ROUTES(Things, "binary", "source");

}  // namespace
}  // namespace hli::test
