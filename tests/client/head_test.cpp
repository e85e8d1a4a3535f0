// The tracked head, leaning, and the rear view.
#include "common/input/freetrack.h"
#include "common/view/camera.h"
#include "tests/support/played.h"
#include "tests/support/random.h"
#include "tests/support/screen_text.h"
#include "tests/support/script_text.h"

namespace hli::test {
namespace {

Quat TurnOfPicture(const Played& played) {
    return FromAngles({played["campitch"], played["camyaw"], played["camroll"]});
}
Vec3 PlaceOfPicture(const Played& played) { return {played["camx"], played["camy"], played["camz"]}; }

TEST(FreeTrack, APoseCountsOnlyWhileNewOnesComeAndAWildOneNever) {
    FreeTrack tracker;
    FreeTrackData data{5, 100, 250, glm::radians(30.0F), glm::radians(10.0F), glm::radians(5.0F), 25.4F, 50.8F, 76.2F};
    EXPECT_TRUE(tracker.Follow(data, 0.01).IsCentred());
    ++data.count;
    const HeadPose pose = tracker.Follow(data, 0.01);
    EXPECT_LT(DegreesBetween(FromAngles(pose.turn), FromAngles({10, 30, -5})), 0.001);
    EXPECT_LT(glm::distance(pose.lean, Vec3{-3, 1, 2}), 0.001);
    EXPECT_FALSE(tracker.Follow(data, 0.3).IsCentred());
    EXPECT_TRUE(tracker.Follow(data, 0.3).IsCentred());
    ++data.count;
    data.x = std::numeric_limits<float>::quiet_NaN();
    EXPECT_TRUE(tracker.Follow(data, 0.01).IsCentred());
}

TEST(TrackedHead, MovesThePictureAlongThePlayersOwnAxesAndLeavesTheAim) {
    Played played("@course\nhli_mode flight\n@origin -640 384 120\n@angles 30 40 150\n@frames 60 0.01\n");
    const Vec3 eye = PlaceOfPicture(played);
    const Quat aim = played.View();
    played.Then("@head 10 25 5 3 -4 2\n@frames 1 0.01");
    EXPECT_EQ(played.View(), aim);
    EXPECT_LT(DegreesBetween(TurnOfPicture(played), aim * FromAngles({10, 25, 5})), 0.001);
    EXPECT_LT(glm::distance(PlaceOfPicture(played), eye + aim * Vec3{3, -4, 2}), 0.001);
    EXPECT_NEAR(glm::distance(PlaceOfPicture(played.Then("hli_lean 50\n@frames 1 0.01")), eye), 12, 0.001);
    played.Then("hli_head_tracker 0\n@frames 1 0.01");
    EXPECT_EQ(PlaceOfPicture(played), eye);
    EXPECT_LT(DegreesBetween(TurnOfPicture(played), aim), 0.001);
}

TEST(TrackedHead, StopsShortOfAWallAndOfTheSky) {
    Played played("@course\nhli_mode flight; hli_craft_size player; +moveup\n@origin -640 384 700\n@frames 10 0.1\n");
    const Vec3 eye = PlaceOfPicture(played);
    // The player's box reaches 8 units above the eye, and 16 ahead.
    EXPECT_NEAR(played.Then("@head 0 0 0 0 0 12\n@frames 1 0.01")["camz"] - eye.z, 3.8, 0.3);
    played.Then("-moveup; +forward\n@head 0 0 0\n@origin -640 384 60\n@angles 0 180 0\n@frames 30 0.1");
    const double before = played["camx"];
    EXPECT_NEAR(before - played.Then("@head 0 0 0 12 0 0\n@frames 1 0.01")["camx"], 9, 0.1);
}

struct OneWall final : LineTracer {
    Vec3 normal;
    double distance;

    OneWall(const Vec3& facing, double away) : normal(facing), distance(away) {}
    double Gap(const Vec3& point) const { return glm::dot(point, normal) + distance; }
    Trace Move(const Vec3& start, const Vec3& end, Hull) const override {
        const double fraction = Gap(start) < 0 || Gap(end) >= 0 ? 1 : Gap(start) / (Gap(start) - Gap(end));
        return {fraction, start + (end - start) * fraction, normal, Gap(start) < 0};
    }
};

TEST(TrackedHead, KeepsTheNearPlaneOutOfAWallAtAnyAngle) {
    Random random(3);
    const auto direction = [&] {
        return glm::normalize(Vec3{random.Between(-1, 1), random.Between(-1, 1), random.Between(-1, 1)});
    };
    int shortened = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        const OneWall wall(direction(), random.Between(0.5, 20));
        const Vec3 wanted = direction() * 12.0;
        const Vec3 lean = ClearLean(Vec3{0}, wanted, wall);
        ASSERT_GE(wall.Gap(lean), std::min(wall.distance, 4.0)) << trial;
        shortened += lean != wanted ? 1 : 0;
    }
    EXPECT_GT(shortened, 500);
}

TEST(RearView, LooksBackAtOnceWhileItsKeyIsHeldAndLeavesTheAim) {
    Played played("@course\nhli_mode flight\n@angles 30 40 150\n@frames 2 0.01\n");
    const Quat aim = played.View();
    played.Then("@key c 1\n@frames 1 0.01");
    EXPECT_EQ(played.View(), aim);
    EXPECT_LT(DegreesBetween(TurnOfPicture(played), aim * FromAngles({0, 180, 0})), 0.001);
    EXPECT_TRUE(Shows(played.TheHost(), "REAR VIEW"));
    EXPECT_LT(DegreesBetween(TurnOfPicture(played.Then("@key c 0\n@frames 1 0.01")), aim), 0.001);
}

}  // namespace
}  // namespace hli::test
