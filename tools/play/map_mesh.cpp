#include "tools/play/map_mesh.h"

#include <algorithm>
#include <glm/common.hpp>
#include <map>
#include <tuple>

#include "common/text/words.h"
#include "tools/play/face_light.h"

namespace hli::play {
namespace {

using Polygon = std::vector<bsp::Corner>;

constexpr int kGridSide = 64;
constexpr float kSeeThrough = 0.45F;

bool IsCutout(const bsp::Texture& texture) { return StartsWith(texture.name, "{"); }

Picture GridPicture(std::string_view name) {
    std::uint32_t hash = 0;
    for (const char c : name)
        hash = (hash + static_cast<unsigned char>(LowerCase(c))) * 2654435761U;
    const glm::vec3 colour = 140.0F + glm::vec3(hash >> 26, hash >> 20 & 63, hash >> 14 & 63);

    Picture picture{kGridSide, kGridSide, {}};
    for (int y = 0; y < kGridSide; ++y) {
        for (int x = 0; x < kGridSide; ++x) {
            const bool isLine = x % (kGridSide / 2) < 2 || y % (kGridSide / 2) < 2;
            const bool isHole = !isLine && StartsWith(name, "{");
            picture.pixels.emplace_back(colour * (isLine ? 0.72F : 1), isHole ? 0 : 255);
        }
    }
    return picture;
}

Picture PictureOf(const bsp::Texture& texture) {
    if (texture.pixels.empty())
        return GridPicture(texture.name);
    constexpr int kHole = 255;
    Picture picture{texture.width, texture.height, {}};
    for (const std::uint8_t index : texture.pixels) {
        const std::uint8_t* rgb = &texture.palette[3 * std::size_t{index}];
        const bool isHole = index == kHole && IsCutout(texture);
        picture.pixels.push_back(isHole ? glm::u8vec4{64, 64, 64, 0} : glm::u8vec4{rgb[0], rgb[1], rgb[2], 255});
    }
    return picture;
}

// 0 for an entity that the game does not show.
float OpacityOf(const bsp::Entity& entity, bool isSolid) {
    constexpr double kCutoutMode = 4;
    const std::string_view name = entity.Value("classname");
    const double mode = entity.Number("rendermode");
    if (StartsWith(name, "trigger_") || FindChoice("func_ladder|func_monsterclip|func_friction", name) >= 0)
        return 0;
    if (mode != 0 && entity.Number("renderamt") <= 0)
        return 0;
    return isSolid && (mode == 0 || mode == kCutoutMode) ? 1 : kSeeThrough;
}

// The parts below and above a plane across an axis.
std::pair<Polygon, Polygon> Split(const Polygon& polygon, int axis, float at) {
    std::pair<Polygon, Polygon> parts;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const bsp::Corner& a = polygon[i];
        const bsp::Corner& b = polygon[(i + 1) % polygon.size()];
        const float heightA = a.position[axis] - at;
        const float heightB = b.position[axis] - at;
        if (heightA <= 0)
            parts.first.push_back(a);
        if (heightA >= 0)
            parts.second.push_back(a);
        if (heightA * heightB < 0) {
            const float share = heightA / (heightA - heightB);
            bsp::Corner cut{glm::mix(a.position, b.position, share), glm::mix(a.texel, b.texel, share)};
            cut.position[axis] = at;
            parts.first.push_back(cut);
            parts.second.push_back(cut);
        }
    }
    return parts;
}

// Cuts along one grid for the whole map, so that neighbours share their new corners.
void Dice(const Polygon& polygon, float step, std::vector<Polygon>& pieces) {
    for (int axis = 0; axis < 3; ++axis) {
        const auto [least, most] = std::minmax_element(
            polygon.begin(), polygon.end(), [&](auto& a, auto& b) { return a.position[axis] < b.position[axis]; });
        const float at = std::round((least->position[axis] + most->position[axis]) / (2 * step)) * step;
        if (at > least->position[axis] + 1 && at < most->position[axis] - 1) {
            const auto [below, above] = Split(polygon, axis, at);
            Dice(below, step, pieces);
            Dice(above, step, pieces);
            return;
        }
    }
    pieces.push_back(polygon);
}

// Fine enough to carry the light, and coarser in a big map, whose triangles would take too long to draw.
float GridStep(const bsp::Map& map) {
    constexpr double kMostCells = 12000;
    constexpr double kFinestStep = 64;
    double area = 0;
    double length = 0;
    for (const bsp::Face& face : map.faces) {
        for (std::size_t i = 1; i < face.corners.size(); ++i) {
            const Vec3 first = face.corners[0].position;
            const Vec3 side = Vec3(face.corners[i].position) - first;
            area += glm::length(glm::cross(Vec3(face.corners[i - 1].position) - first, side)) / 2;
            length += glm::length(side);
        }
    }
    // A sliver has many cells and no area.
    constexpr double kMostEdges = 16 * kMostCells;
    return static_cast<float>(
        std::min(std::max({kFinestStep, std::sqrt(area / kMostCells), length / kMostEdges}), 1e30));
}

class Builder {
public:
    Builder(const bsp::MapWorld& world, const std::vector<bsp::Texture>& textures)
        : world_(world), map_(world.Data()), step_(GridStep(map_)) {
        for (const bsp::Texture& texture : textures)
            mesh_.pictures.push_back(PictureOf(texture));
    }

