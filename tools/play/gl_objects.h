// OpenGL's objects, each freed with its owner. The window must outlive them.
#pragma once

#include <glm/ext/matrix_float4x4.hpp>
#include <string>

#include "tools/play/gl.h"
#include "tools/play/mesh.h"

namespace hli::play {

// Its vertex shader takes a Vertex's fields by their names, and may take the uniforms toClip and eye.
class Program {
public:
    Program(const std::string& vertexShader, const std::string& fragmentShader);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { gl::DeleteProgram(id_); }

    void Use(const glm::mat4& toClip, const glm::vec3& eye) const;

private:
    GLuint id_ = gl::CreateProgram();
};

class Texture {
public:
    explicit Texture(const Picture& picture);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture() { gl::DeleteTextures(1, &id_); }

    void Bind() const { gl::BindTexture(GL_TEXTURE_2D, id_); }

private:
    GLuint id_ = 0;
};

class VertexBuffer {
public:
    VertexBuffer();
    VertexBuffer(const VertexBuffer&) = delete;
    VertexBuffer& operator=(const VertexBuffer&) = delete;
    ~VertexBuffer();

    void Fill(const Triangles& triangles, GLenum usage) const;
    void Draw(std::size_t firstVertex, std::size_t vertexCount) const;

private:
    GLuint array_ = 0;
    GLuint buffer_ = 0;
};

}  // namespace hli::play
