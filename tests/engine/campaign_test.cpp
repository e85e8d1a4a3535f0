// Other people's campaigns, played by the routes in tests/data/routes after hlinput install alone.
#include <cstdlib>
#include <iostream>
#include <regex>
#include <sstream>

#include "tests/engine/hooked_game.h"

namespace hli::test {
namespace {

namespace fs = std::filesystem;

class RealMaps : public XashTest {
protected:
    struct Ending {
        Vec3 origin{0};
        double secondsAloft = 0;
    };

    // The variable names a game's folder. Its scripts wait for its models' animations.
    void AddGame(const char* variable) {
        const char* folder = std::getenv(variable);
        if (!folder)
            SkipTest(std::string(variable) + " is not set");
        for (const char* part : {"maps", "models", "sprites", "skill.cfg"}) {
            if (fs::exists(fs::path(folder) / part))
                fs::copy(fs::path(folder) / part, Game().ModFolder() / part,
                         fs::copy_options::recursive | fs::copy_options::overwrite_existing);
        }
    }

    Ending Play(const std::string& name, const std::string& player) {
        Game().Install();
        AddClientProbe(Game(), HLINPUT_ROUTE_PROBE);
        const std::string route = HLINPUT_SOURCE_DIR "/tests/data/routes/" + name + ".txt";
        const std::string steps = ReadFile(route, 1 << 20);
        XashLaunch launch;
        std::istringstream(steps.substr(steps.find("\nlevel ") + 7)) >> launch.map;
        launch.config = "host_framerate 0.02; fps_override 1; fps_max 1000; hli_mode ";
        launch.config += player == "ship" ? "flight" : "wall";
        launch.environment = {"HLINPUT_ROUTE=" + route, "HLINPUT_ROUTE_PLAYER=" + player};
        launch.startsAtRest = false;
        Game().Start(launch);

        // Each wait has a minute, so there is one for each step.
        std::string log;
        while ((log = Game().Log()).find("route ended") == log.npos)
            Game().WaitForLog("route ", log.size());
        if (const char* kept = std::getenv("HLINPUT_SCREENSHOTS"))
            WriteFile(fs::path(kept) / (name + "-" + player + ".txt"), log);
        std::smatch end;
        const std::string rest = log.substr(log.find("route ended"));
        std::regex_search(rest, end, std::regex(R"(ended (.*) \| \S+ at (\S+) (\S+) (\S+) after .* s, (\S+) aloft)"));
        std::cout << end[0] << '\n';
        EXPECT_EQ(end[1], "well");
        return {{std::stod(end[2]), std::stod(end[3]), std::stod(end[4])}, std::stod(end[5])};
    }
};

// A second's fall is 240 units there, and 400 elsewhere.
TEST_F(RealMaps, AShipTakesXensGravityFromTheFloorAndPassesTheWayBackInTheSky) {
    AddGame("HLINPUT_HALF_LIFE");
    EXPECT_NEAR(Play("xen", "ship").origin.z, 600 - 240, 40);
}

class Campaign : public RealMaps, public testing::WithParamInterface<std::string> {};

TEST_P(Campaign, TheOpeningIsPlayedFromTheTramToTheEndOfTheCascade) {
    AddGame("HLINPUT_HALF_LIFE");
    EXPECT_GT(Play("opening", GetParam()).secondsAloft, 20);
}

TEST_P(Campaign, UplinkIsPlayedToItsEnd) {
    // A route cannot dodge or aim at what moves. What a skill.cfg leaves out is 0, so most enemies are harmless.
    AddGame("HLINPUT_UPLINK");
    WriteFile(Game().ModFolder() / "skill.cfg",
              "sk_plr_crowbar1 10; sk_barney_health1 35; sk_scientist_health1 20; sk_gargantua_health1 800\n"
              "sk_gargantua_dmg_slash1 10; sk_gargantua_dmg_fire1 3; sk_gargantua_dmg_stomp1 50\n"
              "sk_monster_head1 1; sk_monster_chest1 1; sk_monster_stomach1 1; sk_monster_arm1 1; sk_monster_leg1 1\n");
    EXPECT_GT(Play("uplink", GetParam()).secondsAloft, 20);
}

INSTANTIATE_TEST_SUITE_P(InXash, Campaign, testing::Values("ship", "climber"),
                         [](const auto& player) { return player.param; });

}  // namespace
}  // namespace hli::test
