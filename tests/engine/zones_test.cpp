// What a mapper and an admin can do with no code, in a real Xash3D.
#include "tests/engine/hooked_game.h"
#include "tests/engine/prediction.h"
#include "tests/support/keyed_map.h"
#include "tests/support/random.h"
#include "tools/gamedata/airfield.h"
#include "tools/gamedata/showcase.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

class KeyedGame : public HookedTest {
protected:
    void WriteKeyed(const std::string& name, const MapKeys& world, const std::vector<Entity>& entities) {
        WriteFile(Game().ModFolder() / "maps" / (name + ".bsp"), KeyedMap(world, entities));
    }
    void WriteRules(const std::string& map, const std::string& text) {
        WriteFile(Game().ModFolder() / "maps" / (map + "_rules.cfg"), text);
    }

    static bool IsOnCeiling(const ViewPos& view) { return std::abs(view.angles.roll) > 179 && view.origin.z > 191; }
    static bool IsOnFloor(const ViewPos& view) { return std::abs(view.angles.roll) < 1 && view.origin.z < 65; }
    static bool Rolls(XashClient& player) {
        const double before = player.View().angles.roll;
        return std::abs(player.ViewsWhile("+rollleft", 5).back().angles.roll - before) > 5;
    }
};

TEST_P(KeyedGame, TwoPlayersPlayTheShowcaseWithLag) {
    namespace showcase = gamedata::showcase;
    AddHlinput();
    AddClientProbe(Game(), HLINPUT_PREDICTION_PROBE);
    XashClient& pilot = Game().AddPlayer();
    Start("", true, showcase::kName);
    Game().Join(pilot);
    EXPECT_THAT(Game().ServerLog(), Not(HasSubstr("hlinput:")));
    // No client can predict another player, so whoever is nearer the tunnel goes there.
    const bool isFirstNearer = Game().View().origin.y > pilot.View().origin.y;
    XashClient& flier = isFirstNearer ? Game() : pilot;
    XashClient& walker = isFirstNearer ? pilot : Game();
    for (XashClient* player : {&flier, &walker})
        AddLag(*player);
    const std::array from{flier.Log().size(), walker.Log().size()};

    flier.Command("hli_lookat -3200 520 64; +forward");
    flier.WaitForView([](const ViewPos& view) { return view.origin.y > 500; });
    flier.Command("-forward");
    EXPECT_TRUE(Rolls(flier));
    flier.Command("hli_lookat -3264 384 64; cl_forwardspeed 200; +forward");
    flier.WaitForView([](const ViewPos& view) { return view.origin.y < 350; });
    flier.Command("-forward");
    EXPECT_NEAR(flier.WaitUntilStill().angles.roll, 0, 1e-6);

    walker.Command("hli_lookat -3200 0 64; cl_forwardspeed 150; +forward");
    walker.WaitForView([](const ViewPos& view) { return view.origin.x > -3260; });
    walker.Command("-forward; cl_forwardspeed 400");
    walker.Command("hli_lookat 9000 " + std::to_string(walker.WaitUntilStill().origin.y) + " 64; +forward");
    walker.WaitForView([](const ViewPos& view) { return view.origin.x > -2500 && view.origin.z > 600; });
    walker.WaitForView([](const ViewPos& view) { return view.origin.x > showcase::kPlanets[0].x; });
    const auto isOnAnother = [](const ViewPos& view) { return view.origin.x > showcase::kPlanets[1].x; };
    for (int jump = 0; jump < 60 && !isOnAnother(walker.View()); ++jump)
        walker.ViewsWhile("+jump", 3);
    EXPECT_TRUE(isOnAnother(walker.View()));

    EXPECT_LT(WorstPredictionError(flier.Log().substr(from[0])), 0.5);
    EXPECT_LT(WorstPredictionError(walker.Log().substr(from[1])), 0.5);
}

TEST_P(KeyedGame, EdgesBetweenModesAndAThinZoneThatStaysArePredicted) {
    AddHlinput();
    AddClientProbe(Game(), HLINPUT_PREDICTION_PROBE);
    WriteKeyed("edges", {},
               {ZoneAcross(200, 700, {{"hli_force", "wall"}, {"hli_gravity", "0 0 1"}, {"hli_climb", "0"}}),
                ZoneAcross(1100, 1500, {{"hli_force", "flight"}, {"hli_craft_speed", "600"}}),
                ZoneAcross(2000, 2004, {{"hli_force", "flight"}, {"hli_craft_speed", "700"}, {"hli_stay", "1"}})});
    Start("", true, "edges");
    AddLag(Game());
    const std::size_t from = Game().Log().size();
    Game().Command("+forward");
    Game().WaitForView([](const ViewPos& view) { return view.origin.x > 3000; });
    EXPECT_LT(WorstPredictionError(Game().Log().substr(from)), 0.5);
    EXPECT_GT(TopPredictedSpeed(Game().Log().substr(from)), 650);
}

