// Convex polygons and solids.
#pragma once

#include <vector>

#include "tools/bsp/map.h"
#include "tools/gamedata/box.h"

namespace hli::gamedata {

using bsp::Plane;

// Clockwise when seen from the front.
using Polygon = std::vector<Vec3>;

struct Side {
    Plane plane;  // faces outward
    Polygon polygon;
};

using Convex = std::vector<Side>;

enum class Placement { On, Front, Back, Across };

inline Plane Flipped(const Plane& plane) { return {-plane.normal, -plane.distance}; }

// The axis to which a normal is nearest.
int MajorAxis(const Vec3& normal);
bool IsAxial(const Vec3& normal);
bool SamePlane(const Plane& a, const Plane& b);

Placement PlacementOf(const std::vector<Vec3>& points, const Plane& plane);

// Empty if no area is left.
Polygon PartBehind(const Polygon& polygon, const Plane& plane);
Convex PartBehind(const Convex& convex, const Plane& plane);

// What is behind all of the planes. Those that add no side are dropped.
Convex ConvexBehind(const std::vector<Plane>& planes);
Convex ConvexOf(const Box& box);

std::vector<Vec3> CornersOf(const Convex& convex);
Box BoundsOf(const std::vector<Vec3>& points);

// Everywhere that the centre of a box cannot be without the box overlapping the solid.
Convex Grown(const Convex& convex, const Vec3& halfSize);

}  // namespace hli::gamedata
