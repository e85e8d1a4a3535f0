#include "tools/gamedata/map_compiler.h"

#include "tools/gamedata/bsp_writer.h"

namespace hli::gamedata {
namespace {

// A point, a standing player, a large monster and a ducked player.
constexpr std::array<Vec3, bsp::kHullCount> kHalfSizes{{{0, 0, 0}, {16, 16, 36}, {32, 32, 32}, {16, 16, 18}}};

// To a box, sky is solid like any other brush.
Tree ClipHull(std::vector<Brush> brushes, const Vec3& halfSize) {
    for (Brush& brush : brushes)
        brush = {Grown(brush.shape, halfSize), Material::Shell};
    return Partition(brushes);
}

std::array<Tree, bsp::kHullCount> Hulls(const std::vector<Brush>& brushes) {
    std::array<Tree, bsp::kHullCount> hulls;
    hulls[bsp::kPointHull] = Partition(brushes);
    AddFaces(brushes, hulls[bsp::kPointHull]);
    for (std::size_t hull = 1; hull < bsp::kHullCount; ++hull)
        hulls[hull] = ClipHull(brushes, kHalfSizes[hull]);
    return hulls;
}

std::string Text(const Vec3& point) {
    return std::to_string(std::lround(point.x)) + " " + std::to_string(std::lround(point.y)) + " " +
           std::to_string(std::lround(point.z));
}

std::string Text(const bsp::Entity& entity) {
    std::string text = "{\n";
    for (const auto& [key, value] : entity.pairs)
        text.append("\"").append(key).append("\" \"").append(value).append("\"\n");
    return text + "}\n";
}

}  // namespace

std::string CompileMap(const MapSource& source) {
    BspWriter writer;
    writer.AddModel(Hulls(source.world));
    // MaxRange is how far the engine draws.
    bsp::Entity world{{{"classname", "worldspawn"}, {"skyname", kSkyName}, {"MaxRange", "8192"}}};
    world.pairs.insert(world.pairs.end(), source.worldKeys.begin(), source.worldKeys.end());
    std::string entities = Text(world);
    const auto addStart = [&](const char* classname, const Vec3& origin) {
        entities += Text(bsp::Entity{{{"classname", classname}, {"origin", Text(origin)}, {"angles", "0 0 0"}}});
    };
    addStart("info_player_start", source.start);

    for (const Vec3& origin : source.moreStarts)
        addStart("info_player_deathmatch", origin);
    addStart("info_player_deathmatch", source.start);

    int model = 0;
    for (const BrushEntitySource& entity : source.entities) {
        bsp::Entity text{{{"classname", entity.classname}}};
        if (!entity.brushes.empty()) {
            writer.AddModel(Hulls(entity.brushes));
            text.pairs.emplace_back("model", "*" + std::to_string(++model));
        }
        text.pairs.emplace_back("origin", Text(entity.origin));
        text.pairs.insert(text.pairs.end(), entity.keys.begin(), entity.keys.end());
        entities += Text(text);
    }
    return writer.Finish(entities);
}

}  // namespace hli::gamedata
