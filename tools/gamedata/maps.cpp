#include "tools/gamedata/maps.h"

#include "tools/gamedata/brushwork.h"
#include "tools/gamedata/map_compiler.h"

namespace hli::gamedata {
namespace {

Brushes ShellWithSky(const Box& inside, double roofHalfWidth) {
    const Box lid = Spanning(inside, kZ, inside.maxs.z, inside.maxs.z + kSkyThickness);
    Brushes brushes = ShellAround({inside.mins, lid.maxs});
    Add(brushes, Spanning(lid, kY, lid.mins.y, -roofHalfWidth), Material::Sky);
    Add(brushes, Spanning(lid, kY, -roofHalfWidth, roofHalfWidth), Material::Shell);
    Add(brushes, Spanning(lid, kY, roofHalfWidth, lid.maxs.y), Material::Sky);
    return brushes;
}

void AddRamp(Brushes& brushes, const Box& box, Material material) {
    const Vec3 size = box.maxs - box.mins;
    brushes.push_back({PartBehind(ConvexOf(box), PlaneThrough(box.mins, {-size.z, 0, size.x})), material});
}

void AddStairs(Brushes& brushes, const Box& box, int steps, Material material) {
    const Vec3 step = (box.maxs - box.mins) / static_cast<double>(steps);
    for (int index = 0; index < steps; ++index) {
        const Vec3 foot = box.mins + step * static_cast<double>(index);
        Add(brushes, {{foot.x, box.mins.y, foot.z}, {box.maxs.x, box.maxs.y, foot.z + step.z}}, material);
    }
}

// A frame that stands on the floor has no bottom.
void AddFrame(Brushes& brushes, const Box& opening, double thickness, Material material) {
    const Box wide = Spanning(opening, kY, opening.mins.y - thickness, opening.maxs.y + thickness);
    Add(brushes, Spanning(opening, kY, wide.mins.y, opening.mins.y), material);
    Add(brushes, Spanning(opening, kY, opening.maxs.y, wide.maxs.y), material);
    Add(brushes, Spanning(wide, kZ, opening.maxs.z, opening.maxs.z + thickness), material);
    if (opening.mins.z > 0)
        Add(brushes, Spanning(wide, kZ, opening.mins.z - thickness, opening.mins.z), material);
}

BrushEntitySource FuncWall(const Box& box, Material material) {
    return {"func_wall", box.Centre(), {{ConvexOf({box.mins - box.Centre(), box.maxs - box.Centre()}), material}}};
}

}  // namespace

std::string RoomMap() {
    static const std::string map = [] {
        Brushes world = ShellAround(room::kInside);
        Add(world, room::kBlock, Material::Red);
        return CompileMap({world, {}, room::kStart, StartsBeside(room::kStart)});
    }();
    return map;
}

std::string CourseMap() {
    static const std::string map = [] {
        using namespace course;
        Brushes world = ShellWithSky(kInside, kRoofHalfWidth);
        Add(world, kBlock, Material::Red);
        AddRamp(world, kRamp, Material::Yellow);
        AddStairs(world, kStairs, kStepCount, Material::Yellow);
        Add(world, kPlatform, Material::Yellow);
        Add(world, kPillar, Material::Teal);
        AddFrame(world, kHoopOpening, kFrameThickness, Material::Red);
        AddFrame(world, kTunnelOpening, kFrameThickness, Material::Teal);
        Add(world, kLowCeiling, Material::Yellow);
        Add(world, kCrawlCeiling, Material::Red);
        Add(world, kThinSlab, Material::Yellow);
        AddTower(world, kTower, Material::Red);
        return CompileMap({world, {FuncWall(kFuncWall, Material::Violet)}, kStart, StartsBeside(kStart)});
    }();
    return map;
}

}  // namespace hli::gamedata
