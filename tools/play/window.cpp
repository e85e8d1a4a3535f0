#include "tools/play/window.h"

#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <filesystem>
#include <thread>
#include <utility>

#include "client/system/shared_library.h"
#include "common/text/words.h"
#include "tools/errors.h"
#include "tools/play/gl.h"
#include "tools/play/play.h"

namespace hli::play {
namespace {

constexpr const char* kDisplay = "a display";
constexpr glm::ivec2 kSmallestSize{720, 420};

// The host stands in for this function of SDL's, but the window has the real mouse.
void SetRealRelativeMouseMode(bool isRelative) {
    // On Windows, the program's own imports were bound before the host stood in.
    decltype(&SDL_SetRelativeMouseMode) set = SDL_SetRelativeMouseMode;
#ifndef _WIN32
    const SharedLibrary sdl(SharedLibrary::PathHolding(reinterpret_cast<const void*>(&SDL_InitSubSystem)));
    if (!sdl.Find("SDL_SetRelativeMouseMode", set))
        return;
#endif
    set(isRelative ? SDL_TRUE : SDL_FALSE);
}

volatile std::sig_atomic_t isInterrupted = 0;

// A second Ctrl+C ends a program that is stuck, such as on a script from a pipe.
void OnInterrupt(int signal) {
    isInterrupted = 1;
    std::signal(signal, SIG_DFL);
}

[[noreturn]] void Refuse(const std::string& missing, const std::string& cause) {
    throw NoWindow("hlinput play needs " + missing + ", and there is none (" + cause + ").\n" + kNoWindowAdvice,
                   missing != kDisplay);
}

// Dear ImGui's own font is the fallback.
void LoadFont() {
    constexpr float kHeight = 16;
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    for (const char* path : {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "/usr/share/fonts/TTF/DejaVuSans.ttf",
                             "C:/Windows/Fonts/segoeui.ttf"}) {
        std::error_code ignored;
        if (std::filesystem::is_regular_file(path, ignored) &&
            fonts.AddFontFromFileTTF(path, kHeight, nullptr, fonts.GetGlyphRangesCyrillic()))
            return;
    }
}

void SetStyle() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 6;
    style.FrameRounding = style.GrabRounding = 3;
    style.WindowBorderSize = 0;
    style.WindowPadding = {12, 10};
    style.Colors[ImGuiCol_WindowBg] = {0.07F, 0.09F, 0.12F, 0.96F};
    style.Colors[ImGuiCol_TextDisabled] = {0.62F, 0.67F, 0.73F, 1};
    style.Colors[ImGuiCol_TitleBg] = style.Colors[ImGuiCol_TitleBgActive];
}

}  // namespace

Window::Video::Video() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        Refuse(kDisplay, SDL_GetError());
    // With no display SDL falls back on a driver whose windows nobody sees.
    const std::string driver = SDL_GetCurrentVideoDriver();
    if (FindChoice("offscreen|dummy|evdev", driver) >= 0) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        Refuse(kDisplay, "SDL has only its " + driver + " driver");
    }
}

Window::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

Window::Window(const std::string& title, glm::ivec2 size) {
    StartOpenGl(title, size);
    StartImGui();
    std::signal(SIGINT, OnInterrupt);
    std::signal(SIGTERM, OnInterrupt);
}

Window::~Window() {
    CaptureMouse(false);
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Window::StartOpenGl(const std::string& title, glm::ivec2 size) {
    const std::string needed = "OpenGL 3.0";
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);

    SDL_Rect screen{0, 0, size.x, size.y};
    SDL_GetDisplayUsableBounds(0, &screen);
    window_.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   std::min(size.x, screen.w), std::min(size.y, screen.h),
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE));
    if (window_)
        context_.reset(SDL_GL_CreateContext(window_.get()));
    if (!context_)
        Refuse(needed, SDL_GetError());
    SDL_SetWindowMinimumSize(window_.get(), kSmallestSize.x, kSmallestSize.y);
    SDL_GL_SetSwapInterval(1);

    const auto find = [&](const char* name) {
        void* address = SDL_GL_GetProcAddress(name);
        if (!address)
            Refuse(needed, std::string(name) + " is missing");
        return address;
    };
#define HLI_FIND(name, Type) gl::name = reinterpret_cast<Type>(find("gl" #name));
    HLI_GL_FUNCTIONS(HLI_FIND)
#undef HLI_FIND
}

void Window::StartImGui() {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    LoadFont();
    SetStyle();
    if (!ImGui_ImplOpenGL3_Init(gl::kShaderVersion)) {
        ImGui::DestroyContext();
        Refuse("an OpenGL that Dear ImGui can load", "its loader failed");
    }
    ImGui_ImplSDL2_InitForOpenGL(window_.get(), context_.get());
}

bool Window::NextEvent(SDL_Event& event) {
    if (SDL_PollEvent(&event) == 0)
        return false;
    isClosed_ = isClosed_ || event.type == SDL_QUIT;
    return true;
}

bool Window::ShouldClose() const { return isClosed_ || isInterrupted != 0; }

void Window::CaptureMouse(bool isCaptured) {
    if (std::exchange(isCaptured_, isCaptured) == isCaptured)
        return;
    SetRealRelativeMouseMode(isCaptured);
    constexpr ImGuiConfigFlags kIgnoresMouse = ImGuiConfigFlags_NoMouse | ImGuiConfigFlags_NoMouseCursorChange;
    ImGui::GetIO().ConfigFlags = isCaptured ? kIgnoresMouse : ImGuiConfigFlags_None;
}

glm::ivec2 Window::Size() const {
    glm::ivec2 size{0};
    SDL_GL_GetDrawableSize(window_.get(), &size.x, &size.y);
    return {std::max(size.x, 1), std::max(size.y, 1)};
}

// A little under the display's period, so that this wait never competes with that for the vertical blank.
Window::Clock::duration Window::ShortestFrame() const {
    constexpr int kUsualRate = 60;
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(std::max(SDL_GetWindowDisplayIndex(window_.get()), 0), &mode);
    return std::chrono::microseconds(950'000 / std::max(mode.refresh_rate, kUsualRate));
}

float Window::EndFrame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    SDL_GL_SwapWindow(window_.get());
    std::this_thread::sleep_until(lastFrame_ + ShortestFrame());

    constexpr float kLongest = 0.1F;
    const Clock::time_point now = Clock::now();
    if (frames_++ == 0)
        firstFrame_ = lastFrame_ = now;
    return std::min(std::chrono::duration<float>(now - std::exchange(lastFrame_, now)).count(), kLongest);
}

std::string Window::Summary() const {
    const double seconds = std::chrono::duration<double>(lastFrame_ - firstFrame_).count();
    const long rate = seconds > 0 ? std::lround(static_cast<double>(frames_ - 1) / seconds) : 0;
    return "drew " + std::to_string(frames_) + " frames, " + std::to_string(rate) + " a second, on " +
           reinterpret_cast<const char*>(gl::GetString(GL_RENDERER));
}

}  // namespace hli::play
