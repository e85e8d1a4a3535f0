#include "common/math/trigonometry.h"

#include <gtest/gtest.h>

#include <limits>
#include <random>

namespace hli {
namespace {

const long double kRadiansInDegree = std::acos(-1.0L) / 180;
constexpr double kLastPlace = std::numeric_limits<double>::epsilon();

TEST(Trigonometry, SinAndCosMatchTheCLibrarysLongDoubleOnes) {
    std::mt19937 random(1);
    for (int i = 0; i < 100'000; ++i) {
        const double degrees = std::uniform_real_distribution(-800.0, 800.0)(random);
        const SinCos ours = SinCosOf(degrees);
        ASSERT_LT(std::abs(ours.sin - std::sin(degrees * kRadiansInDegree)), 2 * kLastPlace) << degrees;
        ASSERT_LT(std::abs(ours.cos - std::cos(degrees * kRadiansInDegree)), 2 * kLastPlace) << degrees;
    }
}

TEST(Trigonometry, Atan2MatchesTheCLibrarysLongDoubleOneAtAnyScale) {
    std::mt19937 random(2);
    std::uniform_real_distribution side(-1.0, 1.0);
    for (int i = 0; i < 100'000; ++i) {
        const double x = std::ldexp(side(random), i % 7 == 0 ? i % 401 - 200 : 0);
        const double y = side(random);
        const long double exact = std::atan2(static_cast<long double>(y), x) / kRadiansInDegree;
        ASSERT_LT(std::abs(Atan2Degrees(y, x) / exact - 1), 6 * kLastPlace) << y << ' ' << x;
    }
}

TEST(Trigonometry, IsExactAtRightAngles) {
    const SinCos quarters[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    for (int quarter = -8; quarter <= 8; ++quarter) {
        const SinCos& exact = quarters[quarter & 3];
        EXPECT_EQ(SinCosOf(90.0 * quarter).sin, exact.sin);
        EXPECT_EQ(SinCosOf(90.0 * quarter).cos, exact.cos);
        EXPECT_EQ(WrapSigned(Atan2Degrees(exact.sin, exact.cos) - 90 * quarter), 0);
    }
    EXPECT_EQ(Atan2Degrees(0, 0), 0);
}

TEST(Trigonometry, DoesNotHideANaN) {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    EXPECT_TRUE(std::isnan(SinCosOf(nan).cos));
    EXPECT_TRUE(std::isnan(SinCosOf(std::numeric_limits<double>::infinity()).sin));
    EXPECT_TRUE(std::isnan(Atan2Degrees(nan, 1)));
    EXPECT_TRUE(std::isnan(Atan2Degrees(1, nan)));
}

}  // namespace
}  // namespace hli
