#include "tools/gamedata/showcase.h"

#include "common/rules/map_keys.h"
#include "tools/gamedata/map_compiler.h"
#include "tools/gamedata/rock.h"

namespace hli::gamedata {
namespace showcase {
namespace {

using Keys = decltype(BrushEntitySource::keys);

struct Site {
    Rock rock;
    std::vector<BrushEntitySource> entities;

    void AddBox(const char* className, const Box& box, Material material, Keys keys) {
        entities.push_back({className, Vec3{0}, {{ConvexOf(box), material}}, std::move(keys)});
    }
    void AddZone(const Box& box, Keys keys) { AddBox(kZoneClass, box, Material::White, std::move(keys)); }
    void AddHint(const Box& box, const char* text) { AddZone(box, {{"message", text}, {"wait", "20"}}); }
};

void AddWalkway(Site& site) {
    for (const Box& room : {kHall, kShaft, kGallery})
        site.rock.Cut(room);
    const Box lane{{kHall.mins.x, -112, -8}, {kHall.maxs.x + 8, 112, kGallery.mins.z}};
    site.rock.Paint(lane, Material::Yellow);
    site.AddZone(Spanning(lane, kZ, 0, kGallery.mins.z + 64), {{"hli_climb", "1"}});
    site.AddBox("func_wall", Spanning(Spanning(lane, kZ, 0, kHall.maxs.z), kX, kHall.mins.x, kHall.mins.x + 16),
                Material::Violet, {{"hli_climb", "0"}});
    site.AddHint({{-3328, -112, 0}, {-3312, 112, 128}}, "Follow the yellow walkway, wherever it goes.");
}

void AddFlipRoom(Site& site) {
    site.rock.Cut(kFlipRoom);
    for (const double x : {-2368.0, -2112.0})
        site.rock.Fill(Spanning(Spanning(kFlipRoom, kX, x, x + 64), kZ, kFlipRoom.mins.z, kFlipRoom.mins.z + 136),
                       Material::Red);
    const Box ceiling = Spanning(kFlipZone, kZ, kFlipZone.maxs.z, kFlipZone.maxs.z + 8);
    site.rock.Paint(ceiling, Material::Teal);
    site.AddZone(kFlipZone, {{"targetname", kFlipName}, {"hli_gravity", "0 0 1"}});
    constexpr const char* kStandsStill = "1";
    // The second is for someone who has been dropped between the barriers.
    for (const Box& button : {kButton, Spanning(kButton, kX, -2232, -2184)})
        site.AddBox("func_button", button, Material::Red,
                    {{"target", kFlipName}, {"spawnflags", kStandsStill}, {"wait", "1"}});
    site.AddHint(Spanning(kGallery, kX, -2880, -2864),
                 "This room is upside down. The button on the left turns it over.");
}

// Each zone lies inside an earlier one, and starts where a jumper is halfway across.
void AddPlanets(Site& site) {
    site.rock.Cut(kSpace);
    site.rock.Paint(Spanning({kSpace.mins - 8.0, kSpace.maxs + 8.0}, kX, kSpace.mins.x, kSpace.maxs.x + 8),
                    Material::Grey);
    // A globe is slow to compile, so the first one's model serves them all.
    const std::string model = '*' + std::to_string(site.entities.size() + 1);
    constexpr Vec3 kPlayersHalf{16, 16, 36};
    Box zone = kSpace;
    for (std::size_t index = 0; index < kPlanets.size(); ++index) {
        const std::string name = "planet" + std::to_string(index + 1);
        BrushEntitySource& planet = site.entities.emplace_back();
        planet = {"func_wall", kPlanets[index], {}, {{"targetname", name}}};
        if (index == 0) {
            planet.brushes = {{Globe(Vec3{0}, kPlanetRadius), Material::Teal}};
        } else {
            planet.keys.emplace_back("model", model);
            const int axis = kPlanets[index].x != kPlanets[index - 1].x ? kX : kZ;
            zone.mins[axis] = (kPlanets[index][axis] + kPlanets[index - 1][axis]) / 2 + kPlayersHalf[axis];
        }
        site.AddZone(zone, {{"hli_gravity", "to " + name}});
    }
    site.AddHint(Spanning(kFlipRoom, kX, -1664, -1648), "Jump from planet to planet, and then into the tunnel.");
}

void AddRings(Rock& rock, const Box& leg, Material material) {
    const Vec3 size = leg.maxs - leg.mins;
    const int axis = size.x > 256 ? kX : size.y > 256 ? kY : kZ;
    constexpr int kBend = 320;
    for (int along = kBend; along + kBend <= size[axis]; along += 384) {
        const double from = leg.mins[axis] + along;
        rock.Fill(Spanning(leg, axis, from, from + 16), material);
        rock.Cut(Spanning({leg.mins + 32.0, leg.maxs - 32.0}, axis, from, from + 16));
    }
}

void AddTunnel(Site& site) {
    for (const Box& leg : kTunnel)
        site.rock.Cut(leg);
    for (std::size_t index = 0; index < kTunnel.size(); ++index) {
        Box leg = kTunnel[index];
        AddRings(site.rock, leg, index % 2 == 0 ? Material::Red : Material::Yellow);
        // It reaches out for a jumper.
        leg.mins.x -= index == 0 ? 40 : 0;
        site.AddZone(leg, {{"hli_force", "flight"}, {"hli_craft_speed", "600"}, {"hli_gravity", "down"}});
    }
    site.AddHint(Spanning(kTunnel[0], kX, -128, -112), "Now you are a ship. The tunnel leads back to the start.");
}

}  // namespace
}  // namespace showcase

std::string ShowcaseMap() {
    static const std::string map = [] {
        using namespace showcase;
        Site site;
        AddWalkway(site);
        AddFlipRoom(site);
        AddPlanets(site);
        AddTunnel(site);
        return CompileMap({site.rock.AsBrushes(),
                           site.entities,
                           kStart,
                           {kStart + Vec3{0, 256, 0}, kStart - Vec3{0, 256, 0}},
                           {{"hli_force", "wall"}, {"hli_climb", "0"}}});
    }();
    return map;
}

}  // namespace hli::gamedata
