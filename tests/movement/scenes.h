// What the movement tests share.
#pragma once

#include <gmock/gmock.h>

#include <ostream>

#include "tests/support/box_world.h"
#include "tests/support/pilot.h"

namespace glm {

inline void PrintTo(const dvec3& v, std::ostream* out) { *out << '(' << v.x << ' ' << v.y << ' ' << v.z << ')'; }

}  // namespace glm

namespace hli::test {

// Normals, named for the way they point.
inline constexpr Vec3 kEast{1, 0, 0};
inline constexpr Vec3 kWest{-1, 0, 0};
inline constexpr Vec3 kNorth{0, 1, 0};
inline constexpr Vec3 kSouth{0, -1, 0};
inline constexpr Vec3 kDown{0, 0, -1};

inline constexpr double kStanding = 36 + 1.0 / 32;
inline constexpr Vec3 kMiddle{0, 0, kStanding};

// Indices into BoxWorld::Room().boxes.
inline constexpr std::size_t kFloorBox = 0;
inline constexpr std::size_t kCeilingBox = 1;
inline constexpr std::size_t kWallAheadBox = 3;

// About 30, 100 and 1,000 frames a second.
inline const auto kFrameMsecs = testing::Values(33, 10, 1);

MATCHER_P2(IsNear, expected, tolerance, "") { return glm::distance(arg, Vec3{expected}) <= tolerance; }

inline BoxWorld RoomWith(const std::vector<Box>& extras, double halfWidth = 512, double height = 384) {
    BoxWorld room = BoxWorld::Room(halfWidth, height);
    room.boxes.insert(room.boxes.end(), extras.begin(), extras.end());
    return room;
}

// Six steps of 16 units that rise toward +x from x = 64, to a landing that reaches the wall.
inline BoxWorld RoomWithStairs(double tread) {
    std::vector<Box> steps;
    steps.reserve(6);
    for (int i = 0; i < 6; ++i)
        steps.push_back({{64 + tread * i, -512, 0}, {512, 512, 16 * (i + 1)}});
    return RoomWith(steps);
}

}  // namespace hli::test
