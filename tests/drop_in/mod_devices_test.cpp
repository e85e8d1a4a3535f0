// The gyro, the flick stick, touch and the mouse's stick, round a mod's own input code.
#include <SDL.h>

#include "tests/drop_in/stand_in.h"
#include "tests/support/script_text.h"

namespace hli::test {
namespace {

using ModDevices = EitherDropIn;
INSTANTIATE_TEST_SUITE_P(, ModDevices, testing::Values(Route::Source, Route::Binary, Route::Kept));

// The stand-in rounds its yaw down in each frame, as stock does.
TEST_P(ModDevices, TheGyroCountsOnceOnTheFloorAndInFlight) {
    for (const EngineKind engine : {EngineKind::GoldSrc, EngineKind::Xash}) {
        for (const char* mode : {"standard", "flight"}) {
            for (const int fps : {30, 100, 1000}) {
                Played& played = Start(
                    Attach(0, kGamepad) + "hli_gyro 1; hli_mode " + mode + "\n@gyro 0 0 0 0\n@frames 5 0.1\n", engine);
                played.Then("@gyro 0 0 90 0\n" + Frames(1, fps) + "@gyro 0 0 0 0\n" + Frames(0.1, fps));
                EXPECT_NEAR(played["yaw"], 90, 0.003) << mode << fps;
            }
        }
    }
}

TEST_P(ModDevices, AFlickIsWhole) {
    for (const EngineKind engine : {EngineKind::GoldSrc, EngineKind::Xash}) {
        Played& played =
            Start(Attach(0, kGamepad) + "hli_flick 1\n@frames 5 0.1\n@axis 0 2 -32768\n@frames 30 0.01", engine);
        EXPECT_NEAR(played["yaw"], 90, 0.003);
    }
}

TEST(ModWithNoLookEvents, XashsTouchAndGyroTurnAboutThePlayersOwnAxes) {
    const ModFolder folder("kept");
    Played played("hli_mode flight\n@angles 0 0 90\n@frames 2 0.01", folder.Options(EngineKind::Xash));
    const auto turn = [&](const char* look, int frames) {
        for (int frame = 0; frame < frames; ++frame)
            played.Then(std::string(look) + "\n@frames 1 0.01");
        return played.Then("@frames 2 0.01").View();
    };
    EXPECT_LT(DegreesBetween(turn("@look 2 0", 20), FromAngles({0, 0, 90}) * FromAngles({0, 40, 0})), 0.01);
    played.Then("@angles 0 0 0\n@frames 1 0.01");
    EXPECT_LT(DegreesBetween(turn("@look 0 -7", 20), FromAngles({-140, 0, 0})), 0.05) << "over the top";
}

TEST_P(ModDevices, TheMousesStickIsCentredWhileTheModsMenuIsOpen) {
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_EVENTS), 0);
    const int wasShown = SDL_ShowCursor(SDL_DISABLE);
    Played& played = Start("+mlook; hli_mode flight; hli_mouse stick\n@frames 2 0.01\n@frames 1 0.01 200 0");
    const Quat steered = played.View();
    EXPECT_GT(DegreesBetween(played.Then("@frames 10 0.01").View(), steered), 5);

    SDL_ShowCursor(SDL_ENABLE);
    const Quat before = played.Then("mod_menu 1\n@frames 1 0.01").View();
    EXPECT_EQ(played.Then("@frames 10 0.01").View(), before);
    SDL_ShowCursor(SDL_DISABLE);
    EXPECT_EQ(played.Then("mod_menu 0\n@frames 10 0.01").View(), before);
    SDL_ShowCursor(wasShown);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
}

}  // namespace
}  // namespace hli::test
