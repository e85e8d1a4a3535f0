#include "tests/support/played.h"
#include "tests/support/screen_text.h"

namespace hli::test {
namespace {

// It walks at a wall, and says whether it has gone up.
bool Climbs(Played& played, const std::string& before) {
    played.Then("@origin -640 384 37\n@angles 0 0 0\n" + before + "\n+forward");
    const std::size_t first = played.rows.size();
    played.Then("@frames 200 0.02\n-forward");
    return std::any_of(played.rows.data() + first + 5, played.rows.data() + played.rows.size(),
                       [](const Row& row) { return Played::Cell(row, "upz") < 0.5; });
}

TEST(Cling, ByHoldingItsKeyWhichTheHintsName) {
    Played played("@course\nhli_mode wall; hli_wall_cling hold\n");
    for (int picture = 0; picture < 12; ++picture)
        played.Then("@frames 1 0.1").TheHost().DrawHud(640, 480);
    EXPECT_TRUE(Shows(played.TheHost(), "c: hold to cling"));
    EXPECT_FALSE(Climbs(played, ""));
    EXPECT_TRUE(Climbs(played, "@key c 1"));
}

TEST(Cling, ByAToggleThatStartsOnAndShowsWhenItIsOff) {
    Played played("@course\nhli_mode wall; hli_wall_cling toggle\n");
    EXPECT_TRUE(Climbs(played, ""));
    EXPECT_FALSE(Climbs(played, "@key c 1\n@key c 0"));
    EXPECT_TRUE(Shows(played.TheHost(), "NOT CLINGING"));
    EXPECT_TRUE(Climbs(played, "@key c 1"));
}

}  // namespace
}  // namespace hli::test
