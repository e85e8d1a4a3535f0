// The host runs the client's own movement, and GoldSrc's way into a client gives the same functions as Xash3D's.
#include "client/abi/load_client.h"
#include "tests/drop_in/stand_in.h"
#include "tests/stand_in_mod/server/pm_shared.h"

namespace hli::test {
namespace {

constexpr const char* kAloft = "@airfield\n@origin -3000 0 1500\n+forward\n";

TEST(ModsMovement, RunsUnderTheHostAndUnderTheWrapperInStandardMode) {
    const ModFolder folder("stock");
    const auto walk = [&](const std::string& mode) {
        Played played(kAloft + mode + "@frames 1 0\n@frames 100 0.01", folder.Options());
        return played["x"] + 3000;
    };
    EXPECT_NEAR(walk(""), 30, 0.1);
    folder.Run("install");
    EXPECT_NEAR(walk(""), 30, 0.1);
    EXPECT_NEAR(walk("hli_mode flight\n"), 320 * (1 - 0.25 * (1 - std::exp(-4))), 1);
}

TEST(ModsMovement, WalksOnACeilingWithItsOwnJumpAndEyeByEitherRoute) {
    for (const std::string build : {"stock", "source", "portable"}) {
        const ModFolder folder(build);
        if (build == "stock")
            folder.Run("install");
        Played played(
            "@course\nhli_mode wall; hli_player 1 hli_gravity 0 0 1\n@frames 200 0.01\n+duck\n@frames 5 "
            "0.01\n-duck\n@frames 50 0.01",
            folder.Options());
        EXPECT_NEAR(played["z"], 768 - 36, 0.05) << build;
        EXPECT_EQ(played.TheHost().Map()->Player().eyeOffset, -kUp * double{stand_in::kStandingEye}) << build;
        played.Then("+jump\n@frames 1 0.01");
        EXPECT_NEAR(played["vz"], 8 - stand_in::kJumpSpeed, 0.01) << build;
    }
}

TEST(ModsMovement, LapsThePlanet) {
    const ModFolder folder("source");
    Played played("@planet\nhli_mode wall; hli_gravity \"to 0 0 1024\"; +forward\n@frames 425 0.01", folder.Options());
    EXPECT_LT(played["upz"], -0.99);
    EXPECT_NEAR(played["z"], 1024 - 384 - 36, 8);
    EXPECT_GT(played.Then("@frames 420 0.01")["upz"], 0.99);
}

TEST(Plane, StallsTowardGravity) {
    Played played(
        "@airfield\n@origin 0 -2000 1000\nhli_mode flight; hli_craft plane; hli_gravity \"0 0 1\"\n@frames 60 0.01");
    EXPECT_NEAR(played["pitch"], -30, 0.01);
    EXPECT_GT(played["z"], 1050);
}

TEST(HostsServer, RefusesABadRuleForOnePlayer) {
    EXPECT_THAT([] { Played("@course\nhli_player 1 hli_gravity up"); },
                testing::ThrowsMessage<std::exception>(testing::HasSubstr("to X Y Z")));
}

TEST(ModsMovement, AnAfterburnerChangesThePath) {
    const ModFolder folder("source");
    Played played(std::string(kAloft) + "hli_mode flight\n@frames 300 0.01", folder.Options());
    EXPECT_NEAR(played["vx"], 320, 0.1);
    played.Then("+attack2\n@frames 300 0.01");
    EXPECT_GT(played["vx"], 600);
}

TEST(ModsHud, ReadsTheThrottleAndAddsARotation) {
    const ModFolder folder("source");
    Played played("hli_mode flight\n@frames 1 0.01\nhli_throttle 0.75; api_spin\n@frames 1 0.01", folder.Options());
    EXPECT_NEAR(played["roll"], 30, 1e-3);
    const Screen& screen = played.TheHost().DrawHud(640, 480);
    played.Then("api_bar");
    ASSERT_FALSE(screen.drawn.empty());
    EXPECT_EQ(screen.drawn.back().width, 150);
}

TEST(GoldSrcEntry, FFillsTheTableInGoldSrcsOrderAndNoFurther) {
    const ModFolder folder("stock");
    folder.Run("install");
    const SharedLibrary library(folder.Client());
    void (*fill)(void*) = nullptr;
    ASSERT_TRUE(library.Find("F", fill));
    std::array<void*, abi::kGoldSrcClientEntries + 1> table{};
    table.back() = &table;
    fill(table.data());
    EXPECT_EQ(table.back(), &table);

    const abi::ClientFunctions forXash = abi::LoadClientFunctions(library);
    EXPECT_EQ(table[0], reinterpret_cast<void*>(forXash.Initialize));
    EXPECT_EQ(table[6], reinterpret_cast<void*>(forXash.HUD_PlayerMove));
    EXPECT_EQ(table[14], reinterpret_cast<void*>(forXash.CL_CreateMove));
    EXPECT_THAT(std::vector(table.begin(), table.begin() + 37), testing::Each(testing::NotNull()));
}

TEST(Check, PassesTheSameClientAndNamesWhatAnotherLacks) {
    const ScratchFolder scratch;
    const auto check = [&](const char* other) {
        BackgroundProcess({HLINPUT_PROGRAM, "check", ModFolder::BuildPath("stock"), ModFolder::BuildPath(other)},
                          scratch / "log")
            .WaitForSuccess();
    };
    EXPECT_NO_THROW(check("stock"));
    EXPECT_THAT([&] { check("source"); }, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("differ")));
}

}  // namespace
}  // namespace hli::test
