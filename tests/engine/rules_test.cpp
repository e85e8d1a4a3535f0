// The server's rules, the craft, and setting a stick up, in a real Xash3D.
#include "tests/engine/hooked_game.h"
#include "tests/engine/prediction.h"
#include "tools/gamedata/airfield.h"

namespace hli::test {
namespace {

using RuledGame = HookedTest;

TEST_P(RuledGame, NeitherAPlaneNorAClimberCanGetOutOfIt) {
    AddHlinput();
    XashClient& climber = Game().AddPlayer();
    Start("", true, gamedata::airfield::kName);
    Game().Join(climber);
    Game().ServerCommand("hli_player 1 hli_force flight; hli_player 1 hli_craft plane; hli_player 2 hli_force wall");

    const std::string tries =
        "hli_allow 6; hli_force none; hli_craft ship; cmd hli_player all default; setinfo hli 6; ";
    Game().Command(tries + "hli_mode standard; hli_lookat 4000 -2560 1500");
    EXPECT_LT(Game().ViewsWhile("+moveup", 10).back().origin.z, 80) << "a ship would rise";
    Game().Command("+forward");
    Game().WaitFrames(150);
    Game().Command("hli_lookat 4000 -2560 1500");
    Game().WaitForView([](const ViewPos& view) { return view.origin.z > 200; });

    climber.Command(tries + "hli_mode flight");
    EXPECT_LT(climber.ViewsWhile("+moveup", 10).back().origin.z, 80);
    EXPECT_EQ(climber.ViewsWhile("+rollleft", 10).back().angles.roll, 0);
    climber.Command("hli_lookat -2432 -9000 64; +forward");
    EXPECT_GT(climber.WaitForView([](const ViewPos& view) { return view.origin.z > 150; }).origin.z, 150);
}

TEST_P(RuledGame, EachCraftIsPredictedWithBoostAndThroughAChangeOfRules) {
    AddHlinput();
    AddClientProbe(Game(), HLINPUT_PREDICTION_PROBE);
    Start("hli_mode flight; cl_yawspeed 40", true, gamedata::airfield::kName);
    Game().ServerCommand("hli_craft_boost 1.5");
    AddLag(Game());
    Game().Command("hli_lookat 0 -2560 1200; +forward; +hli_boost");
    Game().WaitFrames(90);
    Game().Command("hli_lookat 9000 0 1200; +left");
    for (const std::string craft : {"drift", "plane", "ship"}) {
        Game().ServerCommand("hli_craft " + craft);
        Game().WaitFrames(27);
        const std::size_t from = Game().Log().size();
        Game().WaitFrames(150);
        EXPECT_LT(WorstPredictionError(Game().Log().substr(from)), 0.5) << craft;
    }
}

TEST_P(RuledGame, APlayersRulesSurviveASaveAndTheCvarsAreQuiet) {
    StartHooked("");
    EXPECT_THAT(Game().Log(), Not(testing::ContainsRegex("(Warning|Error)[^\n]*([Cc]var|description)")));
    Game().Command("hli_player 1 hli_force flight; save ruled");
    Game().Command("hli_player 1 default");
    Game().LoadLevel("load ruled");
    EXPECT_GT(Game().ViewsWhile("+moveup", 15).back().origin.z, 120);
}

// HLINPUT_SCREENSHOTS names a folder that is to get a picture of a prompt and one of the instruments.
TEST_P(RuledGame, SetupAloneMakesAnUnknownStickFlyThrottleAndFire) {
    AddHlinput();
    const char* pictures = std::getenv("HLINPUT_SCREENSHOTS");
    XashLaunch launch;
    launch.map = gamedata::airfield::kName;
    launch.hasVirtualStick = true;
    const auto hold = [&](int roll, int pitch, int lever, int buttons = 0) {
        Game().SetStick("unknown " + std::to_string(roll) + ' ' + std::to_string(pitch) + " 0 " +
                        std::to_string(lever) + ' ' + std::to_string(buttons));
    };
    const auto enter = [&](int times) {
        for (int time = 0; time < times; ++time) {
            Game().KeyDown("Return");
            Game().KeyUp("Return");
            Game().WaitFrames(2);
        }
    };
    constexpr int kRest = 5000;
    constexpr int kIdle = 32767;
    const auto letGo = [&] {
        hold(kRest, kRest, kIdle);
        Game().WaitFrames(40);
    };
    hold(kRest, kRest, kIdle);
    if (pictures) {
        launch.width = 640;
        launch.height = 480;
    }
    Game().Start(launch);
    Game().Command("hli_setup");
    enter(1);
    if (pictures)
        Game().Screenshot(std::string(pictures) + "/prompt.png");
    hold(kRest, 30000, kIdle);
    hold(kRest, -28000, kIdle);
    letGo();
    hold(30000, kRest, kIdle);
    hold(-28000, kRest, kIdle);
    letGo();
    enter(1);
    hold(kRest, kRest, -kIdle);
    letGo();
    enter(3);
    hold(kRest, kRest, kIdle, 1);
    hold(kRest, kRest, kIdle);
    enter(4);
    EXPECT_EQ(Game().WaitUntilStill().angles.roll, 0);
    Game().Quit();

    if (pictures) {
        launch.width = 1920;
        launch.height = 1080;
    }
    launch.config = "hli_mode flight";
    Game().Start(launch);
    const ViewPos parked = Game().WaitUntilStill();
    Game().Command("hli_record fired");
    hold(kRest, 12000, -kIdle, 1);
    Game().WaitForView([&](const ViewPos& view) { return view.origin.z > parked.origin.z + 50; });
    hold(20000, kRest, 0);
    if (pictures)
        Game().Screenshot(std::string(pictures) + "/instruments.png");
    Game().Command("hli_stop");
    EXPECT_THAT(ReadFile(Game().ModFolder() / "fired.replay", 1 << 24), testing::HasSubstr("\n+attack"));
}

HLI_TEST_ROUTES(RuledGame, "binary", "source");

}  // namespace
}  // namespace hli::test
