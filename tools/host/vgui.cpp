#include "tools/host/vgui.h"

#include <array>
#include <cstddef>

namespace hli {

void StartVgui(const SharedLibrary& client) {
    // vgui::App::App(bool externalMain). The object is far smaller than this room, and is never asked to run or draw.
#ifdef _WIN32
    void(__thiscall * construct)(void* app, bool hasExternalMain) = nullptr;
    constexpr const char* kName = "??0App@vgui@@QAE@_N@Z";
    constexpr const char* kLibrary = "vgui.dll";
#else
    void (*construct)(void* app, bool hasExternalMain) = nullptr;
    constexpr const char* kName = "_ZN4vgui3AppC2Eb";
    constexpr const char* kLibrary = "vgui.so";
#endif
    alignas(std::max_align_t) static std::array<std::byte, 16384> app;
    // Behind the binary drop-in it is the original that links it.
    const SharedLibrary byName = SharedLibrary::IsLoaded(kLibrary) ? SharedLibrary(kLibrary) : SharedLibrary();
    if (client.Find(kName, construct) || byName.Find(kName, construct)) {
        app = {};
        construct(app.data(), true);
    }
}

}  // namespace hli
