// Draws a host's map and player from the client's camera.
#pragma once

#include <deque>

#include "tools/host/host.h"
#include "tools/play/gl_objects.h"
#include "tools/play/map_mesh.h"

namespace hli::play {

class Renderer {
public:
    Renderer();

    // A host with no map has angles but no place, so those are shown from the middle of the course.
    // The view has the window's height and its left side.
    void Draw(const Host& host, glm::ivec2 pixels);

    // Of the latest picture.
    const glm::mat4& ToClip() const { return toClip_; }

private:
    void Load(const bsp::MapWorld& world, const std::string& name);
    void DrawMap(Surface surface, const Program& program) const;
    void DrawLoose(const Triangles& triangles) const;

    Program textured_;
    Program cutout_;
    Program sky_;
    Program plain_;
    Texture clouds_;
    VertexBuffer loose_;

    int mapNumber_ = -1;
    VertexBuffer map_;
    std::vector<MapMesh::Batch> batches_;
    std::vector<bsp::Brush> brushes_;  // where they are in this frame
    std::deque<Texture> textures_;

    glm::mat4 toClip_{1};
    glm::vec3 eye_{0};
};

}  // namespace hli::play
