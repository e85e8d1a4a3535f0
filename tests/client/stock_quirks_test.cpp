// Where random scripts showed a difference from Valve's own client. The values are that client's.
#include "tests/support/played.h"

namespace hli::test {
namespace {

TEST(StockQuirks, CentringTheViewComesBeforeALaterTeleport) {
    EXPECT_EQ(Played("@angles 30 0 0\nforce_centerview\n@angles 10 20 0\n@frames 1 0.01")["pitch"], 10);
    EXPECT_EQ(Played("@angles 30 0 0\n@frames 1 0.01\nforce_centerview\n@frames 1 0.01")["pitch"], 0);
}

TEST(StockQuirks, APitchOfExactlyZeroIsTakenHoweverSmallTheStep) {
    EXPECT_EQ(
        Played("@angles 30 0 0\n@frames 1 0\n@angles 0.00001 0 0\n@frames 1 0\n@angles 0 0 0\n@frames 1 0")["pitch"],
        0);
}

TEST(StockQuirks, AGamepadsUAndVAxesRepeatItsX) {
    for (const std::string axis : {"u", "v"}) {
        Played played("joystick 1\n@attach 0 gamepad \"Pad\"\njoyadvanced 1\njoyadvaxis" + axis +
                      " 1\njoyadvancedupdate\n@axis 0 4 32767\n@axis 0 5 32767\n@frames 1 0.01");
        EXPECT_EQ(played["forwardmove"], 0);
        EXPECT_EQ(played.Then("@axis 0 0 -16384\n@frames 1 0.01")["forwardmove"], 200);
    }
}

}  // namespace
}  // namespace hli::test
