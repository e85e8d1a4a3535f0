// The shapes that generated maps are built from.
#pragma once

#include <vector>

#include "tools/gamedata/brush.h"

namespace hli::gamedata {

using Brushes = std::vector<Brush>;

inline constexpr int kX = 0;
inline constexpr int kY = 1;
inline constexpr int kZ = 2;

inline constexpr double kSkyThickness = 16;

// The box, with other limits along one axis.
Box Spanning(Box box, int axis, double from, double to);

Plane PlaneThrough(const Vec3& point, const Vec3& outward);

void Add(Brushes& brushes, const Box& box, Material material);

// Solid in every direction from the box.
Brushes ShellAround(const Box& inside);

// 98 faces, about 22 degrees apart: their normals point at a grid on each side of a cube.
Convex Globe(const Vec3& centre, double radius);

// Eight-sided: the box's upright corners are cut off.
void AddTower(Brushes& brushes, const Box& box, Material material);

}  // namespace hli::gamedata
