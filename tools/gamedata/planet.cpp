#include "tools/gamedata/planet.h"

#include "tools/gamedata/brushwork.h"
#include "tools/gamedata/map_compiler.h"

namespace hli::gamedata {
namespace planet {
namespace {

// It has the same stairs and table on its ceiling as on its floor.
void AddRoom(Brushes& brushes) {
    constexpr double kThickness = 16;
    const Box outside{kRoom.mins - Vec3{kThickness, kThickness, 0}, kRoom.maxs + kThickness};
    const Box walls = Spanning(outside, kZ, 0, kRoom.maxs.z);
    const Box between = Spanning(walls, kY, kRoom.mins.y, kRoom.maxs.y);
    const Box front = Spanning(between, kX, outside.mins.x, kRoom.mins.x);
    for (const Box& box :
         {Spanning(outside, kZ, kRoom.maxs.z, outside.maxs.z), Spanning(walls, kY, outside.mins.y, kRoom.mins.y),
          Spanning(walls, kY, kRoom.maxs.y, outside.maxs.y), Spanning(between, kX, kRoom.maxs.x, outside.maxs.x),
          Spanning(front, kY, kRoom.mins.y, -kDoorwayHalfWidth), Spanning(front, kY, kDoorwayHalfWidth, kRoom.maxs.y)})
        Add(brushes, box, Material::Shell);

    const auto addBothWaysUp = [&](const Box& box, Material material) {
        Add(brushes, box, material);
        Add(brushes, Spanning(box, kZ, kRoom.maxs.z - box.maxs.z, kRoom.maxs.z - box.mins.z), material);
    };
    addBothWaysUp({{896, 160, 0}, {1088, 288, 40}}, Material::Red);
    for (int step = 0; step < 4; ++step)
        addBothWaysUp({{1088 + 32 * step, kRoom.mins.y, 16 * step}, {kRoom.maxs.x, -192, 16 * (step + 1)}},
                      Material::Yellow);
}

}  // namespace
}  // namespace planet

std::string PlanetMap() {
    static const std::string map = [] {
        using namespace planet;
        Brushes world = ShellAround(kInside);
        world.push_back({Globe(kCentre, kRadius), Material::Teal});
        AddRoom(world);
        return CompileMap({world, {}, kStart, StartsBeside(kStart)});
    }();
    return map;
}

}  // namespace hli::gamedata
