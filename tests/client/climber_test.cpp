// A climber who chooses when to cling, through the client library and the host's server.
#include "tests/support/played.h"

namespace hli::test {
namespace {

constexpr const char* kAtTheWall = "@course\nhli_mode wall\n@origin 1450 0 37\n+forward\n";

TEST(Clinging, ByHoldLastsAsLongAsTheKey) {
    Played played(std::string("hli_wall_cling hold\n") + kAtTheWall + "@frames 20 0.05");
    EXPECT_NEAR(played["z"], 36, 0.1);
    EXPECT_GT(played.Then("+hli_cling\n@frames 20 0.05")["z"], 200);
    EXPECT_NEAR(played.Then("-hli_cling\n@frames 40 0.05")["z"], 36, 0.1);
    EXPECT_EQ(played["roll"], 0);
}

TEST(Clinging, ByToggleChangesWithEachPress) {
    constexpr const char* kPress = "+hli_cling\n@frames 1 0.05\n-hli_cling\n@frames 30 0.05";
    Played played(std::string("hli_wall_cling toggle\n") + kAtTheWall + "@frames 20 0.05");
    EXPECT_GT(played["z"], 200);
    EXPECT_NEAR(played.Then(kPress)["z"], 36, 0.1);
    EXPECT_GT(played.Then(kPress)["z"], 200);
}

}  // namespace
}  // namespace hli::test
