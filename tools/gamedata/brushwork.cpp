#include "tools/gamedata/brushwork.h"

namespace hli::gamedata {

Box Spanning(Box box, int axis, double from, double to) {
    box.mins[axis] = from;
    box.maxs[axis] = to;
    return box;
}

Plane PlaneThrough(const Vec3& point, const Vec3& outward) {
    const Vec3 normal = glm::normalize(outward);
    return {normal, glm::dot(normal, point)};
}

void Add(Brushes& brushes, const Box& box, Material material) { brushes.push_back({ConvexOf(box), material}); }

Brushes ShellAround(const Box& inside) {
    constexpr Box kEverywhere{Vec3{-kWorldEdge}, Vec3{kWorldEdge}};
    Brushes brushes;
    for (const int axis : {kX, kY, kZ}) {
        Add(brushes, Spanning(kEverywhere, axis, -kWorldEdge, inside.mins[axis]), Material::Shell);
        Add(brushes, Spanning(kEverywhere, axis, inside.maxs[axis], kWorldEdge), Material::Shell);
    }
    return brushes;
}

Convex Globe(const Vec3& centre, double radius) {
    constexpr std::array kGrid{-1.0, -0.41421356237309503, 0.0, 0.41421356237309503, 1.0};
    std::vector<Plane> faces;
    for (const double x : kGrid) {
        for (const double y : kGrid) {
            for (const double z : kGrid) {
                if (std::abs(x) == 1 || std::abs(y) == 1 || std::abs(z) == 1)
                    faces.push_back(PlaneThrough(centre + glm::normalize(Vec3{x, y, z}) * radius, {x, y, z}));
            }
        }
    }
    return ConvexBehind(faces);
}

void AddTower(Brushes& brushes, const Box& box, Material material) {
    const double radius = (box.maxs.x - box.mins.x) / 2;
    Convex shape = ConvexOf(box);
    for (const Vec3& corner : {Vec3{1, 1, 0}, Vec3{1, -1, 0}, Vec3{-1, 1, 0}, Vec3{-1, -1, 0}})
        shape = PartBehind(shape, PlaneThrough(box.Centre() + glm::normalize(corner) * radius, corner));
    brushes.push_back({shape, material});
}

}  // namespace hli::gamedata
