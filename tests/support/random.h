#pragma once

#include <cstdint>
#include <random>

#include "common/math/rotation.h"

namespace hli::test {

// Seeded, and the same with every standard library, which the standard distributions are not.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    double Between(double low, double high) { return low + (high - low) * (static_cast<double>(engine_()) / 0x1p32); }
    int Below(int limit) { return static_cast<int>(engine_() % static_cast<std::uint32_t>(limit)); }
    bool OneIn(int odds) { return Below(odds) == 0; }
    Angles Attitude() { return {Between(-90, 90), Between(0, 360), Between(-180, 180)}; }
    Vec3 Direction() { return FromAngles(Attitude()) * kForward; }

private:
    std::mt19937 engine_;
};

}  // namespace hli::test