TEST_P(KeyedGame, TheMapsOwnLogicSwitchesAZoneAndASaveKeepsItsState) {
    const auto relay = [](const char* name, const char* key, const char* target, const char* state) {
        return Point("trigger_relay", Vec3{0}, {{"targetname", name}, {key, target}, {"triggerstate", state}});
    };
    WriteKeyed(
        "switched", {{"hli_force", "wall"}, {"hli_climb", "0"}},
        {ZoneAcross(-256, 256,
                    {{"hli_gravity", "0 0 1"}, {"targetname", "flip"}, {"hli_start_off", "1"}, {"master", "power"}}),
         Point("multisource", Vec3{0}, {{"targetname", "power"}}), relay("mains", "target", "power", "2"),
         relay("on", "target", "flip", "1"), relay("off", "target", "flip", "0"),
         relay("end", "killtarget", "flip", "2")});
    StartHooked("sv_enttools_enable 1", false, "switched");
    const auto fire = [&](const std::string& name, bool flips) {
        Game().Command("ent_fire " + name + " use");
        Game().WaitFrames(30);
        ASSERT_TRUE((flips ? IsOnCeiling : IsOnFloor)(Game().WaitUntilStill())) << name;
    };
    fire("mains", false);
    fire("on", true);
    fire("on", true);
    Game().Command("save flipped");
    fire("off", false);
    Game().LoadLevel("load flipped");
    EXPECT_TRUE(IsOnCeiling(Game().WaitUntilStill()));
    fire("mains", false);
    fire("mains", true);
    fire("end", false);
}

TEST_P(KeyedGame, RulesThatStayCrossALevelChangeAndKeysAreThereOnTheWayBack) {
    const Entity landmark = Point("info_landmark", {0, 0, 64}, {{"targetname", "mark"}});
    const auto exitTo = [](const char* map, double x) {
        return Box("trigger_changelevel", {{x, -512, 0}, {x + 16, 512, 256}}, {{"map", map}, {"landmark", "mark"}});
    };
    WriteKeyed("first", {{"hli_craft_speed", "200"}},
               {landmark, exitTo("second", 400), ZoneAcross(100, 104, {{"hli_force", "flight"}, {"hli_stay", "1"}}),
                ZoneAcross(200, 204, {{"hli_gravity", "to 0 0 0"}, {"hli_stay", "1"}}),
                ZoneAcross(-1024, 400, {{"hli_craft_boost", "3"}})});
    WriteKeyed("second", {}, {landmark, exitTo("first", 300)});
    StartHooked("", false, "first");
    const auto rulesAfter = [&](const std::string& key) {
        Game().LoadLevel('+' + key);
        Game().Command('-' + key);
        return Game().Command("hli_player 1");
    };
    const std::string stays = "hli_force flight, from a zone with hli_stay";
    EXPECT_THAT(rulesAfter("forward"),
                AllOf(HasSubstr(stays), Not(HasSubstr("hli_craft")), Not(HasSubstr("hli_gravity"))));
    EXPECT_THAT(rulesAfter("back"),
                AllOf(HasSubstr(stays), HasSubstr("200, from worldspawn"), HasSubstr("3, from trigger")));
    EXPECT_THAT(Game().Log(), Not(HasSubstr("hlinput keys"))) << "they were taken for a sound";
    Game().LoadLevel("map second");
    EXPECT_THAT(Game().Command("hli_player 1"), Not(HasSubstr("hli_force")));
}

TEST_P(KeyedGame, AnUnclimbableBrushIsPredicted) {
    AddHlinput();
    AddClientProbe(Game(), HLINPUT_PREDICTION_PROBE);
    WriteKeyed("slick", {{"hli_force", "wall"}},
               {Box("func_wall", {{128, -512, 0}, {192, 512, 256}}, {{"hli_climb", "0"}})});
    Start("", true, "slick");
    AddLag(Game());
    const std::size_t from = Game().Log().size();
    const ViewPos end = Advance(3).back();
    EXPECT_NEAR(end.origin.x, 112, 0.5);
    EXPECT_NEAR(end.origin.z, 64, 0.5);
    EXPECT_LT(WorstPredictionError(Game().Log().substr(from)), 0.05);
}

TEST_P(KeyedGame, MarinesMeetClimbersOnOneMapAndAllFlyOnTheNext) {
    AddHlinput();
    WriteRules(gamedata::room::kName,
               "hli_player team:hgrunt hli_force standard\r\nhli_player team:zombie hli_force wall\r\n");
    WriteRules(gamedata::airfield::kName, "hli_force flight\r\n");
    XashClient& climber = Game().AddPlayer();
    XashLaunch launch;
    launch.dedicatedServer = true;
    launch.serverConfig = "mp_teamplay 1; mp_teamlist \"hgrunt;zombie\"";
    launch.config = "model hgrunt; hli_mode wall";
    Game().Start(launch);
    launch.config = "model zombie";
    Game().Join(climber, launch);
    EXPECT_THAT(Game().ServerCommand("hli_player team:zombie"),
                HasSubstr("has the client\n  hli_force wall, from team:zombie in maps/hli_room_rules.cfg"));
    climber.Command("+forward");
    EXPECT_NO_THROW(climber.WaitForView([](const ViewPos& view) { return view.origin.z > 200; }));
    climber.Command("-forward");
    for (const ViewPos& view : Advance(3))
        ASSERT_LT(view.origin.z, 70);

    const std::size_t from = climber.Log().size();
    Game().LoadLevel(std::string("changelevel ") + gamedata::airfield::kName);
    climber.WaitForLog("client connected at", from);
    climber.WaitUntilStill();
    EXPECT_TRUE(Rolls(Game()));
    EXPECT_TRUE(Rolls(climber));
    Game().LoadLevel("changelevel hli_course");
    EXPECT_THAT(Game().ServerCommand("hli_player"), Not(HasSubstr(", from")));
}

