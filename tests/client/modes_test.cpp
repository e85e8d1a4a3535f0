// The three look modes, through the client library.
#include "common/quaternion.h"
#include "tests/support/played.h"
#include "tests/support/random.h"
#include "tests/support/script_text.h"

namespace hli {
namespace {

using test::Frames;
using test::Line;
using test::Played;

constexpr double kFloatRounding = 0.0001;

double LargestStep(const Played& played, std::size_t fromRow) {
    double largest = 0;
    for (std::size_t row = fromRow + 1; row < played.rows.size(); ++row)
        largest =
            std::max(largest, DegreesBetween(Played::ViewOf(played.rows[row - 1]), Played::ViewOf(played.rows[row])));
    return largest;
}

TEST(Flight, TenSecondsOnAllThreeAxesEndAtTheExactAttitudeAtAnyFrameRate) {
    const Vec3 turn = Vec3{120, -225, 210} * 10.0;
    const double half = glm::radians(glm::length(turn)) / 2;
    const Quat exact{std::cos(half), glm::normalize(turn) * std::sin(half)};
    for (const int fps : {20, 50, 100, 1000}) {
        const Played played("hli_mode flight; +rollright; +lookup; +left\n" + Frames(10, fps));
        EXPECT_LT(DegreesBetween(played.View(), exact), 0.001) << fps;
    }
}

TEST(Flight, AFrameIsQuaternionRotateInAnyAttitude) {
    test::Random random(1);
    Played played("+mlook; hli_mode flight; sensitivity 1; m_yaw 0.125; m_pitch 0.125; +rollleft\n");
    for (int sample = 0; sample < 300; ++sample) {
        FloatAngles angles{};
        StoreAngles(random.Attitude(), angles.data());
        const int x = random.Below(800) - 400;
        const int y = random.Below(800) - 400;
        played.Then(Line("@angles", angles[0], angles[1], angles[2]) + Line("@frames 1 0.25", x, y));
        const FloatAngles delta{static_cast<float>(y) / 8, static_cast<float>(-x) / 8, -30};
        QuaternionRotate(angles.data(), delta.data(), angles.data());
        ASSERT_LT(DegreesBetween(played.View(), FromAngles(LoadAngles(angles.data()))), kFloatRounding);
    }
}

TEST(Flight, AnEngineThatWrapsOurAnglesChangesNothing) {
    const std::string start = "+mlook; hli_mode flight; hli_inertia 0.5; +rollleft; +lookup\n";
    const Quat undisturbed = Played(start + Frames(2, 100)).View();
    Played played(start);
    for (int frame = 0; frame < 200; ++frame) {
        for (float& angle : played.Then("@frames 1 0.01").TheHost().game.viewAngles)
            angle += angle < 0 ? 360.0F : 0.0F;
    }
    EXPECT_EQ(played.View(), undisturbed);
}

TEST(Wall, WithTheFloorForUpItIsStandardMode) {
    const std::string input = "+mlook; +left; +rollleft; +moveright\n@frames 40 0.01 30 90\n@frames 40 0.01 -70 -100";
    const std::vector<Row> standard = Played(input).rows;
    EXPECT_EQ(Played("hli_mode wall\n@surface 0 0 5\n" + input).rows, standard);
}

TEST(Wall, TheControlsAreStocksAboutAnyNormal) {
    test::Random random(2);
    Played played("+mlook; hli_mode wall; hli_wall_ease 0\n@frames 1 0\n");
    Vec3 up = kUp;
    for (int sample = 0; sample < 300; ++sample) {
        const Vec3 normal = random.Direction();
        const Quat before = played.View();
        played.Then(Line("@surface", 3 * normal.x, 3 * normal.y, 3 * normal.z) + "@frames 1 0.01");

        // Carried: the turn is about the axis across both normals, and no longer than it must be.
        ASSERT_NEAR(DegreesBetween(before, played.View()), DegreesBetween(up, normal), kFloatRounding);
        ASSERT_LT(DegreesBetween(played.View() * (glm::conjugate(before) * up), normal), kFloatRounding);
        up = normal;

        const Quat carried = played.View();
        played.Then("@frames 1 0.01 -500 0");
        ASSERT_LT(DegreesBetween(played.View(), FromRotationVector(up * 33.0) * carried), kFloatRounding);

        const double pitch = DegreesBetween(played.View() * kForward, up) - 90;
        const int counts = random.Below(4000) - 2000;
        played.Then(Line("@frames 1 0.01 0", counts));
        ASSERT_NEAR(DegreesBetween(played.View() * kForward, up) - 90, std::clamp(pitch + counts * 0.066, -89.0, 89.0),
                    kFloatRounding);
        ASSERT_NEAR(DegreesBetween(played.View() * kLeft, up), 90, kFloatRounding);
    }
}

TEST(Wall, FloorToCeilingTurnsAboutTheHeading) {
    Played played("hli_mode wall\n@angles 20 70 0\n@surface 0 0 -1\n@frames 15 0.01");
    const Vec3 heading = FromAngles({0, 70, 0}) * kForward;
    EXPECT_NEAR(DegreesBetween(played.View() * kForward, heading), 20, kFloatRounding);
    EXPECT_LT(DegreesBetween(played.Then("@frames 16 0.01").View(), FromAngles({-20, 70, 180})), kFloatRounding);
}

TEST(Wall, TheEaseTakesTheSamePathAtAnyFrameRateAndArrivesOnTime) {
    for (const int fps : {20, 100, 1000}) {
        Played played("hli_mode wall\n@surface -1 0 0\n" + Frames(0.1, fps));
        EXPECT_NEAR(played["pitch"], -30, kFloatRounding) << fps;
        // The same normal again does not start it over.
        played.Then("@surface -2 0 0\n" + Frames(0.2, fps));
        EXPECT_LT(DegreesBetween(played.View(), FromAngles({-90, 0, 0})), kFloatRounding) << fps;
    }
}

TEST(Wall, InMidEaseLookIsNotDelayedAndANewNormalCausesNoJump) {
    Played played("hli_mode wall\n@surface -1 0 0\n@frames 15 0.01");
    const Quat before = played.View();
    EXPECT_NEAR(DegreesBetween(played.Then("@frames 1 0 100 0").View(), before), 6.6, kFloatRounding);

    const std::size_t row = played.rows.size() - 1;
    played.Then("@surface 0 1 0\n@frames 1 0");
    EXPECT_LT(LargestStep(played, row), kFloatRounding);
    played.Then("@frames 31 0.01");
    EXPECT_LT(LargestStep(played, row), 6);
    EXPECT_LT(DegreesBetween(played.View() * kUp, kLeft), kFloatRounding);
}

TEST(Wall, AZeroNormalIsIgnoredAndATinyOneIsNot) {
    Played played("hli_mode wall; hli_wall_ease 0\n@surface -1e-300 0 0\n@surface 0 0 0\n@frames 1 0.01");
    EXPECT_EQ(played["pitch"], -90);
}

// A server without hlinput does not say which angles are a teleport's, so the client must tell from the angles.
const std::string kSilentServer = "@physinfo hlt \"\"\n";

TEST(Wall, ANudgeKeepsThePlayerOnTheWallAndATeleportDoesNot) {
    Played played(kSilentServer + "+mlook; hli_mode wall; hli_wall_ease 0\n@surface -1 0 0\n@frames 1 0 0 200");
    played.Then("@nudge -79 0 0\n@frames 1 0 -100 0");
    EXPECT_NEAR(DegreesBetween(played.View() * kLeft, kForward), 90, kFloatRounding);
    EXPECT_NEAR(DegreesBetween(played.View() * kForward, -kForward), 101, kFloatRounding);

    played.Then("@nudge 5 90 0\n@frames 1 0 -100 0");
    EXPECT_LT(DegreesBetween(played.View(), FromAngles({5, 96.6, 0})), kFloatRounding);
}

TEST(Wall, ARespawnThatBarelyMovesTheViewStillStandsThePlayerUp) {
    for (const char* script :
         {"@surface 0 0.26 0.966\n@frames 50 0.01\n@angles 0 0 0\n", "@surface -1 0 0\n@frames 2 0.01\n@angles 0 0 0\n",
          "@surface -1 0 0\n@frames 50 0.01 0 30\n@angles 0 0 0\n@surface 0 0 1\n",
          "@surface -1 0 0\n@frames 50 0.01 0 30\n@angles 0 0 0\n@frames 1 0\n@surface 0 0 1\n",
          "@surface 0 1 0\n@frames 40 0.01\nhli_mode flight\n@angles 0 0 0\n@frames 1 0\nhli_mode wall\n"}) {
        const Played played("+mlook; hli_mode wall\n" + std::string(script) + "@frames 50 0.01");
        EXPECT_LT(DegreesBetween(played.View(), kNoRotation), kFloatRounding) << script;
    }
}

TEST(Wall, SoDoesOneThatTheServerDoesNotState) {
    for (const char* script :
         {"@surface 0 0.26 0.966\n@frames 50 0.01\n@nudge 0 0 0\n", "@surface -1 0 0\n@frames 2 0.01\n@nudge 0 0 0\n",
          "@surface -1 0 0\n@frames 50 0.01 0 30\n@nudge 0 0 0\n@surface 0 0 1\n",
          "@surface -1 0 0\n@frames 50 0.01 0 30\n@nudge 0 0 0\n@frames 1 0\n@surface 0 0 1\n",
          "@surface 0 1 0\n@frames 40 0.01\nhli_mode flight\n@nudge 0 0 0\n@frames 1 0\nhli_mode wall\n"}) {
        const Played played(kSilentServer + "+mlook; hli_mode wall\n" + script + "@frames 50 0.01");
        EXPECT_LT(DegreesBetween(played.View(), kNoRotation), kFloatRounding) << script;
    }
}

TEST(Wall, RecoilInMidEaseMovesTheViewByNoMoreThanItself) {
    for (const std::string turn : {"@surface 0 1 0\n", "@surface -1 1 0\n@frames 50 0.01\n@surface 0 0 1\n"}) {
        const std::string start = "hli_mode wall\n" + turn + "@frames 10 0.01\n";
        const Quat undisturbed = Played(start + "@frames 50 0.01").View();
        Played played(start);
        const Quat before = played.View();
        played.TheHost().game.viewAngles[0] -= 1;
        EXPECT_NEAR(DegreesBetween(played.Then("@frames 1 0").View(), before), 1, 0.2) << turn;
        EXPECT_NEAR(DegreesBetween(played.Then("@frames 50 0.01").View(), undisturbed), 1, 0.2) << turn;
    }
}

TEST(Flight, CentringTheViewComesBeforeALaterTeleport) {
    Played played("hli_mode flight\n@angles 20 30 40\n@frames 1 0\nforce_centerview\n@frames 1 0");
    EXPECT_LT(DegreesBetween(played.View(), FromAngles({0, 30, 40})), kFloatRounding);
    EXPECT_NEAR(played.Then("force_centerview\n@angles 30 0 0\n@frames 1 0")["pitch"], 30, kFloatRounding);
}

TEST(Wall, WithoutFollowTheViewStaysUpright) {
    Played played("hli_mode wall; hli_wall_follow 0\n@surface -1 0 0\n@frames 50 0.01");
    EXPECT_EQ(played.View(), kNoRotation);
    EXPECT_EQ(played.Then("hli_wall_follow 1\n@frames 31 0.01")["pitch"], -90);
}

TEST(Modes, NoChangeOfModeOrSurfaceEverMakesTheViewJump) {
    test::Random random(3);
    Played played("+mlook\n@frames 1 0\n");
    for (int sample = 0; sample < 1500; ++sample) {
        const Quat before = played.View();
        const Vec3 normal = random.OneIn(3) ? kUp * (random.OneIn(2) ? 1.0 : -1.0) : random.Direction();
        played.Then(Line("hli_mode", random.Below(3)) + Line("hli_wall_follow", int{!random.OneIn(5)}) +
                    (random.OneIn(2) ? Line("@surface", normal.x, normal.y, normal.z) : "") + "@frames 1 0");
        ASSERT_LT(DegreesBetween(played.View(), before), kFloatRounding) << sample;
        played.Then(Line("@frames 1", random.Between(0, 0.4), random.Below(3000) - 1500, random.Below(3000) - 1500));
    }
}

TEST(Modes, LeavingFlightKeepsTheAimAndEasesRollAndExcessPitchAway) {
    Played played("hli_mode flight\n@angles 30 50 170\n@frames 1 0\nhli_mode standard\n@frames 15 0.01");
    EXPECT_LT(DegreesBetween(played.View(), FromAngles({30, 50, 85})), kFloatRounding);
    EXPECT_EQ(played.Then("@frames 16 0.01")["roll"], 0);

    played.Then("hli_mode flight; cl_pitchup 60\n@angles -80 50 0\n@frames 1 0\nhli_mode standard\n@frames 15 0.01");
    EXPECT_NEAR(played["pitch"], -70, kFloatRounding);
    EXPECT_EQ(played.Then("@frames 16 0.01")["pitch"], -60);
}

TEST(Modes, AnUnknownValuePrintsTheValidOnesAndChangesNothing) {
    // Past the host's own check, as in a real engine.
    for (const char* value : {"fly", "3", "1.5", ""}) {
        Played played("hli_mode FLIGHT; +rollright\n@frames 1 0.25");
        played.TheHost().console.cvars.Set("hli_mode", value);
        EXPECT_THAT([&] { played.TheHost().Frame(0.25F); },
                    testing::ThrowsMessage<Failure>(testing::HasSubstr("it takes standard|flight|wall")));
        EXPECT_EQ(played.Then("@frames 1 0.25")["roll"], 90);
        EXPECT_STREQ(played.TheHost().console.cvars.Find("hli_mode")->string, "1");
    }
}

TEST(LookAt, TakesTheShortestTurnThatTheModeAllows) {
    EXPECT_EQ(Played("hli_lookat 0 100 -100\n@frames 1 0").View(), FromAngles({45, 90, 0}));
    EXPECT_EQ(Played("@angles 0 30 0\nhli_lookat 0 0 100\n@frames 1 0").View(), FromAngles({-89, 30, 0}));
    EXPECT_LT(DegreesBetween(Played("hli_mode flight\n@angles 0 0 90\nhli_lookat 1 1 0\n@frames 1 0").View(),
                             FromAngles({0, 45, 90})),
              kFloatRounding);

    const Played onWall("hli_mode wall; hli_wall_ease 0\n@surface -1 0 0\n@frames 1 0\nhli_lookat -1 2 0\n@frames 1 0");
    EXPECT_LT(DegreesBetween(onWall.View() * kForward, Vec3(-1, 2, 0)), kFloatRounding);
    EXPECT_NEAR(DegreesBetween(onWall.View() * kLeft, kForward), 90, kFloatRounding);
}

TEST(Moves, AreRewrittenForAServerWithoutTheHookOnly) {
    const std::string inverted = "hli_mode flight; +moveright\n@angles 0 0 180\n";
    EXPECT_NEAR(Played(inverted + "@frames 2 0.01")["sidemove"], -400, 1e-3);
    Played newer(inverted + "@physinfo hli 792\n@frames 2 0.01");
    EXPECT_NEAR(newer["sidemove"], -400, 1e-3);
    EXPECT_THAT(newer.messages, testing::HasSubstr("this server has a newer hlinput"));
    EXPECT_EQ(Played(inverted + "@hook 2\n@frames 2 0.01")["sidemove"], 400);
    EXPECT_NEAR(Played(inverted + "@hook 2\n@noclip 1\n@angles 0 0 90\n@frames 2 0.01")["upmove"], -400, 1e-3);
}

}  // namespace
}  // namespace hli
