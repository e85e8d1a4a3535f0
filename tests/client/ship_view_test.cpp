// Where a ship's picture is from, through the client library and the host's server.
#include "tests/support/played.h"
#include "tests/support/random.h"

namespace hli::test {
namespace {

Vec3 CameraIn(const Row& row) {
    return {Played::Cell(row, "camx"), Played::Cell(row, "camy"), Played::Cell(row, "camz")};
}

double LongestCameraMove(const Played& played, std::size_t from) {
    double longest = 0;
    for (std::size_t row = from + 1; row < played.rows.size(); ++row)
        longest = std::max(longest, glm::distance(CameraIn(played.rows[row]), CameraIn(played.rows[row - 1])));
    return longest;
}

TEST(ShipsView, AHalfRollDoesNotMoveTheCamera) {
    Played played("@course\nhli_mode flight; hli_rollspeed 180\n@origin -600 0 400\n@frames 10 0.01");
    played.Then("+rollleft\n@frames 100 0.01");
    EXPECT_LT((played.View() * kUp).z, -0.9);
    EXPECT_LT(glm::distance(CameraIn(played.rows.back()), Vec3(-600, 0, 428)), 0.001);
    EXPECT_LT(LongestCameraMove(played, 1), 0.001);
}

TEST(ShipsView, GlidesUpStairsAndIntoACrawlway) {
    for (const auto& [start, longest] : {std::pair("-200 600 37", 7), {"20 -900 50", 13}}) {
        Played played(std::string("@course\nhli_mode flight\n@origin ") + start + "\n@frames 10 0.01");
        played.Then("+forward\n@frames 200 0.01");
        EXPECT_GT(played["x"], 340) << start;
        // The ship goes 3.2 units in a frame, and its true eye jumps by 16, or by 36 under a roof that hurries it.
        EXPECT_LT(LongestCameraMove(played, 1), longest) << start;
    }
}

TEST(ShipsView, DoesNotJumpWhenTheModeChanges) {
    Played played("@course\nsv_gravity 0; hli_mode flight; +rollleft\n@origin -600 0 400\n@frames 10 0.01");
    Random random(2);
    for (std::size_t change = 0; change < 30; ++change)
        played.Then(std::string("hli_mode ") + std::array{"flight", "wall", "flight", "standard"}[change % 4] +
                    "\n@frames " + std::to_string(1 + random.Below(150)) + " 0.01");
    EXPECT_LT(LongestCameraMove(played, 1), 5);
}

}  // namespace
}  // namespace hli::test
