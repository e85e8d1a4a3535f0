#include "tools/gamedata/convex.h"

#include <algorithm>
#include <glm/common.hpp>

namespace hli::gamedata {
namespace {

constexpr double kThickness = 1e-4;
constexpr double kBeyondAnyMap = 32768;

Polygon HugeSquareOn(const Plane& plane) {
    const Vec3 reference = MajorAxis(plane.normal) == 2 ? kForward : kUp;
    const Vec3 right = glm::normalize(glm::cross(reference, plane.normal)) * kBeyondAnyMap;
    const Vec3 up = glm::cross(plane.normal, right);
    const Vec3 centre = plane.normal * plane.distance;
    return {centre - right + up, centre + right + up, centre + right - up, centre - right - up};
}

std::vector<Plane> WithoutRepeats(const std::vector<Plane>& planes) {
    std::vector<Plane> unique;
    for (const Plane& plane : planes) {
        if (std::none_of(unique.begin(), unique.end(), [&](const Plane& seen) { return SamePlane(seen, plane); }))
            unique.push_back(plane);
    }
    return unique;
}

// A side of the sum of two solids is parallel to a side of one, or to an edge of each.
std::vector<Vec3> NormalsOfSumWithBox(const Convex& convex) {
    // A solid with this many sides is so round that bevels on its edges would take next to nothing off.
    constexpr std::size_t kRound = 64;
    std::vector<Vec3> normals{kForward, kLeft, kUp};
    for (const Side& side : convex) {
        normals.push_back(side.plane.normal);
        for (std::size_t at = 0; at < side.polygon.size() && convex.size() < kRound; ++at) {
            const Vec3 edge = side.polygon[(at + 1) % side.polygon.size()] - side.polygon[at];
            for (const Vec3& axis : {kForward, kLeft, kUp}) {
                const Vec3 across = glm::cross(edge, axis);
                if (glm::length(across) > kThickness)
                    normals.push_back(glm::normalize(across));
            }
        }
    }
    return normals;
}

}  // namespace

int MajorAxis(const Vec3& normal) {
    const Vec3 size = glm::abs(normal);
    if (size.z >= size.x && size.z >= size.y)
        return 2;
    return size.x >= size.y ? 0 : 1;
}

bool IsAxial(const Vec3& normal) { return std::abs(normal[MajorAxis(normal)]) == 1; }

bool SamePlane(const Plane& a, const Plane& b) {
    return glm::distance(a.normal, b.normal) < kThickness / kBeyondAnyMap &&
           std::abs(a.distance - b.distance) < kThickness;
}

Placement PlacementOf(const std::vector<Vec3>& points, const Plane& plane) {
    bool front = false;
    bool back = false;
    for (const Vec3& point : points) {
        front = front || plane.HeightOf(point) > kThickness;
        back = back || plane.HeightOf(point) < -kThickness;
    }
    if (front)
        return back ? Placement::Across : Placement::Front;
    return back ? Placement::Back : Placement::On;
}

Polygon PartBehind(const Polygon& polygon, const Plane& plane) {
    if (PlacementOf(polygon, plane) == Placement::Front)
        return {};
    Polygon part;
    for (std::size_t at = 0; at < polygon.size(); ++at) {
        const Vec3& from = polygon[at];
        const Vec3& to = polygon[(at + 1) % polygon.size()];
        const double fromHeight = plane.HeightOf(from);
        if (fromHeight <= kThickness)
            part.push_back(from);
        if (PlacementOf({from, to}, plane) == Placement::Across)
            part.push_back(from + (to - from) * fromHeight / (fromHeight - plane.HeightOf(to)));
    }
    return part;
}

Convex PartBehind(const Convex& convex, const Plane& plane) {
    const Placement placement = PlacementOf(CornersOf(convex), plane);
    if (placement != Placement::Across)
        return placement == Placement::Back ? convex : Convex{};
    std::vector<Plane> planes;
    for (const Side& side : convex)
        planes.push_back(side.plane);
    planes.push_back(plane);
    return ConvexBehind(planes);
}

Convex ConvexBehind(const std::vector<Plane>& planes) {
    const std::vector<Plane> unique = WithoutRepeats(planes);
    Convex convex;
    for (const Plane& plane : unique) {
        Polygon polygon = HugeSquareOn(plane);
        for (const Plane& other : unique)
            polygon = PartBehind(polygon, other);
        if (!polygon.empty())
            convex.push_back({plane, polygon});
    }
    return convex;
}

Convex ConvexOf(const Box& box) {
    return ConvexBehind({{kForward, box.maxs.x},
                         {-kForward, -box.mins.x},
                         {kLeft, box.maxs.y},
                         {-kLeft, -box.mins.y},
                         {kUp, box.maxs.z},
                         {-kUp, -box.mins.z}});
}

std::vector<Vec3> CornersOf(const Convex& convex) {
    std::vector<Vec3> corners;
    for (const Side& side : convex)
        corners.insert(corners.end(), side.polygon.begin(), side.polygon.end());
    return corners;
}

Box BoundsOf(const std::vector<Vec3>& points) {
    Box bounds{Vec3{kBeyondAnyMap}, Vec3{-kBeyondAnyMap}};
    for (const Vec3& point : points)
        bounds = {glm::min(bounds.mins, point), glm::max(bounds.maxs, point)};
    return bounds;
}

Convex Grown(const Convex& convex, const Vec3& halfSize) {
    const std::vector<Vec3> corners = CornersOf(convex);
    std::vector<Plane> planes;
    for (const Vec3& direction : NormalsOfSumWithBox(convex)) {
        for (const Vec3& normal : {direction, -direction}) {
            double reach = -kBeyondAnyMap;
            for (const Vec3& corner : corners)
                reach = std::max(reach, glm::dot(normal, corner));
            planes.push_back({normal, reach + glm::dot(glm::abs(normal), halfSize)});
        }
    }
    return ConvexBehind(planes);
}

}  // namespace hli::gamedata
