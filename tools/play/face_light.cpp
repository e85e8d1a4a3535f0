#include "tools/play/face_light.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/exponential.hpp>

namespace hli::play {
namespace {

glm::vec3 FromLightmap(const bsp::Map& map, const bsp::Lightmap& lightmap, glm::vec2 texel) {
    const auto sample = [&](int x, int y) {
        const int index = std::min(y, lightmap.size.y - 1) * lightmap.size.x + std::min(x, lightmap.size.x - 1);
        const std::uint8_t* rgb = &map.light[lightmap.offset + 3 * static_cast<std::size_t>(index)];
        return glm::vec3(rgb[0], rgb[1], rgb[2]) / 255.0F;
    };
    const glm::vec2 place = glm::clamp((texel - glm::vec2(lightmap.firstTexel)) / float{bsp::kTexelsPerLightSample},
                                       glm::vec2(0), glm::vec2(lightmap.size - 1));
    const glm::ivec2 cell(place);
    const glm::vec2 part = place - glm::vec2(cell);
    const glm::vec3 light =
        glm::mix(glm::mix(sample(cell.x, cell.y), sample(cell.x + 1, cell.y), part.x),
                 glm::mix(sample(cell.x, cell.y + 1), sample(cell.x + 1, cell.y + 1), part.x), part.y);

    // Brighter than in the game, so that no room is too dark to find the way in.
    return 0.15F + 1.25F * glm::pow(light, glm::vec3(0.7F));
}

// From 0 to 1: how far rays get that leave the surface in a spiral.
double Openness(const bsp::MapWorld& world, const Vec3& point, const Vec3& normal) {
    constexpr int kRays = 24;
    constexpr double kReach = 256;
    constexpr double kGoldenAngle = 2.399963229728653;
    const Quat toSurface = ShortestArc(kUp, normal);
    const Vec3 start = point + normal;
    double sum = 0;
    for (int ray = 0; ray < kRays; ++ray) {
        const double height = (ray + 0.5) / kRays;
        const double radius = std::sqrt(1 - height * height);
        const Vec3 direction{radius * std::cos(ray * kGoldenAngle), radius * std::sin(ray * kGoldenAngle), height};
        const Trace trace = world.Move(start, start + toSurface * direction * kReach, Hull::Point);
        sum += trace.startSolid ? 0.5 : trace.fraction;
    }
    return sum / kRays;
}

}  // namespace

glm::vec3 LightAt(const bsp::MapWorld& world, const bsp::Face& face, const bsp::Corner& point) {
    const bsp::Map& map = world.Data();
    if (face.lightmap)
        return FromLightmap(map, *face.lightmap, point.texel);
    if (!map.light.empty())
        return glm::vec3(0.8F);
    return glm::vec3(static_cast<float>(0.25 + 0.75 * Openness(world, point.position, face.normal)));
}

}  // namespace hli::play
