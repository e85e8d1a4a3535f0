// An SDL window with OpenGL and Dear ImGui, its clock, and the two ways of asking it to close.
#pragma once

#include <SDL.h>

#include <chrono>
#include <glm/ext/vector_int2.hpp>
#include <memory>
#include <string>

#include "tools/errors.h"

namespace hli::play {

struct NoWindow : Failure {
    NoWindow(const std::string& message, bool isThereADisplay) : Failure(message), hasDisplay(isThereADisplay) {}

    bool hasDisplay;  // then it is OpenGL that is missing
};

class Window {
public:
    // Throws a NoWindow if there is no display or no OpenGL.
    explicit Window(const std::string& title, glm::ivec2 size = {1120, 630});
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    bool NextEvent(SDL_Event& event);
    // The window was closed, or the program was interrupted.
    bool ShouldClose() const;

    // Hides the pointer, and makes motion events relative.
    void CaptureMouse(bool isCaptured);

    glm::ivec2 Size() const;

    // Draws the windows that Dear ImGui laid out last, and waits for the display. Returns the seconds since the last
    // frame, up to a tenth.
    float EndFrame();

    // How many frames were shown, how fast, and by what.
    std::string Summary() const;

private:
    using Clock = std::chrono::steady_clock;

    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video();
    };

    void StartOpenGl(const std::string& title, glm::ivec2 size);
    void StartImGui();
    Clock::duration ShortestFrame() const;

    Video video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, void (*)(void*)> context_{nullptr, SDL_GL_DeleteContext};
    bool isCaptured_ = false;
    bool isClosed_ = false;

    Clock::time_point firstFrame_;
    Clock::time_point lastFrame_;
    std::uint64_t frames_ = 0;
};

}  // namespace hli::play