    // Any number of entities can name one model, so only some faces are drawn again, which bounds the work.
    void AddModel(const bsp::Model& model, const Vec3& origin, float opacity, int brush) {
        for (std::size_t face = model.firstFace; face < model.firstFace + model.faceCount && opacity > 0; ++face) {
            if (!isAdded_[face] || --repeatsLeft_ >= 0)
                AddFace(map_.faces[face], origin, opacity, brush);
            isAdded_[face] = true;
        }
    }

    MapMesh Finish() {
        for (const auto& [key, triangles] : groups_) {
            const auto [brush, surface, picture] = key;
            mesh_.batches.push_back({surface, picture, brush, mesh_.triangles.size(), triangles.size()});
            mesh_.triangles.insert(mesh_.triangles.end(), triangles.begin(), triangles.end());
        }
        return std::move(mesh_);
    }

private:
    void AddFace(const bsp::Face& face, const Vec3& origin, float opacity, int brush) {
        const bsp::Texture& texture = map_.textures[face.texture];
        if (face.corners.size() < 3 || FindChoice("aaatrigger|clip|origin|null|hint|skip", texture.name) >= 0)
            return;
        if (StartsWith(texture.name, "!"))
            opacity = kSeeThrough;
        const Surface surface = SameIgnoringCase(texture.name, "sky") ? Surface::Sky
                                : opacity < 1                         ? Surface::Translucent
                                : IsCutout(texture)                   ? Surface::Cutout
                                                                      : Surface::Opaque;
        std::vector<Polygon> pieces;
        if (surface == Surface::Sky)
            pieces.push_back(face.corners);
        else
            Dice(face.corners, step_, pieces);

        const Picture& picture = mesh_.pictures[face.texture];
        for (const Polygon& piece : pieces) {
            std::vector<Vertex> corners;
            for (bsp::Corner corner : piece) {
                const glm::vec3 inModel = corner.position;
                corner.position += origin;
                corners.push_back({brush < 0 ? corner.position : inModel,
                                   corner.texel / glm::vec2(picture.width, picture.height),
                                   {LightAt(world_, face, corner), opacity}});
            }
            AddPolygon(groups_[{brush, surface, face.texture}], corners);
        }
    }

    const bsp::MapWorld& world_;
    const bsp::Map& map_;
    float step_;
    long long repeatsLeft_ = 4096;
    std::vector<bool> isAdded_ = std::vector<bool>(map_.faces.size());
    std::map<std::tuple<int, Surface, std::size_t>, Triangles> groups_;
    MapMesh mesh_;
};

}  // namespace

MapMesh BuildMapMesh(const bsp::MapWorld& world, const std::vector<bsp::Texture>& textures) {
    const bsp::Map& map = world.Data();
    Builder builder(world, textures);
    builder.AddModel(map.models.front(), Vec3{0}, 1, -1);
    int number = 0;
    std::vector<bool> isBrush(map.entities.size());
    for (const bsp::Brush& brush : world.Brushes()) {
        isBrush[brush.entity] = true;
        builder.AddModel(map.models[brush.model], brush.origin, OpacityOf(map.entities[brush.entity], brush.Blocks()),
                         number++);
    }
    for (const bsp::BrushEntity& rest : map.brushEntities) {
        if (!isBrush[rest.entity])
            builder.AddModel(map.models[rest.model], rest.origin, OpacityOf(map.entities[rest.entity], false), -1);
    }
    return builder.Finish();
}

}  // namespace hli::play
