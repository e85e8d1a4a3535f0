// The gyro and the flick stick, from SDL's events to the command.
#include <iostream>

#include "common/sticks/gyro.h"
#include "common/sticks/sample_clock.h"
#include "tests/support/played.h"
#include "tests/support/random.h"
#include "tests/support/script_text.h"

namespace hli::test {
namespace {

constexpr std::array kFrameRates{20, 30, 60, 100, 144, 240, 1000};
const std::string kPad = Attach(0, kGamepad);
// A sensor that is far from true, which has lain still for long enough.
const std::string kDrift = " drift 1.5 -2 0.7\n";
const std::string kRested = "hli_gyro 1\n@gyro 0 0 0 0" + kDrift + "@frames 15 0.1\n";

std::string Turn(const std::string& rates, double seconds = 1, int fps = 100) {
    return "@gyro 0 " + rates + kDrift + Frames(seconds, fps);
}
const std::string kStop = Turn("0 0 0", 0.02);

// SDL's axes are right, up and back.
Quat Turned(double x, double y, double z) { return FromRotationVector({-z, -x, y}); }

TEST(Gyro, InFlightTheViewTurnsAsThePadDoesAtAnyFrameRate) {
    double worst = 0;
    for (const EngineKind engine : {EngineKind::GoldSrc, EngineKind::Xash}) {
        for (const int fps : kFrameRates) {
            Played played(kPad + kRested + "hli_mode flight\n@angles 20 50 130\n", Under(engine));
            played.Then(Turn("200 0 0", 0.5, fps) + Turn("0 0 -300", 0.5, fps) + Turn("-40 170 90", 1, fps) + kStop);
            const Quat pads = FromAngles({20, 50, 130}) * Turned(100, 0, 0) * Turned(0, 0, -150) * Turned(-40, 170, 90);
            EXPECT_LT(DegreesBetween(played.View(), pads), 0.1) << fps;
            worst = std::max(worst, DegreesBetween(played.View(), pads));
        }
    }
    std::cout << "at worst " << worst << " degrees\n";
}

TEST(Gyro, OnAnySurfaceItTurnsAboutThePlayersUpAtAnyFrameRate) {
    double worst = 0;
    for (const EngineKind engine : {EngineKind::GoldSrc, EngineKind::Xash}) {
        for (const Vec3& up : {kUp, -kUp, glm::normalize(Vec3{1, 2, 0.3})}) {
            for (const int fps : kFrameRates) {
                Played played(kPad + kRested + "hli_mode wall\n@angles 0 0 0\n" + Line("@surface", up.x, up.y, up.z) +
                                  "@frames 5 0.1\n",
                              Under(engine));
                const Quat before = played.View();
                played.Then(Turn("0 260 0", 0.5, fps) + Turn("60 0 0", 0.5, fps) + kStop);
                const double error =
                    DegreesBetween(played.View(), FromRotationVector(up * 130.0) * before * Turned(30, 0, 0));
                EXPECT_LT(error, 0.1) << fps;
                worst = std::max(worst, error);
            }
        }
    }
    std::cout << "at worst " << worst << " degrees\n";
}

TEST(Gyro, APadThatIsHeldUprightTurnsThePlayerByGravityUnlessItIsAHandheld) {
    for (const auto& [isLocal, yaw] : {std::pair{0, 40}, std::pair{1, 0}}) {
        Played played(kPad + kRested);
        played.Then(Line("hli_gyro_local", isLocal)).Then(Turn("90 0 0") + kStop);
        played.Then("@angles 0 0 0").Then(Turn("0 0 -40") + kStop);
        EXPECT_NEAR(WrapSigned(played["yaw"]), yaw, 0.1);
    }
}

TEST(Gyro, ItsButtonHoldsItOffOrOnAndItsSensitivityScales) {
    Played played(kPad + kRested + "hli_gyro_sensitivity 2\n@angles 0 0 0\n");
    const auto turn = [&](const std::string& before) {
        return WrapSigned(played.Then("@angles 0 0 0\n" + before + '\n' + Turn("0 10 0") + kStop)["yaw"]);
    };
    EXPECT_NEAR(turn(""), 20, 0.01);
    EXPECT_EQ(turn("+hli_gyro"), 0);
    EXPECT_NEAR(turn("hli_gyro_hold 1"), 20, 0.01);
    EXPECT_EQ(turn("@active 0"), 0);
    EXPECT_EQ(turn("@active 1\n-hli_gyro"), 0);
    EXPECT_EQ(turn("hli_gyro_hold 0; hli_gyro 0"), 0);
}

TEST(Gyro, UnderXashEitherTheEnginesCountsOrOursInEachFrame) {
    Played played("@engine xash\nsensitivity 1\n" + kPad + "@gyro 0 0 50 0\n@frames 5 0.02\n");
    for (const char* change : {"", "hli_gyro 1", "hli_gyro 0", "hli_gyro 1"}) {
        const double before = played["yaw"];
        const std::size_t first = played.rows.size();
        EXPECT_NEAR(played.Then(std::string(change) + "\n@frames 20 0.02")["yaw"] - before, 20, 1.001) << change;
        for (std::size_t row = first; row < played.rows.size(); ++row)
            EXPECT_LT(Played::Cell(played.rows[row], "yaw") - Played::Cell(played.rows[row - 1], "yaw"), 1.001);
    }
    EXPECT_STREQ(played.TheHost().console.cvars.Find("joy_gyro_enable")->string, "1");
}

TEST(Gyro, XashsOwnMenuFindsThePlayersSettings) {
    Played played("@engine xash\nhli_gyro 1; hli_flick 1\n" + kPad + "@gyro 0 0 0 0\n@frames 5 0.02\n");
    const auto valueOf = [&](const char* name) { return played.TheHost().console.cvars.Find(name)->value; };
    for (const char* name : {"joy_gyro_enable", "joy_yaw"}) {
        EXPECT_EQ(valueOf(name), 0) << name;
        played.Then("@active 0");
        EXPECT_NE(valueOf(name), 0) << name;
        played.Then("@frames 2 0.02");
        EXPECT_NE(valueOf(name), 0) << name;
        played.Then("@active 1");
    }
}

TEST(Gyro, AGamepadOnTheDeskDoesNotTurnTheViewOfOneInTheHand) {
    const Played played(kPad + Attach(1, kGamepad) + "hli_gyro 1\n@axis 0 0 900\n@gyro 1 0 0 0 drift 0 20 0\n" +
                        "@gyro 0 0 30 0\n@frames 100 0.01");
    EXPECT_NEAR(played["yaw"], 30, 0.5);
}

TEST(Gyro, ALargeZeroIsTakenAfterALongRest) {
    const Played played(kPad + "hli_gyro 1\n@gyro 0 0 0 0 drift 0 6 0\n@frames 13 1\n@angles 0 0 0\n@frames 2 1");
    EXPECT_NEAR(played["yaw"], 0, 0.001);
}

TEST(Gyro, SamplesWithNoTimeAddUpToTheTimeThatHasPassed) {
    for (const int rate : {250, 1000}) {
        for (const double claimed : {0, 250}) {
            SampleClock clock;
            double counted = 0;
            // The engine fetches them 50 times a second.
            for (int sample = 1; sample <= 10 * rate; ++sample) {
                const double seconds = clock.Next(sample % (rate / 50) == 0 ? 0.02 : 0, claimed);
                counted += sample > rate ? seconds : 0;
            }
            EXPECT_NEAR(counted, 9, 0.05) << rate << ' ' << claimed;
        }
    }
}

TEST(Gyro, ASlowSteadyTurnIsNotTakenForRest) {
    const Played played(kPad + kRested + "@angles 0 0 0\n" + Turn("0 1 0", 8, 20) + kStop);
    EXPECT_NEAR(played["yaw"], 8, 0.1);
}

TEST(Gyro, AZeroTooFarOffToBeBelievedIsTakenOnRequest) {
    Played played(kPad + "hli_gyro 1\n@gyro 0 0 0 0 drift 0 9 0\n@frames 20 0.1\n@angles 0 0 0\n@frames 10 0.1\n");
    EXPECT_NEAR(played["yaw"], 9, 0.1);
    played.Then("hli_gyro_calibrate\n@frames 20 0.1\n@angles 0 0 0\n@frames 10 0.1\n@expect yaw 0 0.001");
    EXPECT_THAT(played.messages, testing::HasSubstr("leave it still"));
}

TEST(Gyro, ANoisySensorOnATableIsCalibratedAndOneInAHandIsNot) {
    for (const double tremor : {0.0, 1.5}) {
        Random random(7);
        Gyro gyro;
        const auto noise = [&](double most) {
            return Vec3{random.Between(-most, most), random.Between(-most, most), random.Between(-most, most)};
        };
        const auto drift = [&](int samples) {
            for (int sample = 0; sample < samples; ++sample) {
                gyro.Feel(kUp + noise(0.008));
                gyro.Turn(Vec3{1, -2, 2} + noise(0.3) + kUp * (tremor * std::sin(sample * 0.2)), 0.004, true);
            }
            GyroTurn turn;
            gyro.Take(turn);
            return DegreesBetween(TurnedBy(kNoRotation, turn.whole), kNoRotation);
        };
        drift(1300);
        EXPECT_EQ(gyro.IsCalibrated(), tremor == 0);
        EXPECT_EQ(drift(2500) < 0.2, tremor == 0);
    }
}

std::string PointStick(double degreesRight) {
    const Vec3 way = FromAngles({0, degreesRight, 0}) * kForward * 32767.0;
    return Line("@axis 0 2", static_cast<int>(std::lround(way.y))) +
           Line("@axis 0 3", static_cast<int>(std::lround(-way.x)));
}

TEST(FlickStick, TurnsToTheSticksWayAboutThePlayersOwnUpInAnyAttitude) {
    const std::pair<std::string, Vec3> attitudes[] = {
        {"", kUp},
        {"hli_mode wall\n@surface 0 1 0\n", kLeft},
        {"hli_mode flight\n@angles 70 10 160\n", FromAngles({70, 10, 160}) * kUp}};
    for (const EngineKind engine : {EngineKind::GoldSrc, EngineKind::Xash}) {
        for (const auto& [start, up] : attitudes) {
            Played played("hli_flick 1; joystick 1\n" + kPad, Under(engine));
            const Quat before = played.Then(start).Then("@frames 5 0.1").View();
            played.Then(PointStick(120) + "@frames 20 0.01\n");
            EXPECT_LT(DegreesBetween(played.View(), FromRotationVector(up * -120.0) * before), 0.01) << start;
            played.Then(PointStick(170) + "@frames 1 0.01\n" + PointStick(-150) +
                        "@frames 1 0.01\n@axis 0 2 0\n@axis 0 3 0\n@frames 9 0.1\n");
            EXPECT_LT(DegreesBetween(played.View(), FromRotationVector(up * -210.0) * before), 0.01) << start;
        }
    }
}

TEST(FlickStick, TakesOneCurveAtAnyFrameRate) {
    for (const int fps : {20, 100, 1000})
        EXPECT_NEAR(Played("hli_flick 1\n" + kPad + PointStick(-80) + Frames(0.05, fps))["yaw"], 60, 0.01) << fps;
}

}  // namespace
}  // namespace hli::test
