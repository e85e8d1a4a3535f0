// Triangles and pictures, ready for the renderer.
#pragma once

#include <cstdint>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/ext/vector_float4.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <vector>

namespace hli::play {

// Light is in the corners, because a second texture would halve the frame rate of software OpenGL.
struct Vertex {
    glm::vec3 position{0};
    glm::vec2 uv{0};
    glm::vec4 colour{1};
};

// Three to a triangle, clockwise when seen from the front.
using Triangles = std::vector<Vertex>;

inline void AddPolygon(Triangles& triangles, const std::vector<Vertex>& corners) {
    for (std::size_t i = 2; i < corners.size(); ++i)
        triangles.insert(triangles.end(), {corners[0], corners[i - 1], corners[i]});
}

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<glm::u8vec4> pixels;
};

}  // namespace hli::play
