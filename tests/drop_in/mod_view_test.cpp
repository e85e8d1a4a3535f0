// The view fix, after the stand-in's V_CalcRefdef.
#include "tests/drop_in/stand_in.h"
#include "tools/host/engine_calls.h"

namespace hli::test {
namespace {

constexpr Vec3 kEye{0, 0, Standing::kEyeHeight};
constexpr Angles kAttitudes[] = {{0, 0, 180}, {0, 40, 90}, {-60, 200, -135}, {90, 10, 0}};

using ModView = EitherDropIn;
INSTANTIATE_TEST_SUITE_P(, ModView, testing::Values(Route::Source, Route::Binary), testing::PrintToStringParamName());

Quat Face(Played& played, const Angles& attitude) {
    StoreAngles(attitude, played.TheHost().game.viewAngles.data());
    return played.Then("@frames 1 0.01").View();
}

Quat Orientation(const abi::RefParams& view) { return FromAngles(LoadAngles(view.viewAngles.data())); }
Vec3 FromEye(const abi::Float3& point) { return LoadVector(point.data()) - kEye; }

Quat GunOrientation() {
    const abi::Float3& angles = EngineCalls::Gun().angles;
    return FromAngles({-angles[0], angles[1], angles[2]});
}

void RunForASecond(Played& played) {
    played.Then("+forward");
    for (int frame = 0; frame < 100; ++frame)
        Standing{}.View(played.Then("@frames 1 0.01").TheHost());
}

TEST_P(ModView, RecoilKicksTowardThePlayersOwnUp) {
    Played& played = Start("hli_mode flight");
    for (const Angles& attitude : kAttitudes) {
        const Quat aim = Face(played, attitude);
        const Quat kicked = Orientation(Standing{{-5, 0, 0}}.View(played.TheHost()));
        EXPECT_LT(DegreesBetween(kicked, aim * FromAngles({-5, 0, 0})), kNear) << attitude.roll;
    }
}

TEST_P(ModView, StaysRolledInAModThatOverwritesTheRoll) {
    Played& played = Start("hli_mode flight; mod_own_roll 1");
    const auto expectLean = [&](double roll, float lean) {
        const Quat aim = Face(played, {10, 20, roll});
        const Quat seen = Orientation(Standing{{0, 0, lean}}.View(played.TheHost()));
        EXPECT_LT(DegreesBetween(seen, aim * FromAngles({0, 0, lean})), kNear) << roll << ' ' << lean;
    };
    expectLean(6, 0);
    for (const double roll : {3.0, -40.0, 180.0})
        expectLean(roll, 3);

    // Such a mod may have a cvar that switches its leaning off.
    played.Then("mod_own_roll 0");
    expectLean(90, 3);
    expectLean(8, -8);
}

TEST_P(ModView, BobAndTheGunFollowThePlayersOwnAxes) {
    Played& played = Start("hli_mode flight");
    for (const Angles& attitude : kAttitudes) {
        const Quat aim = Face(played, attitude);
        // The stand-in bobs by 3 at this speed.
        const abi::RefParams view = Standing{{}, 300}.View(played.TheHost());
        EXPECT_LT(glm::distance(FromEye(view.viewOrigin), aim * Vec3{0, 0, 3}), kNear) << attitude.roll;
        EXPECT_LT(glm::distance(FromEye(EngineCalls::Gun().origin), aim * Vec3{1.2, 0, 2}), kNear) << attitude.roll;
        EXPECT_LT(DegreesBetween(GunOrientation(), aim * FromAngles({0.9, -1.5, -3})), kNear) << attitude.roll;
    }
}

TEST_P(ModView, PitchDriftsInStandardModeOnlyWithoutMouseLook) {
    Played& played = Start("+mlook\n@angles 30 0 0");
    RunForASecond(played);
    EXPECT_EQ(played["pitch"], 30);
    RunForASecond(played.Then("-mlook"));
    EXPECT_EQ(played["pitch"], 0);
}

TEST_P(ModView, PitchDriftDoesNotFightFlightOrWallMode) {
    Played& played = Start("hli_wall_ease 0");
    for (const char* mode : {"hli_mode flight\n@angles 30 0 0", "hli_mode wall\n@surface -1 0 0"}) {
        const Quat before = played.Then(mode).Then("@frames 2 0.01\ncenterview").View();
        RunForASecond(played);
        EXPECT_GT(std::abs(played["pitch"]), 20) << mode;
        EXPECT_LT(DegreesBetween(played.View(), before), kNear) << mode;
    }
}

// The bytes of the view and the gun in some frames of standard mode.
std::string StandardViews(Played& played) {
    std::string bytes;
    for (int frame = 0; frame < 40; ++frame) {
        const auto step = static_cast<float>(frame);
        played.Then(frame == 20 ? "thirdperson" : "+mlook").Then("@frames 1 0.01");
        played.TheHost().game.viewAngles = {step * 4.3F - 85, step * 8.7F, 0};
        const abi::RefParams view = Standing{{-step / 7, step / 9, 1}, step * 8}.View(played.TheHost());
        bytes.append(reinterpret_cast<const char*>(&view), offsetof(abi::RefParams, command));
        bytes.append(reinterpret_cast<const char*>(&EngineCalls::Gun()), sizeof(abi::Entity));
    }
    return bytes;
}

TEST_P(ModView, StandardModeIsBitForBitTheModsOwn) {
    std::string stock;
    {
        const ModFolder folder("stock");
        Played played("", folder.Options());
        stock = StandardViews(played);
    }
    EXPECT_TRUE(StandardViews(Start("")) == stock);
}

TEST_P(ModView, TheStockCameraKeepsItsKeysAndGainsRoll) {
    Played& played = Start("hli_mode flight; thirdperson; +camin");
    const Quat aim = Face(played, {20, 30, 120});
    played.TheHost().Client().CAM_Think();
    const abi::RefParams view = Standing{}.View(played.TheHost());
    EXPECT_LT(DegreesBetween(Orientation(view), aim), kNear);
    EXPECT_LT(glm::distance(FromEye(view.viewOrigin), aim * Vec3{-63, 0, 0}), kNear);
}

TEST_P(ModView, OurCameraReportsThirdPersonAndThenGivesItBack) {
    Played& played = Start("hli_cam_lag 0; hli_camera chase\n@frames 1 0.01");
    const abi::ClientFunctions& client = played.TheHost().Client();
    EXPECT_TRUE(client.CL_IsThirdPerson());
    EXPECT_LT(glm::distance(FromEye(Standing{}.View(played.TheHost()).viewOrigin), Vec3{-96, 0, 0}), kNear);
    played.Then("hli_camera first\n@frames 1 0.01");
    EXPECT_FALSE(client.CL_IsThirdPerson());

    played.Then("hli_camera chase\n@frames 1 0.01\nthirdperson; hli_camera first\n@frames 1 0.01");
    EXPECT_TRUE(client.CL_IsThirdPerson());
}

TEST_P(ModView, OurCameraDrawsThePlayerInMultiplayerToo) {
    const abi::ClientFunctions& client =
        Start("mod_multiplayer 1; hli_camera chase\n@frames 1 0.01").TheHost().Client();
    client.CAM_Think();
    EXPECT_TRUE(client.CL_IsThirdPerson());
}

TEST_P(ModView, ASpectatorsViewIsLeftAlone) {
    Played& played = Start("hli_mode flight; hli_camera chase");
    Spectate(played.TheHost());
    Face(played, {0, 0, 180});
    const abi::RefParams view = Standing{{-5, 0, 0}}.View(played.TheHost());
    EXPECT_EQ(FromEye(view.viewOrigin), Vec3{0});
    EXPECT_EQ(view.viewAngles[0], -5);
    EXPECT_FALSE(played.TheHost().Client().CL_IsThirdPerson());
}

TEST_P(ModView, TheDeadSeeFromTheirOwnEyesWithoutTheirBodyInTheWay) {
    EXPECT_FALSE(Start("hli_camera chase\n@alive 0\n@frames 1 0.01").TheHost().Client().CL_IsThirdPerson());
}

}  // namespace
}  // namespace hli::test
