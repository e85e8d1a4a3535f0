#include "tools/host/engine_libraries.h"

#include <array>
#include <cstddef>
#include <cstring>

#include "tools/host/sdl_mouse.h"

#ifdef _WIN32
#include <windows.h>
#elif defined(__GLIBC__)
#include <dlfcn.h>
#include <link.h>
#endif

namespace hli {

std::filesystem::path GameFolderOf(const std::filesystem::path& client) {
    const std::filesystem::path folder = absolute(client).lexically_normal().parent_path();
    return folder.filename() == "cl_dlls" ? folder.parent_path().parent_path() : std::filesystem::path();
}

void OfferEngineLibraries([[maybe_unused]] const std::filesystem::path& game) {
#ifdef _WIN32
    SetDllDirectoryW(game.empty() ? nullptr : game.c_str());
#elif defined(__GLIBC__)
    // Some clients call OpenGL without linking it. With no window, its functions do nothing.
    dlopen("libGL.so.1", RTLD_LAZY | RTLD_GLOBAL);
    if (game.empty() || SharedLibrary::IsLoaded("vgui.so"))
        return;
    // A running program cannot add to its search path, and vgui.so has no SONAME. So it gets the name that clients
    // need.
    void* const vgui = dlopen((game / "vgui.so").c_str(), RTLD_LAZY);
    if (link_map* loaded = nullptr; vgui && dlinfo(vgui, RTLD_DI_LINKMAP, static_cast<void*>(&loaded)) == 0)
        std::strcpy(loaded->l_name, "vgui.so");  // NOLINT(*insecureAPI*): it replaces a path that ends so.
#endif
}

InGameFolder::InGameFolder(const std::filesystem::path& game) {
    if (game.empty())
        return;
    before_ = std::filesystem::current_path();
    current_path(game);
}

InGameFolder::~InGameFolder() {
    if (std::error_code gone; !before_.empty())
        current_path(before_, gone);
}

void* StartVgui(const SharedLibrary& client) {
#ifdef _WIN32
    void(__thiscall * makeApp)(void* app, bool hasExternalMain) = nullptr;
    void(__thiscall * makePanel)(void* panel, int x, int y, int width, int height) = nullptr;
    constexpr const char* kApp = "??0App@vgui@@QAE@_N@Z";
    constexpr const char* kPanel = "??0Panel@vgui@@QAE@HHHH@Z";
    constexpr const char* kLibrary = "vgui.dll";
#else
    void (*makeApp)(void* app, bool hasExternalMain) = nullptr;
    void (*makePanel)(void* panel, int x, int y, int width, int height) = nullptr;
    constexpr const char* kApp = "_ZN4vgui3AppC2Eb";
    constexpr const char* kPanel = "_ZN4vgui5PanelC2Eiiii";
    constexpr const char* kLibrary = "vgui.so";
#endif
    // Behind the binary drop-in it is the original that links it.
    const SharedLibrary byName = SharedLibrary::IsLoaded(kLibrary) ? SharedLibrary(kLibrary) : SharedLibrary();
    const SharedLibrary& vgui = byName.IsOpen() ? byName : client;
    if (!vgui.Find(kApp, makeApp) || !vgui.Find(kPanel, makePanel))
        return nullptr;

    // The objects are far smaller than this room, and are never asked to run or draw.
    alignas(std::max_align_t) static std::array<std::array<std::byte, 16384>, 2> room;
    room = {};
    makeApp(room[0].data(), true);
    makePanel(room[1].data(), 0, 0, 2 * kWindowCentreX, 2 * kWindowCentreY);
    return room[1].data();
}

}  // namespace hli
