// A map in memory. In one that ReadMap returned, every index is in range and every number is finite.
#pragma once

#include <array>
#include <cstdint>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/ext/vector_int2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "common/math/rotation.h"
#include "tools/bsp/entities.h"
#include "tools/bsp/format.h"

namespace hli::bsp {

struct Plane {
    Vec3 normal{0};
    double distance = 0;

    double HeightOf(const Vec3& point) const { return glm::dot(normal, point) - distance; }
};

// The children are in front of the plane and behind it. A negative child ends the tree: in Map::nodes it is leaf
// -1 - child, and in Map::clipNodes it is a Contents.
struct Node {
    std::size_t plane = 0;
    std::array<int, 2> children{};
};

struct Model {
    Vec3 mins{0};
    Vec3 maxs{0};
    std::array<int, kHullCount> roots{};  // numbered like a node's children
    std::size_t firstFace = 0;
    std::size_t faceCount = 0;
};

struct Texture {
    std::string name;
    int width = 0;  // 0 if the compiler did not find the texture
    int height = 0;
    std::vector<std::uint8_t> pixels;   // palette indices, top row first; empty if the texture is in a WAD file
    std::vector<std::uint8_t> palette;  // 256 times red, green, blue; empty when pixels is
};

struct Corner {
    glm::vec3 position{0};
    glm::vec2 texel{0};  // divide by the texture's size for OpenGL's coordinates
};

// The first light style of a face: size.x * size.y samples of red, green, blue in Map::light. The sample (x, y) lies
// at the texel firstTexel + kTexelsPerLightSample * (x, y).
struct Lightmap {
    std::size_t offset = 0;
    glm::ivec2 size{0};
    glm::ivec2 firstTexel{0};
};

struct Face {
    std::vector<Corner> corners;  // convex, and clockwise when seen from the front
    Vec3 normal{0};
    std::size_t texture = 0;
    std::optional<Lightmap> lightmap;
};

// An entity that shows one of the map's models.
struct BrushEntity {
    std::size_t entity = 0;
    std::size_t model = 0;
    Vec3 origin{0};
};

struct Map {
    std::vector<Entity> entities;
    std::vector<BrushEntity> brushEntities;  // without the world
    std::vector<Plane> planes;
    std::vector<Node> nodes;
    std::vector<Node> clipNodes;
    std::vector<Contents> leaves;
    std::vector<Model> models;  // the world is the first
    std::vector<Face> faces;
    std::vector<Texture> textures;
    std::vector<std::uint8_t> light;
};

}  // namespace hli::bsp
