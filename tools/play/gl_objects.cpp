#include "tools/play/gl_objects.h"

#include <array>
#include <cstddef>

#include "tools/errors.h"
#include "tools/play/play.h"

namespace hli::play {
namespace {

struct Attribute {
    GLuint index;
    const char* name;
    GLint floats;
    std::size_t offset;
};

constexpr Attribute kAttributes[] = {{0, "position", 3, offsetof(Vertex, position)},
                                     {1, "uv", 2, offsetof(Vertex, uv)},
                                     {2, "colour", 4, offsetof(Vertex, colour)}};

void AttachShader(GLuint program, GLenum kind, const std::string& text) {
    const GLuint shader = gl::CreateShader(kind);
    const std::array<const char*, 2> parts{gl::kShaderVersion, text.c_str()};
    gl::ShaderSource(shader, static_cast<GLsizei>(parts.size()), parts.data(), nullptr);
    gl::CompileShader(shader);
    gl::AttachShader(program, shader);
    gl::DeleteShader(shader);
}

}  // namespace

Program::Program(const std::string& vertexShader, const std::string& fragmentShader) {
    AttachShader(id_, GL_VERTEX_SHADER, vertexShader);
    AttachShader(id_, GL_FRAGMENT_SHADER, fragmentShader);
    for (const Attribute& attribute : kAttributes)
        gl::BindAttribLocation(id_, attribute.index, attribute.name);
    gl::LinkProgram(id_);

    GLint isLinked = 0;
    gl::GetProgramiv(id_, GL_LINK_STATUS, &isLinked);
    if (isLinked == 0) {
        std::array<char, 1024> log{};
        gl::GetProgramInfoLog(id_, static_cast<GLsizei>(log.size()), nullptr, log.data());
        throw Failure(std::string("OpenGL refuses the sandbox's shaders: ") + log.data() + '\n' + kNoWindowAdvice);
    }
}

void Program::Use(const glm::mat4& toClip, const glm::vec3& eye) const {
    gl::UseProgram(id_);
    gl::UniformMatrix4fv(gl::GetUniformLocation(id_, "toClip"), 1, GL_FALSE, &toClip[0].x);
    gl::Uniform3fv(gl::GetUniformLocation(id_, "eye"), 1, &eye.x);
}

Texture::Texture(const Picture& picture) {
    gl::GenTextures(1, &id_);
    Bind();
    gl::TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.width, picture.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   picture.pixels.data());
    gl::GenerateMipmap(GL_TEXTURE_2D);
    // Blending two levels is slow in software.
    gl::TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

VertexBuffer::VertexBuffer() {
    gl::GenVertexArrays(1, &array_);
    gl::GenBuffers(1, &buffer_);
    gl::BindVertexArray(array_);
    gl::BindBuffer(GL_ARRAY_BUFFER, buffer_);
    for (const Attribute& attribute : kAttributes) {
        gl::EnableVertexAttribArray(attribute.index);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
        const auto* offset = reinterpret_cast<const void*>(attribute.offset);
        gl::VertexAttribPointer(attribute.index, attribute.floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), offset);
    }
}

VertexBuffer::~VertexBuffer() {
    gl::DeleteBuffers(1, &buffer_);
    gl::DeleteVertexArrays(1, &array_);
}

void VertexBuffer::Fill(const Triangles& triangles, GLenum usage) const {
    gl::BindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl::BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(triangles.size() * sizeof(Vertex)), triangles.data(),
                   usage);
}

void VertexBuffer::Draw(std::size_t firstVertex, std::size_t vertexCount) const {
    gl::BindVertexArray(array_);
    gl::DrawArrays(GL_TRIANGLES, static_cast<GLint>(firstVertex), static_cast<GLsizei>(vertexCount));
}

}  // namespace hli::play
