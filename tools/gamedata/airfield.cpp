#include "tools/gamedata/airfield.h"

#include "tools/gamedata/brushwork.h"
#include "tools/gamedata/map_compiler.h"

namespace hli::gamedata {
namespace airfield {
namespace {

constexpr double kPavingThickness = 16;

// What is left of a slab that lies along two axes, when a hole is cut through it.
void AddAround(Brushes& brushes, const Box& slab, const Box& hole, int first, int second, Material material) {
    Add(brushes, Spanning(slab, first, slab.mins[first], hole.mins[first]), material);
    Add(brushes, Spanning(slab, first, hole.maxs[first], slab.maxs[first]), material);
    const Box middle = Spanning(slab, first, hole.mins[first], hole.maxs[first]);
    Add(brushes, Spanning(middle, second, slab.mins[second], hole.mins[second]), material);
    Add(brushes, Spanning(middle, second, hole.maxs[second], slab.maxs[second]), material);
}

// Sky is solid, so a low wall shows where the field ends.
Brushes FieldUnderSky() {
    constexpr double kWallHeight = 256;
    const Box outside{kInside.mins - Vec3{kSkyThickness, kSkyThickness, kPavingThickness},
                      kInside.maxs + kSkyThickness};
    Brushes brushes = ShellAround(outside);
    AddAround(brushes, Spanning(outside, kZ, outside.mins.z, 0), kRunway, kX, kY, Material::Shell);
    AddAround(brushes, Spanning(outside, kZ, 0, kWallHeight), kInside, kX, kY, Material::Shell);
    AddAround(brushes, Spanning(outside, kZ, kWallHeight, kInside.maxs.z), kInside, kX, kY, Material::Sky);
    Add(brushes, Spanning(outside, kZ, kInside.maxs.z, outside.maxs.z), Material::Sky);
    return brushes;
}

void AddRunway(Brushes& brushes) {
    constexpr double kDash = 256;
    constexpr double kHalfLine = 12;
    const Box paving = Spanning(kRunway, kZ, -kPavingThickness, 0);
    const Box line{{paving.mins.x + kDash / 2, kStart.y - kHalfLine, paving.mins.z},
                   {paving.maxs.x - kDash / 2, kStart.y + kHalfLine, 0}};
    AddAround(brushes, paving, line, kX, kY, Material::Grey);
    for (int dash = 0; line.mins.x + dash * kDash < line.maxs.x; ++dash) {
        const double from = line.mins.x + dash * kDash;
        Add(brushes, Spanning(line, kX, from, from + kDash), dash % 2 == 0 ? Material::White : Material::Grey);
    }
}

// Its two legs show how high and how far away it is.
void AddGate(Brushes& brushes, const Gate& gate, Material material) {
    constexpr double kThickness = 32;
    const int across = gate.direction.x != 0 ? kY : kX;
    Vec3 half{kThickness / 2, kThickness / 2, Gate::kHalfSide};
    half[across] = Gate::kHalfSide;
    const Box opening{gate.centre - half, gate.centre + half};
    half[across] = half.z = Gate::kHalfSide + kThickness;
    const Box frame{gate.centre - half, gate.centre + half};
    AddAround(brushes, frame, opening, across, kZ, material);

    const Box below = Spanning(frame, kZ, 0, frame.mins.z);
    Add(brushes, Spanning(below, across, frame.mins[across], opening.mins[across]), Material::White);
    Add(brushes, Spanning(below, across, opening.maxs[across], frame.maxs[across]), Material::White);
}

void AddPyramid(Brushes& brushes, const Box& box, Material material) {
    const Vec3 size = box.maxs - box.mins;
    const Vec3 peak{box.Centre().x, box.Centre().y, box.maxs.z};
    Convex shape = ConvexOf(box);
    for (const Vec3& side : {kForward, kLeft, -kForward, -kLeft})
        shape = PartBehind(shape, PlaneThrough(peak, side * size.z + kUp * std::abs(glm::dot(side, size)) / 2.0));
    brushes.push_back({shape, material});
}

}  // namespace
}  // namespace airfield

std::string AirfieldMap() {
    static const std::string map = [] {
        using namespace airfield;
        MapSource source;
        source.start = kStart;
        source.moreStarts = StartsBeside(kStart);
        Brushes& world = source.world = FieldUnderSky();
        AddRunway(world);
        for (const Gate& gate : kGates)
            AddGate(world, gate,
                    &gate == &kGates.front() || &gate == &kGates.back() ? Material::Yellow : Material::Red);

        // Landmarks, inside the circuit.
        AddPyramid(world, {{-384, -640, 0}, {1408, 1152, 1024}}, Material::Teal);
        AddTower(world, {{-1792, 384, 0}, {-1408, 768, 1408}}, Material::Violet);
        Add(world, {{-1536, -1920, 0}, {-1408, -1792, 320}}, Material::White);
        Add(world, {{-1584, -1968, 320}, {-1360, -1744, 416}}, Material::Red);
        return CompileMap(source);
    }();
    return map;
}

}  // namespace hli::gamedata