TEST_P(KeyedGame, APlayerWithoutTheClientHoversStillAndThenWalksAndThenIsRefused) {
    AddHlinput(Sides::Server);
    Start("cl_bob 0", true);
    Game().Command("fakelag 100");
    EXPECT_THAT(Game().ServerCommand("hli_force flight; hli_player"), HasSubstr("lacks the client"));
    Game().WaitForLog("This server makes you fly");
    Game().ViewsWhile("+moveup", 8);
    const auto expectStillAloft = [&](const char* what) {
        Game().WaitFrames(150);
        double low = 1e9;
        double high = 0;
        for (const ViewPos& view : Game().ViewsWhile("+mlook", 40)) {
            low = std::min(low, view.origin.z);
            high = std::max(high, view.origin.z);
        }
        std::cout << "the view of a " << what << " at rest moves by " << high - low << '\n';
        EXPECT_GT(low, 100) << what;
        EXPECT_LT(high - low, 0.1) << what;
    };
    expectStillAloft("flier");

    Game().ServerCommand("hli_force wall");
    Game().WaitForView(IsOnFloor);
    Game().Command("cl_forwardspeed 120; +forward");
    Game().WaitForView([](const ViewPos& view) { return view.origin.z > 110; });
    Game().Command("-forward");
    expectStillAloft("climber");

    Game().ServerCommand("hli_stock_clients walk");
    Game().WaitForLog("You walk, because you lack hlinput");
    EXPECT_NO_THROW(Game().WaitForView(IsOnFloor));
    WriteRules(gamedata::course::kName, "hli_stock_clients refuse");
    Game().ServerCommand("changelevel hli_course");
    Game().WaitForLog("This server needs hlinput");
}

TEST_P(KeyedGame, APlayerWithoutTheClientIsDroppedWhenTheRuleChanges) {
    XashClient& stock = Game().AddPlayer();
    StartHooked("", true);
    Game().Join(stock);
    Game().ServerCommand("hli_stock_clients refuse");
    Game().WaitForLog("kicked with message: \"This server needs hlinput");
    EXPECT_THAT(Game().ServerCommand("hli_player"), HasSubstr("has the client"));
}

// A benchmark, which prints ratios. The probe leaves the last slot to the player.
TEST_P(KeyedGame, DISABLED_CostOfZonesInAFullServer) {
    Random random(5);
    std::vector<Entity> zones;
    WriteMap("zones0", zones);
    while (zones.size() < 200) {
        const Vec3 corner = glm::round(Vec3{random.Between(-2048, 1792), random.Between(-2048, 1792), 0});
        const Vec3 size = glm::round(Vec3{random.Between(64, 384), random.Between(64, 384), 256});
        zones.push_back(
            Box("trigger_multiple", {corner, corner + size}, {{"hli_craft_speed", std::to_string(zones.size() + 1)}}));
    }
    WriteMap("zones200", zones);
    while (zones.size() < 800)
        zones.push_back(Point("trigger_multiple", {0, 0, 1024 + 2 * zones.size()},
                              {{"model", '*' + std::to_string(zones.size() % 200 + 1)}, {"hli_craft_speed", "1"}}));
    WriteMap("zones800", zones);
    AddHlinput();
    std::filesystem::rename(Game().ServerLibrary(), Game().ServerLibrary().replace_filename("libinner_server.so"));
    Game().ReplaceServer(HLINPUT_CROWD_PROBE);
    XashLaunch launch;
    launch.dedicatedServer = true;
    launch.serverConfig = "maxplayers 32; hli_force wall";
    // Xash3D does not free a bot's slot at a change of level.
    for (const std::string map : {"zones0", "zones200", "zones800"}) {
        launch.map = map;
        Game().Start(launch);
        Game().Command("+forward; +left");
        while (Game().ServerLog().find(" end\n") == std::string::npos)
            Game().WaitFrames(60);
        std::istringstream words(Game().ServerLog().substr(Game().ServerLog().rfind("crowd ") + 6));
        double bots = 0;
        double frame = 0;
        double rules = 0;
        double moves = 0;
        words >> bots >> frame >> rules >> moves;
        EXPECT_EQ(bots, 31);
        std::cout << map << ": a frame takes " << frame / 1000 << " us, of which the rules are " << 100 * rules / frame
                  << "% and movement " << 100 * moves / frame << "%\n";
        Game().Quit();
    }
}

HLI_TEST_ROUTES(KeyedGame, "binary", "source");

}  // namespace
}  // namespace hli::test
