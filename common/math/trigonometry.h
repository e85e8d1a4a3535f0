// Trigonometry in degrees, for the frame. The i386 C library's would be half the cost of a frame of flight.
// These are within a few units in the last place, exact at right angles, and the same with every C library.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/trigonometric.hpp>

namespace hli {

// Into [-180, 180].
inline double WrapSigned(double degrees) {
    if (std::abs(degrees) <= 180)
        return degrees;
    return std::abs(degrees) < 540 ? degrees - std::copysign(360.0, degrees) : std::remainder(degrees, 360.0);
}

// The first terms of a Taylor series, in powers of x squared.
class TaylorSeries {
public:
    static constexpr TaylorSeries AlternatingOverFactorials(int first) {
        TaylorSeries series;
        double term = 1;
        for (int n = first; n < first + 2 * kTerms; n += 2) {
            series.terms_[static_cast<std::size_t>(n / 2)] = term;
            term /= -(n + 1) * (n + 2);
        }
        return series;
    }

    static constexpr TaylorSeries AlternatingOverOdds() {
        TaylorSeries series;
        for (int i = 0; i < kTerms; ++i)
            series.terms_[static_cast<std::size_t>(i)] = (i % 2 == 0 ? 1.0 : -1.0) / (2 * i + 1);
        return series;
    }

    double At(double x) const { return AtSquare(x * x); }

    // In pairs, so that the multiplications need not wait for each other.
    double AtSquare(double x2) const {
        const double x4 = x2 * x2;
        const double x8 = x4 * x4;
        const auto pair = [&](std::size_t i) { return terms_[i] + terms_[i + 1] * x2; };
        return pair(0) + (pair(2) * x4 + x8 * (pair(4) + pair(6) * x4 + pair(8) * x8));
    }

private:
    static constexpr int kTerms = 10;
    std::array<double, kTerms> terms_{};
};

// These are good up to 45 degrees.
inline constexpr TaylorSeries kCosSeries = TaylorSeries::AlternatingOverFactorials(0);
inline constexpr TaylorSeries kSinOverXSeries = TaylorSeries::AlternatingOverFactorials(1);

struct SinCos {
    double sin;
    double cos;
};

inline SinCos SinCosOf(double degrees) {
    // Mirrored into the first 45 degrees, which loses no bit.
    const double wrapped = WrapSigned(degrees);
    const double size = std::abs(wrapped);
    const double acute = std::min(size, 180 - size);
    const double x = glm::radians(std::min(acute, 90 - acute));
    const double sin = x * kSinOverXSeries.At(x);
    const double cos = kCosSeries.At(x);
    return {std::copysign(acute > 45 ? cos : sin, wrapped), std::copysign(acute > 45 ? sin : cos, 90 - size)};
}

// In [-180, 180], and 0 for the origin. Takes numbers whose sum is finite.
inline double Atan2Degrees(double y, double x) {
    static constexpr TaylorSeries kAtanOverX = TaylorSeries::AlternatingOverOdds();
    constexpr double kTanOfSixteenthTurn = 0.41421356237309504880;

    // Mirrored into the first 45 degrees, and then measured from the nearest of 0, 22.5 and 45.
    if (x == 0 && y == 0)
        return 0;
    const bool isSteep = std::abs(y) > std::abs(x);
    const double lesser = std::abs(isSteep ? x : y);
    const double greater = std::abs(isSteep ? y : x);
    const bool isLow = lesser < 0.2 * greater;
    const bool isHigh = lesser > 0.668 * greater;
    const double nearest = isLow ? 0 : isHigh ? 45 : 22.5;
    const double slope = isLow ? 0 : isHigh ? 1 : kTanOfSixteenthTurn;
    const double tangent = (lesser - slope * greater) / (greater + slope * lesser);

    double degrees = nearest + glm::degrees(tangent) * kAtanOverX.At(tangent);
    if (isSteep)
        degrees = 90 - degrees;
    return std::copysign(x < 0 ? 180 - degrees : degrees, y);
}

}  // namespace hli
