// Mods that other people compiled, each played first without hlinput and then after `hlinput install` alone.
// HLINPUT_REAL_MODS names their folders, with colons between. They must be for the engine in HLINPUT_XASH_DIR.
// A mod that has to be joined says how in a join.txt, whose lines are `multiplayer`, `click X Y` or console text.
// One whose keys are fixed to the world's axes has the line `no climbing` there.
#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "tests/engine/real_mods.h"

namespace hli::test {
namespace {

std::string NameOfMod(const std::string& folder) {
    std::string name = std::filesystem::path(folder).filename().string();
    std::replace_if(
        name.begin(), name.end(), [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return name.empty() ? "none" : name;
}

class RealMod : public XashTest, public testing::WithParamInterface<std::string> {
protected:
    // What the player saw after each thing that they did.
    using Tour = std::vector<std::pair<std::string, ViewPos>>;

    void SetUp() override {
        if (GetParam().empty())
            GTEST_SKIP() << "HLINPUT_REAL_MODS is not set";
        XashTest::SetUp();
        if (IsSkipped())
            return;
        Game().UseMod(GetParam());
        std::ifstream steps(Game().ModFolder() / "join.txt");
        for (std::string step; std::getline(steps, step);) {
            if (step == "multiplayer")
                isMultiplayer_ = true;
            else if (step == "no climbing")
                climbs_ = false;
            else
                joining_.push_back(step);
        }
        // One place to start, where the room has several.
        create_directories(Game().ModFolder() / "maps");
        WriteFile(Game().ModFolder() / "maps" / (std::string(gamedata::room::kName) + ".ent"), R"(
            { "classname" "worldspawn" }
            { "classname" "info_player_start" "origin" "-256 0 37" }
            { "classname" "info_player_deathmatch" "origin" "-256 0 37" })");
    }

    // In a single-player game every frame has the same length, so that two runs can be compared.
    void Start() {
        XashLaunch launch;
        launch.width = 640;
        launch.height = 480;
        launch.config = "host_framerate 0.02";
        if (isMultiplayer_)
            launch.arguments = {"+maxplayers", "2", "+deathmatch", "1"};
        Game().Start(launch);
        for (const std::string& step : joining_) {
            std::istringstream words(step);
            std::string verb;
            if (int x = 0, y = 0; words >> verb >> x >> y && verb == "click")
                Game().Click(x, y);
            else
                Game().Command(step);
            Game().WaitFrames(50);
        }
    }

    ViewPos After(const std::string& held, int views) {
        Game().ViewsWhile(held, views);
        // A vehicle may stand still for a moment while its mod is still letting go of the key.
        Game().WaitFrames(60);
        return Game().WaitUntilStill();
    }
    ViewPos AfterMouse(int right, int down) {
        Game().MoveMouse(right, down);
        return Game().WaitUntilStill();
    }

    Tour TakeTour() {
        Tour tour{{"the start", Game().WaitUntilStill()}};
        if (isMultiplayer_)
            tour.emplace_back("a walk to the wall", After("+forward", 100));
        tour.emplace_back("the mouse to the right", AfterMouse(100, 0));
        tour.emplace_back("the mouse down", AfterMouse(0, 60));
        tour.emplace_back("the mouse back", AfterMouse(-100, -60));
        if (!isMultiplayer_) {
            for (const char* key : {"+forward", "+moveright", "+left", "+lookup", "+back", "+right", "+lookdown"})
                tour.emplace_back(key, After(key, 3));
            tour.emplace_back("a jump", Game().ViewsWhile("+jump", 4).back());
            Game().WaitUntilStill();
            tour.emplace_back("a crouch", Game().ViewsWhile("+duck", 10).back());
        }
        // Further than the window is wide, as only a captured mouse goes.
        for (int sweep = 0; sweep < 4; ++sweep)
            AfterMouse(200, 0);
        tour.emplace_back("a long turn", Game().WaitUntilStill());
        return tour;
    }

    static void ExpectSame(const Tour& own, const Tour& ours, const char* when) {
        // Positions travel in eighths of a unit, and viewpos prints six digits.
        for (std::size_t step = 0; step < own.size(); ++step) {
            const auto& [name, before] = own[step];
            const ViewPos& after = ours[step].second;
            const double apart = glm::distance(before.origin, after.origin);
            const double turned = DegreesBetween(FromAngles(before.angles), FromAngles(after.angles));
            EXPECT_TRUE(apart < 0.25 && turned < 0.002) << when << ", after " << name << ", the mod's own view is "
                                                        << Text(before) << ", and ours " << Text(after);
        }
    }

    static std::string Text(const ViewPos& view) {
        std::ostringstream text;
        text << view.origin.x << ' ' << view.origin.y << ' ' << view.origin.z << " at " << view.angles.pitch << ' '
             << view.angles.yaw << ' ' << view.angles.roll;
        return text.str();
    }

    void Picture(const std::string& of) { KeepPicture(Game(), NameOfMod(GetParam()) + '-' + of); }

    bool isMultiplayer_ = false;
    bool climbs_ = true;
    std::vector<std::string> joining_;
};

TEST_P(RealMod, PlaysAsItDidThroughAnInstallAndAnUninstall) {
    const auto libraries = LibrariesIn(Game().ModFolder());
    Start();
    const Tour own = TakeTour();
    EXPECT_GT(glm::distance(own.front().second.origin, own.back().second.origin), 5) << "the player never moved";
    Picture("own");
    Game().Quit();

    Game().Install({"--yes"});
    Start();
    ASSERT_THAT(Game().Command("hli_mode"), Not(testing::HasSubstr("Unknown command")));
    ExpectSame(own, TakeTour(), "installed");
    Picture("standard");
    Game().Quit();

    Game().Uninstall();
    EXPECT_EQ(LibrariesIn(Game().ModFolder()), libraries);
    Start();
    ExpectSame(own, TakeTour(), "uninstalled");
}

TEST_P(RealMod, FliesAndThenClimbsAfterARestart) {
    Game().Install({"--yes"});
    Start();
    const ViewPos start = Game().WaitUntilStill();
    Game().Command("hli_mode flight");
    const ViewPos risen = After("+moveup", 8);
    EXPECT_GT(risen.origin.z, start.origin.z + 40) << Text(risen);
    const ViewPos rolled = After("+rollright", isMultiplayer_ ? 30 : 15);
    EXPECT_GT(DegreesBetween(FromAngles(risen.angles), FromAngles(rolled.angles)), 45) << Text(rolled);
    Picture("flight");
    Game().Command("hli_mode standard");
    Game().Quit();

    Start();
    Game().Command("hli_mode wall");
    const std::vector<ViewPos> path = Game().ViewsWhile("+forward", 150);
    const auto upOf = [](const ViewPos& view) { return FromAngles(view.angles) * kUp; };
    const auto isOnCeiling = [&](const ViewPos& view) { return DegreesBetween(upOf(view), upOf(start)) > 170; };
    EXPECT_EQ(std::any_of(path.begin(), path.end(), isOnCeiling), climbs_) << "the walk ended at " << Text(path.back());
    Picture("wall");
    Game().Quit();
}

INSTANTIATE_TEST_SUITE_P(InXash, RealMod, testing::ValuesIn(RealModFolders().empty() ? Words{""} : RealModFolders()),
                         [](const auto& folder) { return NameOfMod(folder.param); });

}  // namespace
}  // namespace hli::test
