// OpenGL's functions, found through SDL. The program does not link OpenGL, so its other commands run without one.
#pragma once

#include <SDL_opengl.h>
#include <SDL_opengl_glext.h>

// clang-format off
#define HLI_GL_FUNCTIONS(X)                                                                                            \
    X(BindTexture, decltype(&glBindTexture))                                                                           \
    X(BlendFunc, decltype(&glBlendFunc))                                                                               \
    X(Clear, decltype(&glClear))                                                                                       \
    X(ClearColor, decltype(&glClearColor))                                                                             \
    X(DeleteTextures, decltype(&glDeleteTextures))                                                                     \
    X(DepthMask, decltype(&glDepthMask))                                                                               \
    X(Disable, decltype(&glDisable))                                                                                   \
    X(DrawArrays, decltype(&glDrawArrays))                                                                             \
    X(Enable, decltype(&glEnable))                                                                                     \
    X(FrontFace, decltype(&glFrontFace))                                                                               \
    X(GenTextures, decltype(&glGenTextures))                                                                           \
    X(GetString, decltype(&glGetString))                                                                               \
    X(TexImage2D, decltype(&glTexImage2D))                                                                             \
    X(TexParameteri, decltype(&glTexParameteri))                                                                       \
    X(Viewport, decltype(&glViewport))                                                                                 \
    X(AttachShader, PFNGLATTACHSHADERPROC)                                                                             \
    X(BindAttribLocation, PFNGLBINDATTRIBLOCATIONPROC)                                                                 \
    X(BindBuffer, PFNGLBINDBUFFERPROC)                                                                                 \
    X(BindVertexArray, PFNGLBINDVERTEXARRAYPROC)                                                                       \
    X(BufferData, PFNGLBUFFERDATAPROC)                                                                                 \
    X(CompileShader, PFNGLCOMPILESHADERPROC)                                                                           \
    X(CreateProgram, PFNGLCREATEPROGRAMPROC)                                                                           \
    X(CreateShader, PFNGLCREATESHADERPROC)                                                                             \
    X(DeleteBuffers, PFNGLDELETEBUFFERSPROC)                                                                           \
    X(DeleteProgram, PFNGLDELETEPROGRAMPROC)                                                                           \
    X(DeleteShader, PFNGLDELETESHADERPROC)                                                                             \
    X(DeleteVertexArrays, PFNGLDELETEVERTEXARRAYSPROC)                                                                 \
    X(EnableVertexAttribArray, PFNGLENABLEVERTEXATTRIBARRAYPROC)                                                       \
    X(GenBuffers, PFNGLGENBUFFERSPROC)                                                                                 \
    X(GenVertexArrays, PFNGLGENVERTEXARRAYSPROC)                                                                       \
    X(GenerateMipmap, PFNGLGENERATEMIPMAPPROC)                                                                         \
    X(GetProgramInfoLog, PFNGLGETPROGRAMINFOLOGPROC)                                                                   \
    X(GetProgramiv, PFNGLGETPROGRAMIVPROC)                                                                             \
    X(GetUniformLocation, PFNGLGETUNIFORMLOCATIONPROC)                                                                 \
    X(LinkProgram, PFNGLLINKPROGRAMPROC)                                                                               \
    X(ShaderSource, PFNGLSHADERSOURCEPROC)                                                                             \
    X(Uniform3fv, PFNGLUNIFORM3FVPROC)                                                                                 \
    X(UniformMatrix4fv, PFNGLUNIFORMMATRIX4FVPROC)                                                                     \
    X(UseProgram, PFNGLUSEPROGRAMPROC)                                                                                 \
    X(VertexAttribPointer, PFNGLVERTEXATTRIBPOINTERPROC)
// clang-format on

namespace hli::play::gl {

#define HLI_DECLARE(name, Type) inline Type name = nullptr;
HLI_GL_FUNCTIONS(HLI_DECLARE)
#undef HLI_DECLARE

inline constexpr char kShaderVersion[] = "#version 130\n";

}  // namespace hli::play::gl
