#include <gtest/gtest.h>

extern "C" float PitchFromC89();
extern "C" float PitchFromCxx11();

TEST(ModHeaders, LinkFromC89AndCxx11) {
    EXPECT_FLOAT_EQ(PitchFromC89(), 30);
    EXPECT_FLOAT_EQ(PitchFromCxx11(), 30);
}
